import type { Dialect } from './dialect.ts';

/** The matrices that say where a vertex goes, by p5's names. */
export const p5Matrices = 'uProjectionMatrix|uModelViewMatrix|uModelViewProjectionMatrix';

/** Its attributes and matrices are bound by name. Opening a pair sets the scene for them. */
export const p5: Dialect = {
  // `positionVec4` comes from the examples in its reference, which most pairs grew from.
  matches: ({ vertex }) =>
    vertex.has('aPosition') &&
    vertex.has(`aTexCoord|positionVec4|${p5Matrices}`) &&
    !vertex.has('uMatrix|uProjection'),
  // p5 flips no image: its y runs down.
  readsTopDown: () => true,
};
