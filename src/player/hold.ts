import type { Range, Stage } from '../glsl/problem.ts';
import type { Shaders } from '../plan/plan.ts';
import { count } from '../sketch/limits.ts';
import type { PassName } from '../sketch/sources.ts';

/** Each "Run anyway" multiplies the limits by this. */
export const allowanceStep = 50;
/** In nodes of the tree, with every call inlined. A driver takes minutes over more. */
const largestShader = 2_000_000;

/** Why a sketch that compiles is not being drawn. */
export interface Hold {
  /** For the status line. */
  summary: string;
  message: string;
  /** In the text of that stage of `pass`. */
  loop?: Range & { stage: Stage };
  pass?: PassName;
  /** Running it anyway cannot work. */
  final?: true;
}

export const holds = {
  runaway: (stage: Stage, loop: Range | undefined, rounds: number): Hold => ({
    summary: 'a loop does not end',
    message: `This loop was still going after ${count(rounds)} rounds for one ${stage === 'vertex' ? 'vertex' : 'pixel'}, so it was stopped before it could freeze the page. Check that its condition can become false.`,
    loop: loop && { ...loop, stage },
  }),
  slow: (ms: number): Hold => ({
    summary: 'a frame would take too long',
    message: `One frame would take about ${count(Math.round(ms / 1000))} seconds. Use fewer rounds, fewer vertices or a smaller canvas.`,
  }),
  oversized: (longestSide: number): Hold => ({
    summary: 'the canvas is too large for this device',
    message: `The graphics of this device draw at most ${count(longestSide)} pixels a side. Choose a smaller size.`,
    final: true,
  }),
  enormous: {
    summary: 'the shader is too large',
    message:
      'With each function call written out in full, as graphics drivers do, this shader is large enough to freeze the page.',
  },
  unguarded: {
    summary: 'its loops cannot be checked',
    message:
      'The browser accepts this shader, but Fractile cannot follow its loops, so it cannot stop one that never ends.',
  },
  unfinished: {
    summary: 'it did not finish last time',
    message: 'The last run of this sketch never finished a frame, so it may freeze the page.',
  },
  noFloats: {
    summary: 'this device cannot draw buffers',
    message: 'Buffers hold 32-bit floats, and the graphics of this device cannot draw into those.',
    final: true,
  },
  contextLost: {
    summary: 'it keeps resetting the GPU',
    message: 'The browser has reset its graphics twice while drawing this sketch.',
  },
} satisfies Record<string, Hold | ((...values: never[]) => Hold)>;

export const atDriverLimit = (runaway: Hold): Hold => ({
  ...runaway,
  message: `${runaway.message} This device’s graphics driver cannot run a longer loop.`,
  final: true,
});

/** What keeps these passes from the compiler, if anything does. */
export function holdBeforeCompiling(
  passes: Shaders[],
  allowance: number,
  drawsFloats: boolean,
): Hold | undefined {
  const enormous = passes.some(
    ({ vertex, fragment }) => vertex.cost.size + fragment.cost.size > largestShader * allowance,
  );
  if (enormous) return holds.enormous;
  return passes.length > 1 && !drawsFloats ? holds.noFloats : undefined;
}
