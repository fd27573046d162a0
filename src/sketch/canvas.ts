import * as v from 'valibot';
import { count, limits } from './limits.ts';

const sideRule = `A canvas side is a whole number of pixels from 1 to ${count(limits.canvasSide)}.`;
const side = v.pipe(
  v.number(sideRule),
  v.integer(sideRule),
  v.minValue(1, sideRule),
  v.maxValue(limits.canvasSide, sideRule),
);
export const pixelSizeSchema = v.tuple([side, side]);

const ratioRule = `The pixel ratio is from 0.125 to ${limits.pixelRatio}.`;
const ratio = v.pipe(
  v.number(),
  v.minValue(0.125, ratioRule),
  v.maxValue(limits.pixelRatio, ratioRule),
);

export const canvasSchema = v.object({
  /** A pair fixes the drawing buffer at that many pixels, whatever the pixel ratio. */
  size: v.optional(v.union([v.picklist(['fit', '16:9']), pixelSizeSchema]), 'fit'),
  pixelRatio: v.optional(v.union([v.literal('auto'), ratio]), 'auto'),
});

export type CanvasSettings = v.InferOutput<typeof canvasSchema>;
export type Size = [width: number, height: number];
