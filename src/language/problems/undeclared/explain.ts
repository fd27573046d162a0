import type { CheckedShader } from '../../../glsl/check.ts';
import type { Undeclared } from '../../../glsl/checker/findings.ts';
import type { Lines } from '../../../glsl/lines.ts';
import type { Explanation } from '../explanation.ts';
import type { Case } from './case.ts';
import { declaredLater, otherStage, outOfScope, pixelPosition, supplied } from './elsewhere.ts';
import { misspelt, misspeltDeclaration, missingDot } from './misspelt.ts';
import { absent, foreign, otherLanguage, p5Value } from './other-language.ts';
import { oldOutput, otherVersion } from './other-version.ts';

/** The likeliest reason comes first. */
const reasons = [
  declaredLater,
  oldOutput,
  otherVersion,
  otherStage,
  foreign,
  otherLanguage,
  outOfScope,
  misspeltDeclaration,
  supplied,
  pixelPosition,
  absent,
  p5Value,
  missingDot,
];

export function explainUndeclared(
  shader: CheckedShader,
  cause: Undeclared,
  lines: Lines,
): Explanation {
  const { name, start: at } = cause.mentions[0]!;
  const facts: Case = { ...cause, shader, lines, name, at };
  for (const reason of reasons) {
    const explanation = reason(facts);
    if (explanation) return explanation;
  }
  return misspelt(facts);
}
