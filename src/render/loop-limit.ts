import { Cover } from './cover.ts';
import { Surface } from './surface.ts';

/**
 * Some releases of Mesa's llvmpipe end every loop, without a word, after 65,535 rounds in all.
 * Leaving an inner loop counts as a round there, so only half of them are safe.
 */
const rounds = { safe: 32_000, tried: 70_000 };

const counting = `#version 300 es
precision highp float;
precision highp int;
uniform int rounds;
out vec4 colour;
void main() {
  int done = 0;
  while (done < rounds) done += gl_FragCoord.x > 0.0 ? 1 : 2;
  colour = vec4(done < rounds);
}`;

/** The loop rounds that the driver can be trusted to run for one pixel or vertex. */
export function measureLoopLimit(gl: WebGL2RenderingContext): number {
  const surface = new Surface(gl, 1, 1, false);
  const cover = new Cover(gl, counting);
  surface.bind();
  gl.uniform1i(cover.uniform('rounds'), rounds.tried);
  cover.draw(null);
  const cutShort = new Uint8Array(4);
  gl.readPixels(...surface.whole, gl.RGBA, gl.UNSIGNED_BYTE, cutShort);
  surface.dispose();
  return cutShort[0] ? rounds.safe : Infinity;
}
