import { addControls } from '../embed/controls.ts';
import { compiledShaders, mayHaveKnobs } from '../embed/shaders.ts';
import { arrival, faults, player } from './started.ts';

// What `?embed` loads in the place of the app.

const link = new URL(location.href);
link.searchParams.delete('embed');
document.title = `${arrival.sketch.title || 'Untitled'} · Fractile`;
const fault = arrival.fault ?? faults[0];
addControls(player, arrival.sketch, { link: link.href, fault });
addEventListener('hashchange', () => location.reload());

const shaders = await compiledShaders(player);
if (!fault && mayHaveKnobs(arrival.sketch, shaders))
  (await import('../embed/panel.ts')).addPanel(player, arrival.sketch, shaders);
