import { mat4 } from 'gl-matrix';
import type { Point, View } from '../../sketch/transform/handles.ts';
import { identity, type Matrix } from '../../sketch/transform/matrix.ts';
import { behaviours } from '../../sketch/transform/steps.ts';
import { canvas } from '../canvas.ts';
import { useReadsResolution, useStackUniform } from '../drawer/declarations.ts';
import { shownFrame } from '../drawer/live.ts';
import { useApp } from '../store.ts';

/** The canvas's size on the page. The player writes it, so reading it costs no layout. */
export const shownSize = (): Point => [
  parseFloat(canvas.style.width),
  parseFloat(canvas.style.height),
];

/** What a shader does between the stack and the screen. It cannot be known, so this is the usual. */
export type Space = 'clip' | 'pixels' | 'centred';

/** Nothing if no shader takes the stack. */
export function useSpace(): Space | undefined {
  const stage = useStackUniform()?.stage;
  const readsResolution = useReadsResolution('vertex');
  const unprojected = useApp(
    ({ sketch: { geometry, transform } }) =>
      geometry.shape === 'f' &&
      !transform.some(
        ({ on, kind }) => on && kind !== 'repeat' && behaviours[kind].role === 'projection',
      ),
  );
  if (stage === 'vertex') return readsResolution && unprojected ? 'pixels' : 'clip';
  return stage && 'centred';
}

/** The screen is the canvas in CSS pixels, from its top left. */
export function viewOf(space: Space): View {
  const frame = shownFrame();
  const [width, height] = shownSize();
  const middle = [width / 2, height / 2, 0];
  const [origin, unit] = {
    clip: [middle, [width / 2, -height / 2, 1]],
    centred: [middle, [height / 2, -height / 2, 1]],
    pixels: [
      [0, 0, 0],
      [width / frame.width, height / frame.height, 1],
    ],
  }[space];
  const toScreen = mat4.scale(identity(), mat4.fromTranslation(identity(), origin!), unit!);
  return { frame, inverse: space === 'centred', toScreen: toScreen as Matrix };
}

/** The arrow keys, as a move on the screen. */
export function arrowMove(event: { key: string; shiftKey: boolean }): Point | undefined {
  const pixels = event.shiftKey ? 20 : 2;
  const along = (less: string, more: string): number =>
    pixels * (Number(event.key === more) - Number(event.key === less));
  const move: Point = [along('ArrowLeft', 'ArrowRight'), along('ArrowUp', 'ArrowDown')];
  return move.some(Boolean) ? move : undefined;
}
