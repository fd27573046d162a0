import { suppliedUniform } from '../../../dialects/supplied.ts';
import type { CheckedShader } from '../../../glsl/check.ts';
import type { Fix } from '../../../glsl/problem.ts';
import { nodesAt, visibleAt } from '../../../glsl/queries.ts';
import { insertion } from '../../../glsl/reporter.ts';
import { isNumeric } from '../../../glsl/types.ts';
import { typeWords } from '../../../glsl/words.ts';
import { own } from '../../../plan/addition.ts';
import { isEditable, renaming } from '../../fixes/edits.ts';
import { closest } from '../../fixes/spelling.ts';
import type { Explanation } from '../explanation.ts';
import { say } from '../messages.ts';
import { type Case, isBuiltIn } from './case.ts';

/** For `d = length(uv);`, which declares `d` in other languages. */
function declaringInPlace(shader: CheckedShader, at: number): Fix | undefined {
  const statement = nodesAt(shader, at).findLast((node) => node.kind === 'expression');
  const node = statement?.expression;
  if (
    node?.kind !== 'assignment' ||
    node.operator !== '=' ||
    node.start !== at ||
    node.left.kind !== 'identifier'
  )
    return undefined;
  const type = shader.types.get(node.right)!;
  return isNumeric(type) && isEditable(shader, node)
    ? insertion(at, `${type.name} `, `Declare it as ${type.name}`)
    : undefined;
}

/** A name that we supply is no typo, so the unused declaration that resembles it is one. */
export function misspeltDeclaration({ shader, name, role, at }: Case): Explanation | undefined {
  if (role !== 'variable' || !suppliedUniform(name)) return undefined;
  const unused = visibleAt(shader, at).filter(
    (symbol) =>
      symbol.kind === role &&
      symbol.declaration &&
      symbol.references.length === 0 &&
      !symbol.name.startsWith(own) &&
      !suppliedUniform(symbol.name),
  );
  const written = closest(
    name,
    unused.map((symbol) => symbol.name),
  );
  const range = unused.find((symbol) => symbol.name === written)?.declaration;
  return (
    range && {
      range,
      message: say.misspeltDeclaration(range.name, name),
      fixes: [renaming(shader, [range], name)],
    }
  );
}

/** `uvx` for `uv.x`. */
export function missingDot({ shader, name, role, at, mentions }: Case): Explanation | undefined {
  const vector =
    role === 'variable' &&
    visibleAt(shader, at).find(
      ({ kind, type, name: stem }) =>
        kind === 'variable' &&
        type.kind === 'vector' &&
        name.startsWith(stem) &&
        new RegExp(`^([${'xyzw'.slice(0, type.size)}]{1,4}|rgba?)$`).test(name.slice(stem.length)),
    );
  if (!vector || declaringInPlace(shader, at)) return undefined;
  const meant = `${vector.name}.${name.slice(vector.name.length)}`;
  return {
    message: say.undeclared(name, role) + say.didYouMean(meant),
    fixes: [renaming(shader, mentions, meant)],
  };
}

export function misspelt({ shader, name, role, at, mentions }: Case): Explanation {
  const kinds = { variable: ['variable'], function: ['function', 'struct'], type: ['struct'] }[
    role
  ];
  const names = [
    ...visibleAt(shader, at)
      .filter(({ kind }) => kinds.includes(kind))
      .map((symbol) => symbol.name),
    ...shader.macros
      .filter(({ start, parameters }) => start < at && (!parameters || role === 'function'))
      .map((macro) => macro.name.text),
    ...(role === 'variable'
      ? ['true', 'false', 'return', 'break', 'continue', 'discard']
      : typeWords[shader.version]),
  ];
  // `ma2(…)` is as near to `max` as to `mat2`, but for its digit.
  const meant =
    closest(name, /\d$/.test(name) ? names.filter((other) => /\d/.test(other)) : []) ??
    closest(name, names);
  const message = say.undeclared(name, role);
  const declaration = declaringInPlace(shader, at);
  if (!meant)
    return declaration
      ? { message: message + say.needsDeclaring, fixes: [declaration] }
      : { message };
  // A local of that name need not exist in other functions.
  const end =
    shader.globals.symbols.has(meant) || isBuiltIn(shader, meant)
      ? Infinity
      : (nodesAt(shader, at)[0]?.end ?? Infinity);
  return {
    message: message + say.didYouMean(meant),
    fixes: [
      renaming(
        shader,
        mentions.filter(({ start }) => start < end),
        meant,
      ),
      declaration,
    ],
  };
}
