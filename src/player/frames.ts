import type { Inputs } from '../plan/bindings.ts';
import type { Renderer } from '../render/renderer.ts';
import type { Clock } from './clock.ts';
import { Compositor, type Frame } from './compositor.ts';
import { type Hold, holds } from './hold.ts';
import type { Lens } from './lens.ts';
import type { LazyMedia } from './media.ts';
import type { Outcome } from './painter.ts';
import type { Picture } from './picture.ts';
import type { Pointer } from './pointer.ts';
import type { Viewport } from './viewport.ts';

/** The longest frames worth finishing: where the resolution could drop instead, and where not. */
const patienceMs = { adaptive: 1500, fixed: 60_000 };
/** A picture drawn at a low resolution is drawn in full once it has stood still this long. */
const refineAfterMs = 250;
/** A frame quicker than this holds up no compile. */
const quickMs = 8;
/** The passes of a frame quicker than this are sent to the GPU together. */
const hurriedMs = 34;

export interface FrameHost {
  clock: Clock;
  pointer: Pointer;
  viewport: Viewport;
  media: LazyMedia;
  /** What to draw now, and by how much its limits are lifted. */
  subject(): { picture: Picture; allowance: number } | undefined;
  /** Brackets a program's first frame, which is when a driver may hang. */
  trial(underWay: boolean): void;
  progress(done: number | undefined): void;
  drawn(picture: Picture, inputs: Inputs, scale: number, firstFrameMs: number | undefined): void;
  held(picture: Picture, hold: Hold): void;
  /** No frame is in flight. */
  idle(): void;
}

/** The frame loop. It keeps one frame in flight at most, and draws nothing that has not changed. */
export class Frames {
  readonly compositor: Compositor;
  lens?: Lens;
  readonly #renderer: Renderer;
  readonly #host: FrameHost;
  #dirty = false;
  /** Counts the changes that make a frame in flight not worth finishing. */
  #changes = 0;
  #inFlight?: 'quick' | 'slow';
  #lastMs = 0;
  #tick?: number;
  #refine?: ReturnType<typeof setTimeout>;

  constructor(renderer: Renderer, host: FrameHost) {
    this.#renderer = renderer;
    this.#host = host;
    this.compositor = new Compositor(renderer);
  }

  get busy(): boolean {
    return this.#inFlight === 'slow';
  }

  /** Whether another frame will follow by itself. */
  get running(): boolean {
    return this.#tick !== undefined || this.#dirty;
  }

  /** Whether the canvas is up to date. */
  get settled(): boolean {
    return !this.#dirty && !this.#inFlight;
  }

  /** Whether a picture changes with time. */
  moves(picture: Picture | undefined): boolean {
    const media = picture && this.#host.media.loaded?.moves;
    return media || this.#withLens(picture).some(({ moves }) => moves);
  }

  followsPointer(picture: Picture | undefined): boolean {
    return this.#withLens(picture).some((each) => each.follows('pointer'));
  }

  /** Draws as soon as possible, without waiting for the screen's next refresh. */
  redraw(): void {
    this.interrupt();
    this.#dirty = true;
    queueMicrotask(() => void this.#draw());
  }

  /** For changes that come at every refresh: a moving picture's next frame takes them in. */
  refresh(): void {
    if (this.#tick === undefined) this.redraw();
    else this.interrupt();
  }

  /** Gives up a frame that is being drawn in tiles, and starts it again later. */
  interrupt(): void {
    this.#changes++;
  }

  async #draw(full = false): Promise<void> {
    const host = this.#host;
    const subject = host.subject();
    if (!subject || this.#inFlight || document.hidden || !(this.#dirty || full)) return;
    const { picture, allowance } = subject;
    const { clock, pointer, viewport, media } = host;
    if (!media.prepare(this.#withLens(picture).flatMap((each) => each.media))) return;
    const first = picture.passes.some(({ program }) => !this.compositor.painterOf(program).warm);
    const scale = full ? 1 : viewport.resolution.scale;
    const canShrink = !full && viewport.isAdaptive && !viewport.resolution.isLowest;
    clearTimeout(this.#refine);
    this.#dirty = false;
    this.#inFlight = first || full || this.#lastMs > quickMs ? 'slow' : 'quick';
    const { drawn, ...moment } = clock.tick();
    const inputs = {
      ...viewport.sizeAt(scale),
      ...moment,
      date: Date.now(),
      pointer: pointer.take(),
    };
    media.loaded?.advance(inputs, clock.playing);
    if (this.moves(picture) && clock.playing) this.#keepMoving();

    const [started, changes] = [performance.now(), this.#changes];
    if (first) host.trial(true);
    const frame: Frame = {
      picture,
      inputs,
      media: media.loaded,
      allowance,
      hurried: this.#lastMs < hurriedMs,
      patienceMs: canShrink ? patienceMs.adaptive : patienceMs.fixed * allowance,
      proceed: (done) => {
        const elapsed = performance.now() - started;
        if (elapsed > patienceMs.adaptive) host.progress(done);
        if (this.#renderer.gl.isContextLost()) return false;
        // A short frame is finished anyway, or a long drag would show nothing.
        return changes === this.#changes || (!full && elapsed < refineAfterMs);
      },
    };
    const outcome = await this.compositor.paint(frame, this.lens);
    if (first) host.trial(false);
    host.progress(undefined);
    this.#inFlight = undefined;
    this.#lastMs = performance.now() - started;
    if (this.#renderer.gl.isContextLost()) return;

    if (outcome.kind === 'drawn') {
      drawn();
      host.drawn(picture, inputs, scale, first ? this.#lastMs : undefined);
    }
    this.#follow(outcome, picture, full, canShrink);
    host.idle();
    this.lens?.idle();
    queueMicrotask(() => void this.#draw());
  }

  #follow(outcome: Outcome, picture: Picture, full: boolean, canShrink: boolean): void {
    const { viewport, clock } = this.#host;
    const { resolution } = viewport;
    if (outcome.kind === 'held') {
      this.#host.held(picture, outcome.hold);
    } else if (outcome.kind === 'slow' && !canShrink) {
      // A low resolution is better than none, so a refinement that is too slow is just left out.
      if (!full) this.#host.held(picture, holds.slow(outcome.ms));
    } else if (outcome.kind !== 'drawn') {
      if (outcome.kind === 'slow') resolution.adapt(outcome.ms);
      this.#dirty = true;
    } else {
      const moving = this.moves(picture) && clock.playing;
      // A frame at another size would move the state that feedback keeps.
      const reduced = !full && resolution.scale < 1 && !picture.feedback;
      if (outcome.ms !== undefined && full) resolution.recover(outcome.ms);
      else if (outcome.ms !== undefined && viewport.isAdaptive)
        resolution.record(outcome.ms, moving);
      if (reduced && !moving) this.#refine = setTimeout(() => void this.#draw(true), refineAfterMs);
    }
  }

  #withLens(picture: Picture | undefined): Picture[] {
    return picture ? [picture, ...(this.lens?.pictures ?? [])] : [];
  }

  #keepMoving(): void {
    this.#tick ??= requestAnimationFrame(() => {
      this.#tick = undefined;
      this.#dirty = true;
      void this.#draw();
    });
  }
}
