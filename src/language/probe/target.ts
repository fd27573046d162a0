import { type Node, walk } from '../../glsl/ast.ts';
import type { CheckedShader } from '../../glsl/check.ts';
import type { Range } from '../../glsl/problem.ts';
import { nodesAt } from '../../glsl/queries.ts';
import type { Type } from '../../glsl/types.ts';
import { fail, type Failure, ok, type Result } from '../../sketch/result.ts';
import { rangeAt, rangeOf, wordAt } from '../caret.ts';

/** What a selection or a caret asks to see. */
export interface Target extends Range {
  /** Set for the name in a declaration, which is no expression. The nodes end with that name. */
  declared?: { type: Type; path: Node[] };
}

const nothingThere = fail('Select an expression, or put the caret on a variable, to probe it.');

export function targetOf(shader: CheckedShader, selection: Range): Result<Target> {
  const { tokens, expanded, inactive, text } = shader;
  if (rangeAt(inactive, selection.start))
    return fail('This code is in a branch of #if that is skipped, so it never runs.');
  const touched = tokens.filter(({ start, end }) => end > selection.start && start < selection.end);
  if (touched.at(-1)?.text === ';') touched.pop();
  const caret = selection.start;
  const token =
    touched[0] ?? wordAt(tokens, caret) ?? rangeAt(tokens, caret) ?? rangeAt(tokens, caret - 1);
  if (!token) return nothingThere;

  const path = nodesOver(shader, token);
  const [parent, node] = [path.at(-2), path.at(-1)];
  const declared = (names: Node[]): Result<Target> => {
    const name = names.at(-1)!;
    const symbol = name.kind === 'name' ? shader.bindings.get(name) : undefined;
    if (symbol?.kind !== 'variable') return nothingThere;
    return ok({ ...rangeOf(name), declared: { type: symbol.type, path: names } });
  };
  if (touched.length > 1) {
    // A whole declaration stands for what it declares.
    const at = path.findLastIndex(({ kind }) => kind === 'variables' || kind === 'declarator');
    const whole = path[at];
    const one = whole?.kind === 'variables' ? whole.declarators[0] : whole;
    if (one?.kind === 'declarator' && token.start <= one.start)
      return declared([...path.slice(0, at + 1), one.name]);
    return ok({ start: token.start, end: touched.at(-1)!.end });
  }

  const use = expanded
    .flatMap(({ site, use }) => [site, use])
    .find((range) => range?.start === token.start);
  if (use) return ok(rangeOf(use));
  if (!node || node.start > token.start || rangeAt(shader.macros, token.start))
    return ok(rangeOf(token));
  if (node.kind !== 'name')
    return shader.types.has(node as never) ? ok(rangeOf(node)) : nothingThere;
  const word = text.slice(token.start, token.end);
  if (parent?.kind === 'type')
    return fail(`'${word}' is a type, so it has no value. Probe a variable of that type.`);
  if (parent?.kind === 'function')
    return fail(
      `'${word}' is a function, so it has no value here. Probe a call of it, or an expression inside it.`,
    );
  return parent?.kind === 'declarator' || parent?.kind === 'parameter'
    ? declared(path)
    : ok(rangeOf(parent!));
}

/** Goes by tokens, since every statement that a macro spells has the whole use as its range. */
function nodesOver(shader: CheckedShader, { start }: Range): Node[] {
  const at = shader.expanded.findIndex((token) => token.start === start);
  if (at < 0 || rangeAt(shader.macros, start)) return nodesAt(shader, start);
  const path: Node[] = [];
  walk(shader.declarations, (node) => node.first <= at && at <= node.last && path.push(node) > 0);
  return path;
}

/** Why a value of this type cannot be shown, if it cannot. */
export function refuseType(type: Type, code: string): Failure | undefined {
  switch (type.kind) {
    case 'sampler':
      return fail(
        `'${code}' is a sampler, which has no value of its own. Probe a call that reads it.`,
      );
    case 'struct':
      return fail(`'${code}' is a struct. Probe one of its fields.`);
    case 'array':
      return fail(`'${code}' is an array. Probe one of its elements.`);
    case 'void':
      return fail(`'${code}' returns nothing, so it has no value.`);
    case 'unknown':
      return fail(`'${code}' is not a whole expression.`);
    default:
      return undefined;
  }
}
