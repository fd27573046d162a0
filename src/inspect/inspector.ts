import type { Tapped } from '../plan/taps.ts';
import type { Frame } from '../player/compositor.ts';
import type { Frames } from '../player/frames.ts';
import type { Lens } from '../player/lens.ts';
import type { Outcome } from '../player/painter.ts';
import type { Picture } from '../player/picture.ts';
import { readPixels } from '../render/reading.ts';
import type { Renderer } from '../render/renderer.ts';
import type { Tile } from '../render/surface.ts';
import type { Legend } from './colours.ts';
import { Field, type FieldView, type Reading } from './field.ts';
import { Pin } from './pin.ts';
import { type PassTimes, Timer } from './timer.ts';
import { VertexCapture, type VertexTable } from './vertex-capture.ts';

/** Numbers that change faster than this cannot be read anyway. */
const readableMs = 120;

/** What the user has asked to see. */
export interface Wishes<Pins extends Tapped> {
  probe?: Tapped;
  view: FieldView;
  pins?: Pins;
  pin?: Pin<Pins>['view'];
  vertices: boolean;
  times: boolean;
}

export interface Findings<Pins extends Tapped> {
  legend(legend: Legend): void;
  pinned(subject: Pins, values: Map<number, Reading>): void;
  vertices(table: VertexTable | undefined): void;
  times(times: PassTimes): void;
  /** The probe or the pin does not compile, or does not end. */
  failed(what: 'probe' | 'pin'): void;
}

/** Looks into the player's frames. While nothing is asked of it, it costs them nothing. */
export class Inspector<Pins extends Tapped> implements Lens {
  readonly #renderer: Renderer;
  readonly #frames: Frames;
  readonly #findings: Findings<Pins>;
  readonly #field: Field;
  readonly #pin: Pin<Pins>;
  readonly #timer: Timer;
  #capture?: VertexCapture;
  #wishes?: Wishes<Pins>;
  #dueAt = 0;

  constructor(renderer: Renderer, frames: Frames, findings: Findings<Pins>) {
    this.#renderer = renderer;
    this.#frames = frames;
    this.#findings = findings;
    this.#field = new Field(renderer, frames, () => findings.failed('probe'));
    this.#pin = new Pin(renderer, frames, () => findings.failed('pin'));
    this.#timer = new Timer(renderer.gl);
  }

  get canTime(): boolean {
    return this.#timer.available;
  }

  /** A pixel at which the probed value is NaN, as fractions of the canvas with y up. */
  get nanPlace(): [number, number] | undefined {
    return this.#field.nanPlace;
  }

  get pictures(): Picture[] {
    return [this.#field, this.#pin].flatMap(({ instrument }) => instrument.picture ?? []);
  }

  wish(wishes: Wishes<Pins>): void {
    const first = !this.#wishes;
    this.#wishes = wishes;
    if ((wishes.probe || wishes.pins) && !this.#renderer.drawsFloats) {
      return this.#findings.failed(wishes.probe ? 'probe' : 'pin');
    }
    this.#field.view = wishes.view;
    this.#field.instrument.set(wishes.probe);
    this.#pin.view = wishes.pin;
    this.#pin.instrument.set(wishes.pins);
    this.#dueAt = 0;
    if (!first) this.#frames.refresh();
  }

  covers(picture: Picture): boolean {
    // Each probe adds to the cache of programs, which would in time drop the sketch's own.
    for (const { program } of picture.passes) this.#renderer.programs.keep(program);
    this.#timer.discard();
    const covered = this.#field.instrument.suits(picture);
    this.#renderer.timer = this.#wishes?.times && this.canTime ? this.#timer.time : undefined;
    if (!covered) this.#field.release();
    if (!this.#pin.instrument.subject) this.#pin.release();
    return covered;
  }

  async look(frame: Frame, covered: boolean): Promise<Outcome | undefined> {
    const findings = this.#findings;
    const { picture } = frame;
    const due = !this.#frames.running || performance.now() >= this.#dueAt;
    if (this.#renderer.timer) {
      this.#renderer.timer = undefined;
      void this.#timer.collect().then((times) => due && times && findings.times(times));
    }
    if (due) {
      this.#dueAt = performance.now() + readableMs;
      if (this.#pin.view && this.#pin.instrument.suits(picture))
        await this.#pin.draw(frame, findings.pinned);
    }
    const outcome = covered ? await this.#drawField(frame) : undefined;
    if (due && this.#wishes?.vertices && (!outcome || outcome.kind === 'drawn')) {
      const read = await (this.#capture ??= new VertexCapture(
        this.#renderer,
        this.#frames,
      )).capture(frame);
      void Promise.resolve(read?.()).then(findings.vertices);
    }
    return outcome;
  }

  idle(): void {
    this.#field.instrument.resume();
    this.#pin.instrument.resume();
  }

  /** The probed values of some pixels, row by row from the bottom. Undefined if none is probed. */
  values(tile: Tile): Promise<Reading[] | undefined> {
    return this.#field.read(tile);
  }

  /** The bytes of the canvas. */
  colours(tile: Tile): Promise<Uint8ClampedArray<ArrayBuffer>> {
    return readPixels(this.#renderer.gl, null, tile, new Uint8ClampedArray(tile[2] * tile[3] * 4));
  }

  async #drawField(frame: Frame): Promise<Outcome> {
    // It ended while the passes were drawn.
    const { subject } = this.#field.instrument;
    if (!subject) return { kind: 'cancelled' };
    // A slow probe must not lower the resolution, and so crop the state, of a simulation.
    const { feedback } = frame.picture;
    const { outcome, legend } = await this.#field.draw(
      feedback ? { ...frame, patienceMs: Infinity } : frame,
    );
    const isWanted = this.#field.instrument.subject === subject;
    if (legend && isWanted) this.#findings.legend(legend);
    if (outcome.kind !== 'held')
      return outcome.kind === 'drawn' && feedback ? { ...outcome, ms: 0 } : outcome;
    if (isWanted) this.#findings.failed('probe');
    return { kind: 'cancelled' };
  }
}
