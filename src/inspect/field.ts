import { slotsOf, type Tapped, tappedValue } from '../plan/taps.ts';
import type { Frame } from '../player/compositor.ts';
import type { Frames } from '../player/frames.ts';
import type { Outcome } from '../player/painter.ts';
import type { Renderer } from '../render/renderer.ts';
import { Surface, type Tile } from '../render/surface.ts';
import { type Shape, shapeOf } from '../sketch/uniforms/shape.ts';
import { Colouring } from './colouring.ts';
import type { Legend, Range } from './colours.ts';
import { Instrument } from './instrument.ts';

/** Undefined where the value was never reached. */
export type Reading = number[] | undefined;

export interface FieldView {
  /** One number of a vector, or of a matrix column by column. A vector shows whole without it. */
  component?: number;
  /** Counted from 0. Without it, the last. */
  iteration?: number;
  /** A count, which is never negative. */
  heat?: boolean;
  /** Without it, each frame finds its own. */
  range?: Range;
}

/** One value at every pixel. It stays on the GPU, so reading it draws nothing. */
export class Field {
  readonly instrument: Instrument<Tapped>;
  view: FieldView = {};
  readonly #renderer: Renderer;
  readonly #frames: Frames;
  #colouring?: Colouring;
  /** One for each slot of the value. */
  readonly #surfaces: Surface[] = [];
  #shape?: Shape;

  constructor(renderer: Renderer, frames: Frames, refused: () => void) {
    this.#renderer = renderer;
    this.#frames = frames;
    this.instrument = new Instrument(renderer, frames, refused);
  }

  get nanPlace(): [number, number] | undefined {
    return this.#colouring?.nanPlace;
  }

  async draw(frame: Frame): Promise<{ outcome: Outcome; legend?: Legend }> {
    const { inputs } = frame;
    const shape = shapeOf(this.instrument.subject!.types[0]!)!;
    const { component, iteration = -1, heat, range } = this.view;
    const jobFor = this.instrument.jobsFor(frame);
    const surfaces = this.#surfaces;
    let ms = 0;
    for (let slot = 0; slot < slotsOf(shape); slot++) {
      surfaces[slot] = Surface.fit(
        surfaces[slot],
        this.#renderer.gl,
        inputs.width,
        inputs.height,
        true,
      );
      const job = jobFor(surfaces[slot]!, slot, iteration);
      const outcome = await this.#frames.compositor.painterOf(job.scene.program).paint(job);
      if (outcome.kind !== 'drawn') return { outcome };
      ms += outcome.ms ?? 0;
    }
    this.#shape = shape;

    const { rows, columns } = shape;
    const whole = component === undefined && rows > 1 && columns === 1;
    const index = Math.min(component ?? 0, rows * columns - 1);
    const legend = await (this.#colouring ??= new Colouring(this.#renderer)).show(
      surfaces[Math.floor(index / rows)]!,
      whole ? [0, rows] : [index % rows, 1],
      whole ? 'vector' : heat ? 'heat' : 'signed',
      inputs,
      range,
    );
    return { outcome: { kind: 'drawn', ms }, legend };
  }

  /** Row by row from the bottom. Undefined while there is nothing to read. */
  async read(tile: Tile): Promise<Reading[] | undefined> {
    const shape = this.#shape;
    if (!shape) return undefined;
    const slots = await Promise.all(
      this.#surfaces.slice(0, slotsOf(shape)).map((surface) => surface.read(tile)),
    );
    return Array.from({ length: tile[2] * tile[3] }, (_, pixel) =>
      tappedValue(
        shape,
        slots.map((slot) => slot.subarray(pixel * 4)),
      ),
    );
  }

  /** Call it between frames. */
  release(): void {
    this.#shape = undefined;
    for (const surface of this.#surfaces.splice(0)) surface.dispose();
  }
}
