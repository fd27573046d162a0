import type { Textures } from '../media/textures.ts';
import type { PointerState } from '../plan/bindings.ts';
import { type Pass, passesOf } from '../plan/passes.ts';
import { type Build, Builder } from '../player/builder.ts';
import { stepSeconds } from '../player/clock.ts';
import { Compositor } from '../player/compositor.ts';
import { holdBeforeCompiling, holds } from '../player/hold.ts';
import { Model } from '../player/model.ts';
import { type CompiledPass, Picture } from '../player/picture.ts';
import { restingPointer } from '../player/pointer.ts';
import { createContext } from '../render/context.ts';
import { until } from '../render/fence.ts';
import { Renderer } from '../render/renderer.ts';
import type { Tile } from '../render/surface.ts';
import type { Size } from '../sketch/canvas.ts';
import type { Refusal } from '../sketch/footage.ts';
import { limits } from '../sketch/limits.ts';
import { fail } from '../sketch/result.ts';
import type { Sketch } from '../sketch/sketch.ts';
import { croppedPass, croppedPicture } from './crop.ts';
import { ExactMedia } from './exact-media.ts';
import { compileRefusal, holdRefusal } from './refusal.ts';

export interface StudioOptions {
  signal?: AbortSignal;
  /** Multiplies every limit, as "Run anyway" does. */
  allowance?: number;
  pointer?: PointerState;
  pixelRatio?: number;
  /** The media of the page's own player. */
  media?: Textures;
}

/** Takes the share of some work that is done. */
export type Progress = (done: number) => void;

/** Ends an export from any depth. `exportFootage` turns it back into a value. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.message);
    this.refusal = refusal;
  }
}

const exhausted = fail(
  'The graphics card gave up, most likely for lack of memory. Try a smaller size.',
);

/** The number that the live clock gives the frame at this time. */
const frameAt = (time: number): number => Math.round(time / stepSeconds);

/** Draws chosen moments of one sketch with the player's parts, in a context of its own. */
export class Studio {
  readonly canvas = document.createElement('canvas');
  readonly sketch: Sketch;
  readonly #options: StudioOptions;
  readonly #renderer: Renderer;
  readonly #compositor: Compositor;
  readonly #media = new ExactMedia();
  readonly #date = Date.now();
  #builds: Build[] = [];
  #picture!: Picture;
  #tile: Tile = [0, 0, 1, 1];
  /** The last frame that feedback has been brought up to. */
  #reached = -1;

  constructor(sketch: Sketch, options: StudioOptions) {
    const gl = createContext(this.canvas);
    if (!gl) throw new Refused(fail('This browser has no WebGL2, so it cannot draw the sketch.'));
    this.sketch = sketch;
    this.#options = options;
    this.#renderer = new Renderer(gl);
    this.#compositor = new Compositor(this.#renderer);
  }

  get picture(): Picture {
    return this.#picture;
  }

  get longestSide(): number {
    return this.#renderer.longestSide;
  }

  get largestPoint(): number {
    const { gl } = this.#renderer;
    return gl.getParameter(gl.ALIASED_POINT_SIZE_RANGE)[1];
  }

  fits([width, height]: Size): boolean {
    return Math.max(width, height) <= this.longestSide && width * height <= limits.canvasSide ** 2;
  }

  async prepare(clip: boolean): Promise<void> {
    this.#picture = new Picture(
      await this.#compile(passesOf(this.sketch)),
      this.sketch,
      new Model(),
    );
    const setting = { page: this.#options.media, clip, stopped: () => this.#stopped };
    const refusal = await this.#media.prepare(this.#renderer.gl, this.#picture.media, setting);
    if (refusal) throw new Refused(refusal);
  }

  /** From now on it draws tiles of a picture of this size. The sketch must keep no buffers. */
  async crop(size: Size): Promise<void> {
    const [pass] = await this.#compile([croppedPass(this.#builds.at(-1)!.pass)]);
    this.#picture = croppedPicture(pass!, this.sketch, size, () => this.#tile);
  }

  /** The frames that it would take to draw this time next. */
  framesTo(time: number): number {
    return this.#picture.feedback ? Math.max(frameAt(time) - this.#reached, 1) : 1;
  }

  /** Puts a moment on the canvas. Feedback is played up to it, so the times must not go back. */
  async draw(time: number, tile: Tile, progress: Progress): Promise<void> {
    this.#tile = tile;
    const [last, steps] = [frameAt(time), this.framesTo(time)];
    for (let step = 0; step < steps; step++) {
      const frame = last - (steps - 1 - step);
      const moment = frame === last ? time : frame * stepSeconds;
      await this.#paint(moment, frame, (done) => progress((step + done) / steps));
    }
    this.#reached = last;
  }

  /** Part of the canvas, bottom row first. */
  read(part: Tile): Uint8Array<ArrayBuffer> {
    const { gl } = this.#renderer;
    const pixels = new Uint8Array(part[2] * part[3] * 4);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.readPixels(...part, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    this.#check();
    return pixels;
  }

  close(): void {
    this.#media.use([]);
    this.#renderer.gl.getExtension('WEBGL_lose_context')?.loseContext();
  }

  get #stopped(): boolean {
    return Boolean(this.#options.signal?.aborted) || this.#renderer.gl.isContextLost();
  }

  #check(): void {
    if (this.#options.signal?.aborted) throw new Refused(fail('The export was cancelled.'));
    const { gl } = this.#renderer;
    if (gl.isContextLost() || gl.getError() === gl.OUT_OF_MEMORY) throw new Refused(exhausted);
  }

  async #compile(passes: Pass[]): Promise<CompiledPass[]> {
    const { allowance = 1 } = this.#options;
    const { programs, drawsFloats } = this.#renderer;
    let builds: Build[] | undefined;
    let refusal: Refusal | undefined;
    // A builder that has seen no edit makes no live numbers.
    new Builder<Pass[]>(programs, {
      passesOf: (given) => given,
      busy: () => false,
      trial: () => undefined,
      permits: (shaders) => {
        const hold = holdBeforeCompiling(shaders, allowance, drawsFloats);
        refusal = hold && holdRefusal(this.sketch, hold);
        return !hold;
      },
      built: (_, made) => (builds = made),
    }).open(passes);
    await until(() => Boolean(builds ?? refusal) || this.#stopped);
    this.#check();
    if (!builds) throw new Refused(refusal!);
    if (builds.some(({ program }) => !program))
      throw new Refused(compileRefusal(this.sketch, builds));
    if (allowance === 1 && builds.some(({ unguarded }) => unguarded))
      throw new Refused(holdRefusal(this.sketch, holds.unguarded));
    this.#builds = builds;
    return builds.map(({ pass, program, plan }) => ({ name: pass.name, program: program!, plan }));
  }

  async #paint(time: number, frame: number, progress: Progress): Promise<void> {
    const { pointer = restingPointer, pixelRatio = 1, allowance = 1 } = this.#options;
    const [, , width, height] = this.#tile;
    const date = this.#date + time * 1000;
    const inputs = { width, height, pixelRatio, time, delta: stepSeconds, frame, date, pointer };
    const damaged = await this.#media.reach(inputs, () => this.#stopped);
    if (damaged) throw new Refused(damaged);
    const outcome = await this.#compositor.paint({
      picture: this.#picture,
      inputs,
      media: this.#media,
      allowance,
      hurried: false,
      patienceMs: Infinity,
      proceed: (done) => {
        progress(done);
        return !this.#stopped;
      },
    });
    this.#check();
    if (outcome.kind === 'held')
      throw new Refused(holdRefusal(this.sketch, outcome.hold, this.#builds));
    // Rather than fail, a browser that lacks the memory makes the canvas smaller.
    const { drawingBufferWidth, drawingBufferHeight } = this.#renderer.gl;
    if (drawingBufferWidth !== width || drawingBufferHeight !== height)
      throw new Refused(exhausted);
    progress(1);
  }
}
