import type { CheckedShader } from '../../../glsl/check.ts';
import type { Undeclared } from '../../../glsl/checker/findings.ts';
import type { Lines } from '../../../glsl/lines.ts';
import { typeWords } from '../../../glsl/words.ts';

export interface Case extends Undeclared {
  shader: CheckedShader;
  lines: Lines;
  name: string;
  /** Of the first mention. */
  at: number;
}

export const isBuiltIn = ({ globals, version }: CheckedShader, name: string): boolean =>
  globals.parent!.symbols.has(name) ||
  typeWords[version].has(name) ||
  name === 'true' ||
  name === 'false';
