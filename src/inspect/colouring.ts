import type { Inputs } from '../plan/bindings.ts';
import { unreached } from '../plan/taps.ts';
import { Cover } from '../render/cover.ts';
import type { Renderer } from '../render/renderer.ts';
import { Surface } from '../render/surface.ts';
import { fromHex } from '../sketch/hex.ts';
import { type Legend, ramps, type Range, scaleFor, specials } from './colours.ts';

/** The frame is surveyed in this many blocks each way, so that little has to leave the GPU. */
const blocks = 32;

const vec3 = (hex: string): string => `vec3(${fromHex(hex).join()})`;

/** `chosen` holds the first component to show, and how many. Flags: 1 NaN, 2 infinite, 4 unreached. */
const head = `#version 300 es
precision highp float;
precision highp int;
uniform highp sampler2D values;
uniform ivec2 chosen;
out vec4 result;
int flagsOf(vec4 value) {
  if (value.x == ${unreached.toExponential()}) return 4;
  int flags = 0;
  for (int i = chosen.x; i < chosen.x + chosen.y; i++) {
    // A compiler may assume that isnan is false.
    uint bits = floatBitsToUint(value[i]) & 0x7fffffffu;
    if (bits >= 0x7f800000u) flags |= bits > 0x7f800000u ? 1 : 2;
  }
  return flags;
}`;

/** Gives each block's range, its flags, and the number within it of a pixel that is NaN. */
const survey = `${head}
void main() {
  ivec2 size = textureSize(values, 0), block = ivec2(gl_FragCoord.xy);
  ivec2 from = size * block / ${blocks}, to = size * (block + 1) / ${blocks};
  float least = 3.4e38, most = -3.4e38;
  int all = 0, nanAt = 0;
  for (int y = from.y; y < to.y; y++) for (int x = from.x; x < to.x; x++) {
    vec4 value = texelFetch(values, ivec2(x, y), 0);
    int flags = flagsOf(value);
    all |= flags;
    if ((flags & 1) != 0) nanAt = (y - from.y) * (to.x - from.x) + x - from.x;
    // A fourth component has no colour, so it must not stretch the range.
    if (flags == 0) for (int i = chosen.x; i < chosen.x + min(chosen.y, 3); i++) {
      least = min(least, value[i]);
      most = max(most, value[i]);
    }
  }
  result = vec4(least, most, all, nanAt);
}`;

const colour = `${head}
uniform vec2 scale;
uniform int ramp;
const vec3 stops[10] = vec3[](${[...ramps.signed, ...ramps.heat].map(vec3).join()});
void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  vec4 value = texelFetch(values, at, 0);
  int flags = flagsOf(value);
  vec4 share = clamp((value - scale.x) / (scale.y - scale.x), 0.0, 1.0);
  float along = share[chosen.x] * 4.0;
  int stop = min(int(along), 3);
  vec3 shown = ramp < 0 ? share.rgb * vec3(1, 1, chosen.y > 2)
    : mix(stops[ramp * 5 + stop], stops[ramp * 5 + stop + 1], along - float(stop));
  if (flags == 4) shown = (at.x + at.y) % 10 < 7 ? ${specials.hatch.map(vec3).join(' : ')};
  else if (flags > 0) shown = flags == 2 ? ${vec3(specials.Infinity)} : ${vec3(specials.NaN)};
  result = vec4(shown, 1);
}`;

/** The middle of a block's pixel, as fractions of the surface. */
function placeIn({ width, height }: Surface, block: number, pixel: number): [number, number] {
  const edge = (size: number, index: number): number => Math.floor((size * index) / blocks);
  const [column, row] = [block % blocks, Math.floor(block / blocks)];
  const across = edge(width, column + 1) - edge(width, column);
  return [
    (edge(width, column) + (pixel % across) + 0.5) / width,
    (edge(height, row) + Math.floor(pixel / across) + 0.5) / height,
  ];
}

/** Shows a surface of values on the canvas, over a range that it finds or is given. */
export class Colouring {
  /** Where the last frame had a NaN, as fractions of the canvas with y up. */
  nanPlace?: [number, number];
  readonly #renderer: Renderer;
  readonly #survey: Cover;
  readonly #colour: Cover;
  readonly #blocks: Surface;

  constructor(renderer: Renderer) {
    const { gl } = renderer;
    this.#renderer = renderer;
    this.#survey = new Cover(gl, survey);
    this.#colour = new Cover(gl, colour);
    this.#blocks = new Surface(gl, blocks, blocks, true);
  }

  /** `chosen` is the first component to show, and how many. */
  async show(
    values: Surface,
    chosen: [number, number],
    kind: Legend['kind'],
    inputs: Inputs,
    locked: Range | undefined,
  ): Promise<Legend> {
    const { gl } = this.#renderer;
    this.#blocks.bind();
    gl.uniform2iv(this.#survey.uniform('chosen'), chosen);
    this.#survey.draw(values.texture);
    const found = await this.#blocks.read();
    let [least, most, flags] = [Infinity, -Infinity, 0];
    const withNan: number[] = [];
    for (let at = 0; at < found.length; at += 4) {
      if (found[at + 2]! & 1) withNan.push(at / 4);
      least = Math.min(least, found[at]!);
      most = Math.max(most, found[at + 1]!);
      flags |= found[at + 2]!;
    }
    // One from the middle of a patch is likelier to stay NaN while the picture moves.
    const block = withNan[withNan.length >> 1];
    this.nanPlace = block === undefined ? undefined : placeIn(values, block, found[block * 4 + 3]!);
    const finite = least <= most;
    const [from, to] = locked ?? scaleFor(kind, finite ? [least, most] : [0, 0]);

    this.#renderer.useCanvas(inputs);
    gl.uniform2iv(this.#colour.uniform('chosen'), chosen);
    gl.uniform2f(this.#colour.uniform('scale'), from, to);
    gl.uniform1i(this.#colour.uniform('ramp'), Object.keys(ramps).indexOf(kind));
    this.#colour.draw(values.texture);
    return {
      kind,
      from,
      to,
      finite,
      beyond: Boolean(locked) && (least < Math.fround(from) || most > Math.fround(to)),
      nan: !!(flags & 1),
      infinite: !!(flags & 2),
      unreached: !!(flags & 4),
    };
  }
}
