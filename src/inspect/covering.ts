import { primitivesIn } from '../player/batches.ts';
import { until } from '../render/fence.ts';
import type { Batch, Budget, Renderer, Scene } from '../render/renderer.ts';
import type { Tile } from '../render/surface.ts';

/** Each round of the search cuts the geometry into this many runs. */
const runs = 64;
/** Drawing this few costs less than a round of the search does. */
const fewPrimitives = 256;

/** A short run of the geometry that, drawn alone and without blending, gives a pixel its value. */
export async function batchCovering(
  renderer: Renderer,
  scene: Scene,
  pixel: Tile,
  budget: Budget,
): Promise<Batch> {
  const { gl } = renderer;
  let [from, to] = [0, primitivesIn(scene)];
  while (to - from > fewPrimitives) {
    const size = Math.ceil((to - from) / runs);
    const tried: { batch: Batch; query: WebGLQuery }[] = [];
    clearPixel(renderer, scene, pixel, budget);
    for (let first = from; first < to; first += size) {
      const batch: Batch = [first, Math.min(first + size, to)];
      const query = gl.createQuery();
      gl.beginQuery(gl.ANY_SAMPLES_PASSED, query);
      renderer.drawTile(scene, pixel, budget, batch);
      gl.endQuery(gl.ANY_SAMPLES_PASSED);
      tried.push({ batch, query });
    }
    gl.flush();
    await until(() =>
      tried.every(({ query }) => gl.getQueryParameter(query, gl.QUERY_RESULT_AVAILABLE) !== false),
    );
    // With or without the depth test, the pixel keeps the last fragment that passed.
    const last = tried.findLast(({ query }) => gl.getQueryParameter(query, gl.QUERY_RESULT));
    for (const { query } of tried) gl.deleteQuery(query);
    [from, to] = last?.batch ?? [0, 0];
  }
  return [from, to];
}

/** Only a batch that starts at the first primitive clears, so this draws an empty one. */
export function clearPixel(renderer: Renderer, scene: Scene, pixel: Tile, budget: Budget): void {
  renderer.drawTile(scene, pixel, budget, [0, 0]);
}
