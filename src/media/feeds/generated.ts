import { isCube } from '../../sketch/channels/kinds.ts';
import { patterns } from '../../sketch/channels/patterns.ts';
import type { InputOf } from '../../sketch/channels/schema.ts';
import { faces } from '../cube.ts';
import { beatAt } from '../patterns/beat.ts';
import { wrap } from '../patterns/noise.ts';
import { paint } from '../patterns/paint.ts';
import { painters } from '../patterns/painters.ts';
import { audioWidth, type Raster, stillOf } from '../pixels.ts';
import { Feed, type FeedHost } from './feed.ts';

const panPixelsPerSecond = 30;

export class Generated extends Feed {
  #painted?: Raster;

  constructor(host: FeedHost, input: InputOf<'generated'>) {
    super(host);
    this.state = { kind: 'decoding' };
    void this.#paint(input, this.signal);
  }

  async #paint(input: InputOf<'generated'>, signal: AbortSignal): Promise<void> {
    const { pattern, redOnly } = input;
    if (pattern === 'beat') return;
    const [width, height] = input.size ?? patterns[pattern].size;
    const size: [number, number] = [width, isCube(input) ? width : height];
    const sides = isCube(input) ? faces : [0];
    const refusal = this.host.claim(patterns[pattern].label, size, sides.length);
    if (refusal) return this.fail(refusal.message);
    const rasters = await Promise.all(
      sides.map((face) => paint(painters[pattern], size, face, signal)),
    );
    this.#painted = rasters[0];
    this.still = { faces: redOnly ? rasters.map(redOf) : rasters, size };
    this.moves = pattern === 'pan';
    this.become({ kind: 'ready' });
  }

  override advance(time: number): void {
    if (!this.moves || time === this.still!.time) return;
    const { width, height, data: whole } = this.#painted!;
    const data = new Uint8Array(whole.length);
    const [row, shift] = [width * 4, wrap(Math.floor(time * panPixelsPerSecond), width) * 4];
    for (let at = 0; at < data.length; at += row) {
      data.set(whole.subarray(at + shift, at + row), at);
      data.set(whole.subarray(at, at + shift), at + row - shift);
    }
    this.still = stillOf({ width, height, data }, time);
  }
}

function redOf({ width, height, data }: Raster): Raster {
  return { width, height, data: data.filter((_, index) => index % 4 === 0) };
}

export class Beat extends Feed {
  override moves = true;
  override fixed = true;

  override advance(time: number): void {
    this.still = stillOf({ width: audioWidth, height: 2, data: beatAt(time) }, time);
  }
}
