import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Inputs } from '../plan/bindings.ts';
import { type Code, passesOf, sameCode } from '../plan/passes.ts';
import type { Shaders } from '../plan/plan.ts';
import { createContext } from '../render/context.ts';
import { Renderer } from '../render/renderer.ts';
import type { Overrides } from '../sketch/address.ts';
import type { Sketch } from '../sketch/sketch.ts';
import type { PassName } from '../sketch/sources.ts';
import { type Build, Builder } from './builder.ts';
import { Clock } from './clock.ts';
import { Frames } from './frames.ts';
import { allowanceStep, type Hold, holdBeforeCompiling, holds } from './hold.ts';
import type { LensMaker } from './lens.ts';
import { LazyMedia, type MediaLoader } from './media.ts';
import { Model } from './model.ts';
import { Picture } from './picture.ts';
import { Pointer } from './pointer.ts';
import { initialState, type PlayerState } from './state.ts';
import { verdictOf } from './verdict.ts';
import { Viewport } from './viewport.ts';

/** A second loss of the context within this time holds the sketch. */
const repeatedLossMs = 60_000;
const pictureParts = [
  'canvas',
  'channels',
  'drawing',
  'geometry',
  'transform',
  'uniforms',
] as const;

export interface PlayerOptions extends Overrides {
  /** Called with a sketch before a draw that might hang the driver, and with nothing after it. */
  onTrial?(sketch: Sketch | undefined): void;
  /** Without it, only passes can be read by samplers. */
  loadMedia?: MediaLoader;
}

/** A sketch in, a running canvas out. The canvas is sized to fit its parent element. */
export class Player {
  readonly state: StoreApi<PlayerState> = createStore(() => initialState);
  readonly #options: PlayerOptions;
  readonly #clock = new Clock();
  readonly #pointer: Pointer;
  readonly #viewport: Viewport;
  readonly #media: LazyMedia;
  readonly #frameListeners = new Set<(inputs: Inputs) => void>();
  /** All that dies with the context. */
  #gpu?: { renderer: Renderer; builder: Builder<Code>; frames: Frames };
  #makeLens?: LensMaker;
  #lostAt = -Infinity;
  #sketch?: Sketch;
  #model = new Model();
  /** The present text's picture, once it has compiled, and the last one that was drawn. */
  #next?: Picture;
  #shown?: Picture;
  /** A hold that stands before anything is drawn, and lasts until the text changes. */
  #barrier?: Hold;
  #allowance = 1;
  /** Nothing of the open sketch has been built yet. */
  #opened = false;
  /** Steps that were asked for and not yet taken. */
  #steps = 0;

  constructor(canvas: HTMLCanvasElement, options: PlayerOptions = {}) {
    this.#options = options;
    this.#viewport = new Viewport(canvas, options.size, () => this.#gpu?.frames.redraw());
    this.#media = new LazyMedia(options.loadMedia, () => this.#gpu?.frames.refresh());
    this.#pointer = new Pointer(canvas, () => {
      if (this.#gpu?.frames.followsPointer(this.#shown)) this.#gpu.frames.refresh();
    });
    document.addEventListener('visibilitychange', () => this.#gpu?.frames.redraw());

    const gl = createContext(canvas);
    // The page may have made the context, and lost it, before the player arrived.
    if (gl && !gl.isContextLost()) this.#start(gl);
    else this.state.setState({ context: gl ? 'lost' : 'missing', pending: false });
    canvas.addEventListener('webglcontextlost', () => this.#lose());
    canvas.addEventListener('webglcontextrestored', () => this.#start(gl!));
  }

  get time(): number {
    return this.#clock.time;
  }

  /** True when the processor stands in for a GPU. */
  get software(): boolean {
    return this.#gpu?.renderer.software ?? false;
  }

  /** Starts a sketch from its beginning. With `unfinished`, it starts held. */
  open(sketch: Sketch, unfinished = false): void {
    const { time } = this.#options;
    if (time !== undefined) this.#clock.playing = false;
    this.#clock.seek(time ?? 0);
    this.#opened = true;
    this.#steps = 0;
    this.#model = new Model();
    this.#viewport.resolution.restore();
    this.#viewport.settings = sketch.canvas;
    this.#sketch = sketch;
    this.#awaitBuild(unfinished ? holds.unfinished : undefined);
    this.#gpu?.builder.open(sketch);
  }

  /** Takes an edit of the open sketch. */
  update(sketch: Sketch): void {
    const before = this.#sketch!;
    this.#sketch = sketch;
    this.#viewport.resolution.reconsider();
    if (pictureParts.some((part) => sketch[part] !== before[part])) {
      if (sketch.canvas !== before.canvas) this.#viewport.settings = sketch.canvas;
      for (const picture of [this.#shown, this.#next]) {
        if (picture?.model === this.#model) picture.sketch = sketch;
      }
      this.#retry();
      this.#gpu?.frames.refresh();
    }
    if (!sameCode(sketch, before)) {
      const shown = this.#shown;
      const retuned =
        shown?.model === this.#model && !this.state.getState().hold && shown.retune(sketch);
      this.#awaitBuild();
      if (retuned) this.#gpu?.frames.redraw();
      this.#gpu?.builder.edit(sketch, retuned);
    }
  }

  play(playing: boolean): void {
    this.#moveClock(() => (this.#clock.playing = playing));
  }

  step(): void {
    // A simulation needs every frame, so a step waits until the one before it is drawn.
    if ((this.#next ?? this.#shown)?.feedback && !this.#gpu!.frames.settled) {
      this.#steps++;
      return this.play(false);
    }
    this.#moveClock(() => this.#clock.step());
  }

  /** Going to 0 is a restart, which also clears the buffers. */
  seek(time: number): void {
    this.#retry();
    this.#steps = 0;
    if (time === 0) this.#gpu?.renderer.buffers.clear();
    this.#moveClock(() => this.#clock.seek(time, (this.#next ?? this.#shown)?.feedback));
  }

  runAnyway(): void {
    if (!this.state.getState().hold) return;
    if (this.#barrier) this.#barrier = undefined;
    else this.#allowance *= allowanceStep;
    this.#retry();
  }

  /** Calls back after each frame, outside of any store. Returns the way to stop. */
  onFrame(listener: (inputs: Inputs) => void): () => void {
    this.#frameListeners.add(listener);
    return () => this.#frameListeners.delete(listener);
  }

  useLens(make: LensMaker): void {
    this.#makeLens = make;
    if (this.#gpu) this.#gpu.frames.lens = make(this.#gpu.renderer, this.#gpu.frames);
  }

  /** A small copy of a pass, bottom row first. Ask for it from a frame listener. */
  async thumbnail(pass: PassName, width: number, height: number): Promise<ImageData | undefined> {
    return this.#gpu?.renderer.thumbnail(pass, width, height);
  }

  #start(gl: WebGL2RenderingContext): void {
    const renderer = new Renderer(gl);
    this.#viewport.longestSide = renderer.longestSide;
    this.#media.attach(gl);
    const trial = (underWay: boolean): void =>
      this.#options.onTrial?.(underWay ? this.#sketch : undefined);
    const builder = new Builder(renderer.programs, {
      passesOf,
      busy: () => frames.busy,
      permits: (passes) => this.#permits(passes),
      trial,
      built: (code, builds) => this.#built(code, builds),
    });
    const frames: Frames = new Frames(renderer, {
      clock: this.#clock,
      pointer: this.#pointer,
      viewport: this.#viewport,
      media: this.#media,
      subject: () => {
        const picture = (this.state.getState().hold ? undefined : this.#next) ?? this.#shown;
        if (this.#gpu?.frames !== frames || !picture) return undefined;
        return { picture, allowance: this.#allowance };
      },
      trial,
      progress: (progress) =>
        this.#report({ progress: progress && Math.round(progress * 100) / 100 }),
      drawn: (picture, inputs, scale, firstFrameMs) => {
        if (firstFrameMs !== undefined) builder.drawn(firstFrameMs);
        this.#drawn(picture, inputs, scale);
      },
      held: (picture, hold) => this.#held(picture, hold),
      idle: () => builder.resume(),
    });
    this.#gpu = { renderer, builder, frames };
    frames.lens = this.#makeLens?.(renderer, frames);
    this.state.setState({ context: 'ready' });
    if (!this.#sketch) return;
    this.#awaitBuild(this.#barrier);
    this.#opened = true;
    builder.open(this.#sketch);
  }

  #lose(): void {
    const now = performance.now();
    if (now - this.#lostAt < repeatedLossMs) this.#barrier = holds.contextLost;
    this.#lostAt = now;
    this.#gpu?.builder.stop();
    this.#gpu = this.#next = this.#shown = undefined;
    this.state.setState({ context: 'lost', painted: false, hold: this.#barrier });
  }

  #awaitBuild(barrier?: Hold): void {
    this.#next = undefined;
    this.#barrier = barrier;
    this.#allowance = 1;
    this.#gpu?.frames.interrupt();
    this.#report({
      pending: this.#gpu !== undefined,
      hold: undefined,
      playing: this.#clock.playing,
    });
  }

  #permits(passes: Shaders[]): boolean {
    const { drawsFloats } = this.#gpu!.renderer;
    const hold = this.#barrier ?? holdBeforeCompiling(passes, this.#allowance, drawsFloats);
    if (hold) this.#report({ pending: false, hold });
    return !hold;
  }

  #built(code: Code, builds: Build[]): void {
    const { renderer, frames } = this.#gpu!;
    const verdict = verdictOf(code, builds);
    for (const { program } of this.#shown?.passes ?? []) renderer.programs.keep(program);
    if (!verdict.compiles) return this.state.setState({ verdict, pending: false });

    const passes = builds.map(({ pass, program, plan }) => {
      return { name: pass.name, program: program!, plan };
    });
    const picture = (this.#next = new Picture(passes, this.#sketch!, this.#model));
    // A simulation starts from empty buffers and frame 0, and not while the last sketch still shows.
    if (this.#opened || (picture.feedback && !this.#shown?.feedback)) {
      renderer.buffers.clear();
      if (picture.feedback) this.#clock.recount();
    }
    this.#opened = false;
    if (builds.some(({ unguarded }) => unguarded)) this.#barrier = holds.unguarded;
    if (this.#barrier) {
      this.state.setState({ verdict, pending: false, hold: this.#barrier });
    } else if (frames.settled && this.#shown?.looksLike(picture)) {
      this.#shown = picture;
      this.state.setState({ verdict, pending: false });
    } else {
      // The picture goes first: whatever listens to the state can work while the GPU does.
      frames.redraw();
      queueMicrotask(() => this.state.setState({ verdict }));
    }
  }

  #drawn(picture: Picture, inputs: Inputs, scale: number): void {
    const { size, pending } = this.state.getState();
    const resized = size[0] !== inputs.width || size[1] !== inputs.height;
    this.#shown = picture;
    this.#report({
      pending: pending && picture !== this.#next,
      painted: true,
      moves: this.#gpu!.frames.moves(picture),
      usesPointer: picture.follows('pointer'),
      size: resized ? [inputs.width, inputs.height] : size,
      scale,
    });
    for (const listener of this.#frameListeners) listener(inputs);
    if (this.#steps > 0 && this.#gpu!.frames.settled) {
      this.#steps--;
      this.step();
    }
  }

  #held(picture: Picture, hold: Hold): void {
    // The canvas keeps its last whole frame.
    if (this.#shown?.hasProgramsOf(picture)) this.#shown = undefined;
    if (this.#next?.looksLike(picture)) this.state.setState({ pending: false, hold });
    this.#redrawIfMoving();
  }

  #redrawIfMoving(): void {
    if (this.#gpu?.frames.moves(this.#shown)) this.#gpu.frames.redraw();
  }

  /** A loop may depend on a uniform or on the time, so a change of either gives it another try. */
  #retry(): void {
    if (this.state.getState().hold && !this.#barrier) {
      this.state.setState({ hold: undefined, pending: true });
      this.#gpu?.builder.resume();
      this.#gpu?.frames.redraw();
    }
  }

  #moveClock(move: () => void): void {
    move();
    this.#report({ playing: this.#clock.playing });
    this.#redrawIfMoving();
  }

  /** Wakes the listeners only for a real change, since this runs with every frame. */
  #report(change: Partial<PlayerState>): void {
    const state = this.state.getState();
    const keys = Object.keys(change) as (keyof PlayerState)[];
    if (keys.some((key) => change[key] !== state[key])) this.state.setState(change);
  }
}
