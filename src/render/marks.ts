import { floatMark } from '../plan/guards.ts';
import { Cover } from './cover.ts';
import { until } from './fence.ts';
import { Surface, type Tile } from './surface.ts';

/** A pixel that a guard marked, and the loop that the guard blames. */
export interface Mark {
  x: number;
  y: number;
  loop: number;
}

/** Each is true of a block of pixels, at `at`, that holds a mark. */
const searches = {
  floats: { block: 1, test: `texelFetch(frame, ivec2(at), 0).ba == vec2(${floatMark.join()})` },
  blended: { block: 1, test: 'texelFetch(frame, ivec2(at), 0).a == 0.0' },
  // Where all else has alpha 1, a lookup between four pixels tests them together.
  opaque: {
    block: 4,
    test: 'alpha(at + 1.0) * alpha(at + 3.0) * alpha(at + vec2(1, 3)) * alpha(at + vec2(3, 1)) < 0.9',
  },
};

const keepMarked = ({ block, test }: (typeof searches)['floats']): string => `#version 300 es
precision highp float;
uniform highp sampler2D frame;
uniform vec4 tile;
out vec4 colour;
float alpha(vec2 at) {
  return textureLod(frame, min(at, tile.xy + tile.zw - 0.5) / vec2(textureSize(frame, 0)), 0.0).a;
}
void main() {
  vec2 at = tile.xy + floor(gl_FragCoord.xy) * ${block}.0;
  if (!(${test})) discard;
  colour = vec4(1);
}`;

/** Looks for the marks that guards leave where a budget was spent. */
export class Marks {
  readonly #gl: WebGL2RenderingContext;
  readonly #query: WebGLQuery;
  readonly #covers: Partial<Record<keyof typeof searches, Cover>> = {};
  /** The search reads the frame, so it must draw somewhere else. */
  #scratch?: Surface;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    this.#query = gl.createQuery();
  }

  /** Waits for the tile just drawn. Its pixels leave the GPU only if one of them is marked. */
  async find(
    surface: Surface,
    tile: Tile,
    blended: boolean,
    usualMs: number,
  ): Promise<Mark | undefined> {
    const gl = this.#gl;
    const { width, height, floats, texture } = surface;
    this.#scratch = Surface.fit(this.#scratch, gl, width, height, false);
    const kind = floats ? 'floats' : blended ? 'blended' : 'opaque';
    const { block } = searches[kind];
    this.#scratch.bind([0, 0, Math.ceil(tile[2] / block), Math.ceil(tile[3] / block)]);
    const search = (this.#covers[kind] ??= new Cover(gl, keepMarked(searches[kind])));
    gl.uniform4fv(search.uniform('tile'), tile);
    gl.beginQuery(gl.ANY_SAMPLES_PASSED, this.#query);
    search.draw(texture);
    gl.endQuery(gl.ANY_SAMPLES_PASSED);
    gl.flush();
    // A lost context answers null, and so ends the wait.
    await until(
      () => gl.getQueryParameter(this.#query, gl.QUERY_RESULT_AVAILABLE) !== false,
      usualMs,
    );
    const found = gl.getQueryParameter(this.#query, gl.QUERY_RESULT);
    return found ? this.read(surface, tile) : undefined;
  }

  /** The same for a tile small enough to read outright. */
  async read(surface: Surface, tile: Tile): Promise<Mark | undefined> {
    const pixels = await surface.read(tile);
    if (this.#gl.isContextLost()) return undefined;
    const [x, y, width] = tile;
    const byte = (at: number): number => Math.round(pixels[at]! * (surface.floats ? 255 : 1));
    for (let at = 0; at < pixels.length; at += 4) {
      const marked = surface.floats
        ? pixels[at + 2] === floatMark[0] && pixels[at + 3] === floatMark[1]
        : pixels[at + 3] === 0;
      if (!marked) continue;
      const loop = byte(at) + byte(at + 1) * 256;
      return { x: x + ((at / 4) % width), y: y + Math.floor(at / 4 / width), loop };
    }
    return undefined;
  }
}
