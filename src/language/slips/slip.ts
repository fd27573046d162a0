import type { CheckedShader } from '../../glsl/check.ts';
import type { Token } from '../../glsl/lexer.ts';
import type { Edit, Fix, Problem, Range } from '../../glsl/problem.ts';

/** One token, as it is written, in the statement of an error. */
export interface Spot {
  shader: CheckedShader;
  error: Problem;
  token: Token;
  /** Of the token, in `shader.tokens`. */
  index: number;
  line: Token[];
  /** The text of a neighbour, or '' past either end. */
  near: (offset: number) => string;
  /** How many more of this kind of bracket the shader opens than it closes. */
  unclosed: (bracket: string) => number;
}

/** What may have been meant. It is believed only if its fix clears the error, unless it `covers`. */
export interface Guess {
  range: Range;
  message: string;
  fix?: Fix;
  /** It is enough that the code can then be read, whatever its types. */
  evident?: true;
  /** For a guess that is certain: the code whose errors all come from this one mistake. */
  covers?: Range;
}

/** One way to go wrong. */
export type Slip = (spot: Spot) => Guess | Guess[] | undefined;

export const span = (from: Range, to: Range): Range => ({ start: from.start, end: to.end });

export const wholeLine = ({ line }: Spot): Range => span(line[0]!, line.at(-1)!);

export const pairs = ['()', '[]', '{}'];

const depthChange = ({ text }: Token): number => +/^[([{]$/.test(text) - +/^[)\]}]$/.test(text);

/** The indices of the tokens after `index` that are in no deeper bracket, up to the closer of this one. */
export function siblings(tokens: readonly Token[], index: number): number[] {
  const found: number[] = [];
  for (let next = index + 1, depth = 0; next < tokens.length && depth >= 0; next++) {
    if (depth === 0) found.push(next);
    depth += depthChange(tokens[next]!);
  }
  return found;
}

/** The bracket that closes the one at `index`. */
export function closerOf(tokens: readonly Token[], index: number): Token | undefined {
  const last = tokens[siblings(tokens, index).at(-1) ?? index]!;
  return pairs.includes(tokens[index]!.text + last.text) ? last : undefined;
}

/** The white space that starts the line of an offset. */
export function indentAt(text: string, offset: number): string {
  const start = text.slice(0, offset).lastIndexOf('\n') + 1;
  return /^[ \t]*/.exec(text.slice(start, offset))![0];
}

/** Removes a range, with its indentation and its line break where it has them to itself. */
export function removal(text: string, { start, end }: Range): Edit {
  const from = start - indentAt(text, start).length;
  const rest = /^[ \t]*(\r?\n|$)/.exec(text.slice(end));
  return rest && (from === 0 || text[from - 1] === '\n')
    ? { start: from, end: end + rest[0].length, text: '' }
    : { start, end, text: '' };
}
