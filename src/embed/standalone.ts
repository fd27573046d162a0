import { Textures } from '../media/textures.ts';
import { Player } from '../player/player.ts';
import { overridesAt } from '../sketch/address.ts';
import type { Sketch } from '../sketch/sketch.ts';
import { addControls } from './controls.ts';
import { addPanel } from './panel.ts';
import { compiledShaders } from './shaders.ts';

// The script of an exported page.

const canvas = document.querySelector('canvas')!;
const player = new Player(canvas, {
  ...overridesAt(new URL(location.href)).overrides,
  loadMedia: async (changed) => new Textures(changed, canvas),
});
if (matchMedia('(prefers-reduced-motion: reduce)').matches) player.play(false);
const sketch: Sketch = JSON.parse(document.getElementById('sketch')!.textContent);
player.open(sketch);
addControls(player, sketch);
void compiledShaders(player).then((shaders) => addPanel(player, sketch, shaders));
