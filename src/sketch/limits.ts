/** Limits on a whole sketch. docs/limits.md states them, with those of geometry and transforms. */
export const limits = {
  /** Characters in one source. */
  source: 2_000_000,
  title: 200,
  /** Sixteen, which every WebGL2 allows, for each of the five passes. */
  channels: 80,
  /** Bytes of a sketch file, and of a link once inflated. */
  sketchBytes: 16_000_000,
  /** Pixels on a side of the drawing buffer. Chromium silently shrinks a larger square. */
  canvasSide: 5760,
  pixelRatio: 4,
} as const;

export const maxCopies = 1024;
export const tooManyCopies = `The repeats together can draw at most ${maxCopies} copies.`;

export const maxUniforms = 1024;
/** WebGL2's own limit. */
export const maxNameLength = 1024;

/** A whole number with commas. `toLocaleString` would load locale data before the first frame. */
export const count = (value: number): string => String(value).replaceAll(/\B(?=(\d{3})+$)/g, ',');
