import type { Inputs } from '../plan/bindings.ts';
import type { Texture } from '../render/samplers.ts';
import type { Channel } from '../sketch/channels/schema.ts';

/** The channels that are not passes: images, video, sound, the keyboard. It outlives a context. */
export interface Media {
  /** Takes a new or a restored context. */
  attach(gl: WebGL2RenderingContext): void;
  /** Takes the channels in use, before each frame, and frees the rest. */
  use(channels: Channel[]): void;
  /** False while a still image is on its way. The frame waits, since the first may store it. */
  readonly ready: boolean;
  readonly moves: boolean;
  /** Brings the textures up to date for a frame. */
  advance(inputs: Inputs, playing: boolean): void;
  texture(channel: Channel): Texture | undefined;
}

/** Most sketches have no media, so its code loads on use. `changed` asks for a frame. */
export type MediaLoader = (changed: () => void) => Promise<Media>;

/** Stands for the media until they are needed and have loaded. */
export class LazyMedia {
  readonly #load: MediaLoader | undefined;
  readonly #changed: () => void;
  #gl?: WebGL2RenderingContext;
  #loading = false;
  #asked = false;
  #media?: Media;

  constructor(load: MediaLoader | undefined, changed: () => void) {
    this.#load = load;
    this.#changed = changed;
  }

  get loaded(): Media | undefined {
    return this.#media;
  }

  attach(gl: WebGL2RenderingContext): void {
    this.#gl = gl;
    this.#media?.attach(gl);
  }

  /** Says whether a frame can be drawn with these channels. If not, `changed` follows. */
  prepare(channels: Channel[]): boolean {
    if (channels.length > 0 && !this.#asked) void this.#fetch();
    this.#media?.use(channels);
    return this.#media?.ready ?? !(this.#loading && channels.length > 0);
  }

  async #fetch(): Promise<void> {
    this.#asked = this.#loading = true;
    // If it cannot be loaded, the channels read as black and the rest still runs.
    this.#media = await this.#load?.(this.#changed).catch(() => undefined);
    this.#loading = false;
    this.#media?.attach(this.#gl!);
    this.#changed();
  }
}
