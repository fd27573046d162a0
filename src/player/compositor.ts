import type { Inputs } from '../plan/bindings.ts';
import type { Program } from '../render/programs.ts';
import type { Renderer } from '../render/renderer.ts';
import { holds } from './hold.ts';
import type { Lens } from './lens.ts';
import type { Media } from './media.ts';
import { type Job, type Outcome, Painter } from './painter.ts';
import type { Picture } from './picture.ts';
import { sceneOf } from './scene.ts';

/** One frame to draw. */
export interface Frame extends Omit<Job, 'scene' | 'plan'> {
  picture: Picture;
  inputs: Inputs;
  media: Media | undefined;
}

/** Draws the passes of a frame in turn, and stops at the first that is not drawn whole. */
export class Compositor {
  readonly #renderer: Renderer;
  readonly #painters = new WeakMap<Program, Painter>();

  constructor(renderer: Renderer) {
    this.#renderer = renderer;
  }

  painterOf(program: Program): Painter {
    if (!this.#painters.has(program)) this.#painters.set(program, new Painter(this.#renderer));
    return this.#painters.get(program)!;
  }

  async paint(frame: Frame, lens?: Lens): Promise<Outcome> {
    const { picture, inputs, media } = frame;
    const { buffers, longestSide } = this.#renderer;
    // The browser would shrink the canvas without a word, and so crop the picture.
    if (Math.max(inputs.width, inputs.height) > longestSide)
      return { kind: 'held', hold: holds.oversized(longestSide) };
    const { kept } = picture;
    const covered = lens?.covers(picture) ?? false;
    const passes = picture.passes.filter(({ name }) => !covered || kept.includes(name));
    let total = 0;
    buffers.begin(inputs.frame, inputs.width, inputs.height, kept);
    for (const [index, pass] of passes.entries()) {
      const scene = sceneOf(picture, pass, inputs, buffers, media);
      const outcome = await this.painterOf(pass.program).paint({
        ...frame,
        scene: { ...scene, shown: scene.shown && !covered },
        plan: pass.plan,
        hurried: frame.hurried && index < passes.length - 1,
        proceed: (done) => frame.proceed((index + done) / passes.length),
      });
      if (outcome.kind === 'held')
        return { ...outcome, hold: { ...outcome.hold, pass: pass.name } };
      if (outcome.kind !== 'drawn') return outcome;
      total += outcome.ms ?? NaN;
    }
    const seen = await lens?.look(frame, covered);
    if (seen && seen.kind !== 'drawn') return seen;
    total += seen ? (seen.ms ?? NaN) : 0;
    buffers.finish(inputs.frame);
    return { kind: 'drawn', ms: Number.isNaN(total) ? undefined : total };
  }
}
