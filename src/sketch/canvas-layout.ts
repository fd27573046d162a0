import type { CanvasSettings, Size } from './canvas.ts';
import { limits } from './limits.ts';

export interface CanvasLayout {
  /** Drawing-buffer pixels. */
  buffer: Size;
  /** CSS pixels. */
  shown: Size;
}

/** Only a canvas whose size and pixel ratio are both left to us may drop its resolution. */
export function isAdaptive({ size, pixelRatio }: CanvasSettings): boolean {
  return !Array.isArray(size) && pixelRatio === 'auto';
}

/**
 * Places the canvas in a `room` of CSS pixels, on a screen with `screenRatio` pixels to each. A size
 * that follows the room stays within the GPU's `longestSide`.
 */
export function layOutCanvas(
  { size, pixelRatio }: CanvasSettings,
  room: Size,
  screenRatio: number,
  longestSide = Infinity,
): CanvasLayout {
  const [roomWidth, roomHeight] = room;
  if (Array.isArray(size)) {
    const shrink = Math.min(1, roomWidth / size[0], roomHeight / size[1]);
    return { buffer: size, shown: [size[0] * shrink, size[1] * shrink] };
  }
  const wide = Math.min(roomWidth, (roomHeight * 16) / 9);
  const [width, height] = size === 'fit' ? room : [wide, (wide * 9) / 16];
  const shown: Size = [Math.floor(width), Math.floor(height)];
  const wanted = pixelRatio === 'auto' ? screenRatio : pixelRatio;
  const scale = Math.min(wanted, Math.min(limits.canvasSide, longestSide) / Math.max(...shown, 1));
  const pixels = (length: number): number => Math.max(1, Math.round(length * scale));
  return { buffer: [pixels(shown[0]), pixels(shown[1])], shown };
}
