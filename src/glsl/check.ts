import type { Expression, Identifier, Name } from './ast.ts';
import { checkCallGraph } from './checker/call-graph.ts';
import { Context } from './checker/context.ts';
import type { Finding } from './checker/findings.ts';
import { checkFunction } from './checker/functions.ts';
import { checkOutputs } from './checker/interface.ts';
import { checkStatement } from './checker/statements.ts';
import type { ParsedShader } from './parse.ts';
import type { Range } from './problem.ts';
import type { GlslSymbol, Scope, StructSymbol } from './symbols.ts';
import type { Type } from './types.ts';

/** A parsed shader with its meaning. `queries.ts` answers questions by offset. */
export interface CheckedShader extends ParsedShader {
  /** A faulty expression has `unknownType`; one where none is allowed may be absent. */
  types: ReadonlyMap<Expression, Type>;
  /** What each name means, in declarations as in uses. Built-in types and swizzles have no symbol. */
  bindings: ReadonlyMap<Name | Identifier, GlslSymbol>;
  /** All that the shader declares, in order. */
  symbols: readonly GlslSymbol[];
  /** The declaration of each struct type. */
  structs: ReadonlyMap<Type, StructSymbol>;
  /** The variables that are assigned to, wholly or in part. An `update` also reads. */
  writes: ReadonlyMap<Identifier, 'write' | 'update'>;
  invariants: ReadonlySet<GlslSymbol>;
  globals: Scope;
  /** The errors beyond syntax, which `language/problems` puts into words. */
  findings: readonly Finding[];
  /** The first float that relies on the precision that we supply. */
  suppliedPrecision: Range | undefined;
}

export const isDamaged = ({ damaged }: ParsedShader, offset: number): boolean =>
  damaged.some(({ start, end }) => start <= offset && offset < end);

/** Where the parser had to guess, the checker only trips over the guess. */
export const soundFindings = (shader: CheckedShader): Finding[] =>
  shader.findings.filter(({ start }) => !isDamaged(shader, start));

export function checkShader(shader: ParsedShader): CheckedShader {
  const context = new Context(shader);
  for (const declaration of shader.declarations) {
    if (declaration.kind === 'function') checkFunction(context, declaration);
    else checkStatement(context, declaration);
  }
  checkOutputs(context);
  if (!shader.truncated) checkCallGraph(context);
  const main = context.globals.symbols.get('main');
  const hasMain = main?.kind === 'function' && main.overloads.some(({ node }) => node?.body);
  if (!hasMain && shader.problems.length === 0) {
    const last =
      shader.declarations.findLast((node) => node.kind === 'function')?.name ??
      shader.declarations.at(-1);
    context.findings.push({ kind: 'main', start: last?.start ?? 0, end: last?.end ?? 0 });
  }
  const { types, bindings, symbols, structs, writes, invariants, globals, findings } = context;
  const meaning = { types, bindings, symbols, structs, writes, invariants, globals, findings };
  return { ...shader, ...meaning, suppliedPrecision: context.suppliedPrecision };
}
