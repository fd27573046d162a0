import type { Fix, Range } from '../../glsl/problem.ts';

/** A finding in words, with its repairs, the likeliest first. */
export interface Explanation {
  message: string;
  fixes?: (Fix | undefined)[];
  /** Where the mistake is, when that is not where the checker noticed it. */
  range?: Range;
}

export type Warning = Explanation & { range: Range };
