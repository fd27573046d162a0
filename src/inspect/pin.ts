import { slotsOf, slotsPerTap, type Tapped, tappedValue } from '../plan/taps.ts';
import type { Frame } from '../player/compositor.ts';
import type { Frames } from '../player/frames.ts';
import type { Renderer } from '../render/renderer.ts';
import { Surface, type Tile } from '../render/surface.ts';
import { shapeOf } from '../sketch/uniforms/shape.ts';
import { batchCovering, clearPixel } from './covering.ts';
import type { Reading } from './field.ts';
import { Instrument } from './instrument.ts';

/** Each takes a draw of one pixel, so a frame follows no more than this. */
export const mostPinnedTaps = 256;

/** The pixel at a place that is given as fractions of the canvas, with y up. */
export const pixelAt = (place: readonly number[], size: readonly number[]): [number, number] =>
  [0, 1].map((axis) =>
    Math.max(0, Math.min(Math.floor(place[axis]! * size[axis]!), size[axis]! - 1)),
  ) as [number, number];

/** Many values at one pixel. */
export class Pin<Subject extends Tapped> {
  readonly instrument: Instrument<Subject>;
  /** Where it is, and which taps of some texts to follow. */
  view?: { place: [number, number]; taps(subject: Subject): number[] };
  readonly #renderer: Renderer;
  readonly #frames: Frames;
  #surface?: Surface;
  /** Collects the pixel of each draw, so that one read fetches them all. */
  #strip?: Surface;

  constructor(renderer: Renderer, frames: Frames, refused: () => void) {
    this.#renderer = renderer;
    this.#frames = frames;
    this.instrument = new Instrument(renderer, frames, refused);
  }

  /** Returns once it has drawn. The values follow, by tap, without holding up the frame. */
  async draw(
    frame: Frame,
    report: (subject: Subject, values: Map<number, Reading>) => void,
  ): Promise<void> {
    const renderer = this.#renderer;
    const { width, height } = frame.inputs;
    const subject = this.instrument.subject!;
    const { place, taps } = this.view!;
    const [x, y] = pixelAt(place, [width, height]);
    const pixel: Tile = [x, y, 1, 1];
    const surface = (this.#surface = Surface.fit(this.#surface, renderer.gl, width, height, true));
    const strip = (this.#strip ??= new Surface(renderer.gl, slotsPerTap, mostPinnedTaps, true));
    const jobFor = this.instrument.jobsFor(frame);
    const trial = jobFor(surface, 0, -1);
    const budget = await this.#frames.compositor
      .painterOf(trial.scene.program)
      .budgetAt(pixel, trial);
    if (!budget) return;
    const batch = await batchCovering(renderer, trial.scene, pixel, budget);

    const followed = taps(subject)
      .slice(0, mostPinnedTaps)
      .map((tap) => ({ tap, shape: shapeOf(subject.types[tap]!)! }));
    for (const [row, { tap, shape }] of followed.entries()) {
      for (let slot = 0; slot < slotsOf(shape); slot++) {
        const { scene } = jobFor(surface, tap * slotsPerTap + slot, -1);
        if (batch[0] > 0) clearPixel(renderer, scene, pixel, budget);
        renderer.drawTile(scene, pixel, budget, batch);
        strip.bind([slot, row, 1, 1]);
        surface.copy([slot - x, row - y, slot - x + width, row - y + height]);
      }
    }
    void strip.read().then((floats) => {
      const values = followed.map(({ tap, shape }, row): [number, Reading] => {
        const slots = Array.from({ length: slotsOf(shape) }, (_, slot) =>
          floats.subarray((row * slotsPerTap + slot) * 4),
        );
        return [tap, tappedValue(shape, slots)];
      });
      if (!renderer.gl.isContextLost()) report(subject, new Map(values));
    });
  }

  /** Call it between frames. */
  release(): void {
    this.#surface?.dispose();
    this.#surface = undefined;
  }
}
