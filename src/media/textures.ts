import crc from 'crc-32';
import { createStore } from 'zustand/vanilla';
import { shallow } from 'zustand/vanilla/shallow';
import type { Inputs } from '../plan/bindings.ts';
import type { Media } from '../player/media.ts';
import type { Texture } from '../render/samplers.ts';
import { mediaLimits } from '../sketch/channels/limits.ts';
import type { Channel, ChannelInput, InputOf } from '../sketch/channels/schema.ts';
import { count } from '../sketch/limits.ts';
import { fail } from '../sketch/result.ts';
import { Address } from './feeds/address.ts';
import { Microphone, Webcam } from './feeds/devices.ts';
import type { Feed, FeedHost, FeedState } from './feeds/feed.ts';
import { Beat, Generated } from './feeds/generated.ts';
import { HeldImage } from './feeds/image.ts';
import { Keyboard } from './feeds/keyboard.ts';
import { Recording } from './feeds/recording.ts';
import type { Still } from './pixels.ts';
import { Upload } from './upload.ts';

const keys = new WeakMap<ChannelInput, string>();

/** Equal for inputs that give the same pixels, which therefore share a feed. */
export function keyOf(input: ChannelInput): string {
  const brief = (name: string, value: unknown): unknown =>
    name === 'data' && typeof value === 'string' ? [value.length, crc.bstr(value)] : value;
  if (!keys.has(input)) keys.set(input, JSON.stringify(input, brief));
  return keys.get(input)!;
}

/** These hold no device, file or connection. */
const isInert = ({ kind }: ChannelInput): boolean =>
  kind === 'image' || kind === 'cubemap' || kind === 'generated';

interface Slot {
  input: ChannelInput;
  feed: Feed;
  /** By whether they are flipped. */
  uploads: Map<boolean, Upload>;
}

/**
 * The media of one player. No device starts and no other site is asked until `start` is called, so
 * a player that never calls it can be given any sketch.
 */
export class Textures implements Media {
  /** By `keyOf` their input. */
  readonly states = createStore<ReadonlyMap<string, FeedState>>(() => new Map());
  readonly #changed: () => void;
  readonly #canvas?: HTMLCanvasElement;
  readonly #slots = new Map<string, Slot>();
  readonly #pixels = new Map<string, number>();
  readonly #files = new Map<string, Blob>();
  #gl?: WebGL2RenderingContext;
  #used: Channel[] = [];
  #previewed: ChannelInput[] = [];

  /** The keyboard channel hears the keys pressed on `canvas`. */
  constructor(changed: () => void, canvas?: HTMLCanvasElement) {
    this.#changed = changed;
    this.#canvas = canvas;
  }

  get ready(): boolean {
    return this.#used.every(({ input }) => this.#slotOf(input)!.feed.state.kind !== 'decoding');
  }

  get moves(): boolean {
    return this.#used.some(({ input }) => this.#slotOf(input)!.feed.moves);
  }

  attach(gl: WebGL2RenderingContext): void {
    this.#gl = gl;
    for (const { uploads } of this.#slots.values()) uploads.clear();
  }

  use(channels: Channel[]): void {
    if (shallow(channels, this.#used)) return;
    this.#used = channels;
    this.#arrange();
  }

  advance({ time }: Inputs, playing: boolean): void {
    for (const [slot, readers] of Map.groupBy(this.#used, ({ input }) => this.#slotOf(input)!)) {
      const { feed, uploads } = slot;
      feed.advance?.(time, playing);
      for (const flip of [false, true]) {
        const own = readers.filter((channel) => isFlipped(feed, channel) === flip);
        if (feed.still && own.length > 0) {
          if (!uploads.has(flip)) uploads.set(flip, new Upload(this.#gl!, flip));
          uploads.get(flip)!.update(
            feed.still,
            own.some(({ filter }) => filter === 'mipmap'),
          );
        } else {
          uploads.get(flip)?.free();
          uploads.delete(flip);
        }
      }
    }
  }

  texture(channel: Channel): Texture | undefined {
    const slot = this.#slotOf(channel.input);
    const upload = slot?.uploads.get(isFlipped(slot.feed, channel));
    if (!upload?.still) return undefined;
    const { faces, size, time = 0 } = upload.still;
    return { handle: upload.handle, cube: faces.length > 1, size, time };
  }

  /** What an input holds now. */
  still(input: ChannelInput): Still | undefined {
    return this.#slotOf(input)?.feed.still;
  }

  /** Keeps images and patterns at hand for `still`, even where no shader reads them. */
  preview(inputs: ChannelInput[]): void {
    this.#previewed = inputs.filter(isInert);
    this.#arrange();
  }

  /** Gives a video or audio input its file, for as long as the page lives. */
  supply(input: InputOf<'video' | 'audio'>, file: Blob): void {
    this.#files.set(keyOf(input), file);
    this.stop(input);
  }

  file(input: ChannelInput): Blob | undefined {
    return this.#files.get(keyOf(input));
  }

  /** Call only for the user's click. */
  start(input: ChannelInput): void {
    const feed = this.#slotOf(input)?.feed;
    if (feed?.state.kind === 'stopped' || feed?.state.kind === 'failed') feed.start?.();
  }

  /** Returns an input to how it was when the sketch was opened. */
  stop(input: ChannelInput): void {
    this.#free(keyOf(input));
    this.#arrange();
    this.#changed();
  }

  /** Stops all that is not among `channels`, without waiting for a frame that may never come. */
  stopAllBut(channels: Channel[]): void {
    const kept = new Set(channels.map(({ input }) => keyOf(input)));
    const others = [...this.#slots].filter(([key, { input }]) => !isInert(input) && !kept.has(key));
    for (const [, { input }] of others) this.stop(input);
  }

  #slotOf(input: ChannelInput): Slot | undefined {
    return this.#slots.get(keyOf(input));
  }

  #arrange(): void {
    const inputs = [...this.#used.map(({ input }) => input), ...this.#previewed];
    const wanted = new Map(inputs.map((input) => [keyOf(input), input]));
    for (const key of this.#slots.keys()) if (!wanted.has(key)) this.#free(key);
    for (const [key, input] of wanted) {
      const feed = this.#slots.has(key) ? undefined : this.#feedFor(input, this.#hostFor(key));
      if (feed) this.#slots.set(key, { input, feed, uploads: new Map() });
    }
    this.#publish();
  }

  #free(key: string): void {
    const slot = this.#slots.get(key);
    slot?.feed.close();
    for (const upload of slot?.uploads.values() ?? []) upload.free();
    this.#slots.delete(key);
    this.#pixels.delete(key);
  }

  #feedFor(input: ChannelInput, host: FeedHost): Feed | undefined {
    switch (input.kind) {
      case 'image':
      case 'cubemap':
        return new HeldImage(host, input);
      case 'generated':
        return input.pattern === 'beat' ? new Beat(host) : new Generated(host, input);
      case 'video':
      case 'audio':
        return new Recording(host, input, this.#files.get(keyOf(input)));
      case 'keyboard':
        return new Keyboard(host, this.#canvas);
      case 'microphone':
        return new Microphone(host);
      case 'webcam':
        return new Webcam(host);
      case 'address':
        return new Address(host, input.url);
      default:
        return undefined;
    }
  }

  #hostFor(key: string): FeedHost {
    return {
      changed: () => {
        this.#publish();
        this.#changed();
      },
      claim: (name, [width, height], faces = 1) => {
        this.#pixels.delete(key);
        const side: number = this.#gl?.getParameter(this.#gl.MAX_TEXTURE_SIZE) ?? Infinity;
        if (Math.max(width, height) > side) {
          return fail(`${name} is too large: this device’s limit is ${count(side)} pixels a side.`);
        }
        const taken = this.#pixels.values().reduce((sum, pixels) => sum + pixels, 0);
        if (taken + width * height * faces > mediaLimits.pixels) {
          return fail(
            `${name} does not fit: a sketch’s textures can have ${count(mediaLimits.pixels)} pixels in all.`,
          );
        }
        this.#pixels.set(key, width * height * faces);
        return undefined;
      },
    };
  }

  /** Listeners hear after the present task's work, and only of a real change. */
  #publish(): void {
    queueMicrotask(() => {
      const before = this.states.getState();
      const states = [...this.#slots].map(([key, { feed }]) => [key, feed.state] as const);
      const same =
        before.size === states.length && states.every(([key, state]) => before.get(key) === state);
      if (!same) this.states.setState(new Map(states), true);
    });
  }
}

const isFlipped = ({ fixed, still }: Feed, { flip }: Channel): boolean =>
  flip && !fixed && still?.faces.length === 1;
