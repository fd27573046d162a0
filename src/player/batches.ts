import type { Batch, Scene } from '../render/renderer.ts';
import { primitivesOf } from '../sketch/geometry/mesh.ts';

/** A batch has at most this many times the primitives of those that were timed before it. */
const growth = 16;

export const primitivesIn = ({ mesh, copies }: Scene): number => primitivesOf(mesh) * copies.length;

/** Whether only a little time has passed. Bindings are made anew with any change to the sketch. */
function continues({ bindings, inputs }: Scene, before: Scene): boolean {
  const pointed =
    inputs.pointer !== before.inputs.pointer &&
    bindings.some(({ follows }) => follows === 'pointer');
  return (
    bindings === before.bindings && !pointed && Math.abs(inputs.time - before.inputs.time) < 0.5
  );
}

/**
 * Nothing in a shader's text says how much of the canvas each point or triangle covers, and one
 * digit of `gl_PointSize` can turn a frame into minutes. So after any change the geometry is drawn in
 * batches, starting with one that is safe even if each primitive covers everything.
 */
export class Batches {
  readonly #targetMs: number;
  /** The size that last suited, as a multiple of the safe one so that it suits any resolution. */
  #last?: { scene: Scene; boldness: number };

  constructor(targetMs: number) {
    this.#targetMs = targetMs;
  }

  /**
   * `draw` waits for its batch, and says whether its time tells anything of the next. Between
   * batches this gives the share that is done and, once it can be trusted, the time of the whole.
   */
  async *run(
    scene: Scene,
    safe: number,
    draw: (batch: Batch) => Promise<boolean>,
  ): AsyncGenerator<{ done: number; wholeMs: number | undefined }> {
    const total = primitivesIn(scene);
    const timed = { ms: 0, primitives: 0 };
    const last = this.#last;
    let size = safe * (last && continues(scene, last.scene) ? last.boldness : 1);
    for (let from = 0; from < total; ) {
      const to = Math.min(from + Math.ceil(size), total);
      const started = performance.now();
      if (await draw([from, to])) {
        timed.ms += performance.now() - started;
        timed.primitives += to - from;
        const suited = timed.primitives * Math.min(growth, this.#targetMs / timed.ms);
        size = Math.max(suited, safe / growth);
      }
      this.#last = { scene, boldness: size / safe };
      from = to;
      const trusted = timed.ms > 2 * this.#targetMs;
      const wholeMs = trusted ? (timed.ms / timed.primitives) * total : undefined;
      if (from < total) yield { done: from / total, wholeMs };
    }
  }
}
