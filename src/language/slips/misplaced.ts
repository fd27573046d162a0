import type { FunctionDeclaration } from '../../glsl/ast.ts';
import type { CheckedShader } from '../../glsl/check.ts';
import { rules } from '../../glsl/messages/rules.ts';
import { syntax } from '../../glsl/messages/syntax.ts';
import type { Range } from '../../glsl/problem.ts';
import { insertion } from '../../glsl/rewrite.ts';
import { qualifierWords, typeWords } from '../../glsl/words.ts';
import { codeOf } from '../fixes/edits.ts';
import { closerOf, indentAt, removal, siblings, type Slip, span } from './slip.ts';

const functionsOf = ({ declarations }: CheckedShader): FunctionDeclaration[] =>
  declarations.filter((node) => node.kind === 'function').filter(({ body }) => body);

/** The code of a range, with each line moved from the first one's indentation to `indent`. */
function reindented(shader: CheckedShader, range: Range, indent: string): string {
  const own = indentAt(shader.text, range.start);
  return indent + codeOf(shader, range).replaceAll(`\n${own}`, `\n${indent}`);
}

/** The parser takes a function inside another for a sign that the outer one lacks its `}`. */
const nestedFunction: Slip = ({ shader, token, index, unclosed }) => {
  const closer = token.text === '{' && unclosed('{') === 0 && closerOf(shader.tokens, index);
  if (!closer) return undefined;
  const functions = functionsOf(shader);
  const outer = functions.findLast(({ start }) => start < token.start);
  const inner = functions.find(({ start }) => start > token.start && start < closer.start);
  if (!outer || !inner) return undefined;
  // The parser may have read the rest of the outer function into the inner one.
  const opener = shader.tokens.findIndex(({ start }) => start === inner.body!.start);
  const end = opener >= 0 && closerOf(shader.tokens, opener);
  if (!end) return undefined;
  const range = span(inner, end);
  const moved = insertion(outer.start, `${reindented(shader, range, '')}\n\n`);
  return {
    range: inner.name,
    message: rules.localFunction,
    fix: {
      title: `Move it above ${outer.name.name}()`,
      edits: [moved, removal(shader.text, range)],
    },
    covers: { start: outer.start, end: Math.max(closer.end, inner.end) },
  };
};

/** Statements at the top level, with the variables that lead up to them. */
const outsideMain: Slip = ({ shader, token, index, error, near, unclosed }) => {
  const { tokens, text } = shader;
  const functions = functionsOf(shader);
  if (!token.lineStart || unclosed('{') !== 0) return undefined;
  if (functions.some(({ start, end }) => start <= token.start && token.start < end))
    return undefined;
  const isStray = ({ message }: { message: string }): boolean => message === syntax.outsideFunction;
  if (!isStray(error) && !(typeWords[300].has(token.text) && near(2) === '=')) return undefined;
  const limit = functions.find(({ start }) => start > token.start)?.start ?? text.length;
  const stop = siblings(tokens, index - 1).find((at) => {
    const { start, lineStart, text: word } = tokens[at]!;
    return start >= limit || (lineStart && (word === '#' || qualifierWords[300].has(word)));
  });
  const range = span(token, tokens[(stop ?? tokens.length) - 1] ?? token);
  const strays = shader.problems.filter(isStray);
  if (!strays.some(({ start }) => range.start <= start && start < range.end)) return undefined;

  const code = reindented(shader, range, '  ');
  // Shadertoy's `main` is one that we supply.
  const entry = shader.globals.symbols.has('mainImage') ? 'mainImage' : 'main';
  const body = functions.find(({ name }) => name.name === entry)?.body;
  const edits = !body
    ? [{ ...range, text: `void main() {\n${code}\n}` }]
    : [
        body.start > range.start
          ? insertion(body.start + 1, `\n${code}`)
          : insertion(body.end - 1, `${code}\n`),
        removal(shader.text, range),
      ];
  const title = body ? `Move it into ${entry}()` : 'Put main() around it';
  return { range: token, message: syntax.outsideFunction, fix: { title, edits } };
};

/** Sound code in the wrong place. */
export const misplacements: Slip[] = [nestedFunction, outsideMain];
