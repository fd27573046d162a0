import { Textures } from '../media/textures.ts';
import type { Media } from '../player/media.ts';
import { canvas } from './canvas.ts';

let redraw: (() => void) | undefined;

/** The media of the page's player. It loads before the app does, if the first frame needs it. */
export const textures = new Textures(() => redraw?.(), canvas);

export function handToPlayer(changed: () => void): Media {
  redraw = changed;
  return textures;
}
