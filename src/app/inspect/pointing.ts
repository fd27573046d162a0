import { useEffect } from 'react';
import { pixelAt } from '../../inspect/pin.ts';
import { canvas } from '../canvas.ts';
import { latestOnly } from '../latest-only.ts';
import { player } from '../started.ts';
import { openPage } from './inspector.ts';
import { pinAt } from './pinning.ts';
import { useInspect } from './state.ts';

/** Where the pointer is over the canvas, as fractions with y up. */
let pointer: [number, number] | undefined;
/** Where it last was, so that the loupe and the graph stay while it goes to their controls. */
let rested: [number, number] = [0.5, 0.5];
/** A press that ends further away than this was a drag, as when orbiting. */
const slackPixels = 4;
const listeners = new Set<() => void>();

function placeOf({ clientX, clientY }: MouseEvent): [number, number] {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  // Just inside the screen's pixel, since its top edge belongs to the row above when y runs up.
  const nudge = 1e-3;
  return [(clientX + nudge - left) / width, 1 - (clientY + nudge - top) / height];
}

export function followPointer(): void {
  const move = (place: typeof pointer): void => {
    pointer = place;
    rested = place ?? rested;
    for (const listener of listeners) listener();
  };
  canvas.addEventListener('pointermove', (event) => move(placeOf(event)));
  canvas.addEventListener('pointerleave', () => move(undefined));
  // A click's own coordinates are rounded, and so may name the next pixel of a dense screen.
  let press: PointerEvent | undefined;
  canvas.addEventListener('pointerdown', (event) => move(placeOf((press = event))));
  canvas.addEventListener('click', ({ altKey, x, y }) => {
    if (!press || Math.hypot(x - press.x, y - press.y) > slackPixels) return;
    const inspecting = openPage() === 'Pixel' || useInspect.getState().probe;
    if (altKey || (inspecting && !player.state.getState().usesPointer)) pinAt(placeOf(press));
  });
}

export const pinPointed = (): void => pinAt(rested);

export interface Spot {
  x: number;
  y: number;
  width: number;
  height: number;
  /** It is under the pointer or pinned, rather than just where the pointer last was. */
  live: boolean;
}

/**
 * Calls `show` when the pointer, the pin or the picture changes. It writes to the page itself,
 * and only reads pixels that are there, so moving the pointer neither draws nor renders.
 */
export function useSpot(show: (spot: Spot) => Promise<void>): void {
  useEffect(() => {
    const refresh = latestOnly(async () => {
      const { pin } = useInspect.getState();
      const { size, painted } = player.state.getState();
      const [x, y] = pixelAt(pointer ?? pin ?? rested, size);
      const live = painted && Boolean(pointer ?? pin);
      await show({ x, y, width: size[0], height: size[1], live });
    });
    listeners.add(refresh);
    const stops = [
      player.onFrame(refresh),
      useInspect.subscribe(refresh),
      () => listeners.delete(refresh),
    ];
    refresh();
    return () => stops.forEach((stop) => stop());
  }, [show]);
}
