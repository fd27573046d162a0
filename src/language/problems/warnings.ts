import {
  type Call,
  hasQualifier,
  type Identifier,
  type Node,
  type Statement,
  walk,
} from '../../glsl/ast.ts';
import type { CheckedShader } from '../../glsl/check.ts';
import { componentOf } from '../../glsl/constants/values.ts';
import { limits } from '../../glsl/limits.ts';
import type { Fix } from '../../glsl/problem.ts';
import { constantValue, nodesAt } from '../../glsl/queries.ts';
import { insertion, replacement } from '../../glsl/reporter.ts';
import type { VariableSymbol } from '../../glsl/symbols.ts';
import { isNumeric, voidType } from '../../glsl/types.ts';
import { words } from '../../glsl/words.ts';
import { spellNumber } from '../fixes/convert.ts';
import { codeOf, isEditable } from '../fixes/edits.ts';
import type { Warning } from './explanation.ts';
import { say } from './messages.ts';
import { unmeant } from './unmeant.ts';

const holdsStatements = words('function block if for while do switch');

/** Code that compiles, but is a slip or has a result that the specification leaves to each GPU. */
export function warnings(shader: CheckedShader): Warning[] {
  const { symbols, declarations, types } = shader;
  // Each suspect costs a search of the tree.
  const suspects = symbols
    .filter((symbol) => symbol.kind === 'variable')
    .filter((symbol) => isReadFirst(shader, symbol));
  const found = suspects.slice(0, limits.problems).map((symbol) => readBeforeSet(shader, symbol));
  for (const symbol of symbols) {
    const body = symbol.kind === 'function' && symbol.type !== voidType && symbol.node!.body;
    if (body && completes(shader, body))
      found.push({ range: symbol.declaration!, message: say.mayNotReturn(symbol.name) });
  }
  const inspect = (node: Node): boolean => {
    const warning =
      unmeant(shader, node) ?? (node.kind === 'call' && undefinedArguments(shader, node));
    if (warning) found.push(warning);
    return holdsStatements.has(node.kind);
  };
  // The expressions are listed already, which is quicker than a walk of the whole tree.
  walk(declarations, inspect);
  for (const node of types.keys()) if (node.kind === 'call' || node.kind === 'group') inspect(node);
  return found.filter((warning) => warning !== undefined);
}

/** Only the very first use counts: whether some branch sets a variable is the author's business. */
function isReadFirst({ writes }: CheckedShader, symbol: VariableSymbol): boolean {
  const { node, storage, references } = symbol;
  const unset =
    node?.kind === 'declarator'
      ? storage === 'local' && !node.initialiser
      : hasQualifier(symbol, 'out');
  return unset && references.length > 0 && writes.get(references[0] as Identifier) !== 'write';
}

function readBeforeSet(shader: CheckedShader, symbol: VariableSymbol): Warning | undefined {
  const { node, type } = symbol;
  const references = symbol.references as Identifier[];
  const first = references[0]!;
  if (!isNumeric(type)) return undefined;
  const around = nodesAt(shader, first.start);
  // `c -= c` and `c *= 0.0` are how code golf says zero; the author knows.
  const update = around.findLast((outer) => outer.kind === 'assignment');
  if (update && /^(\w+)(-=\1\b|\*=0\.0*$)/.test(codeOf(shader, update).replaceAll(' ', '')))
    return undefined;
  const loop = around.findIndex(({ kind }) => kind === 'for' || kind === 'while' || kind === 'do');
  if (loop >= 0 && references.some((reference) => shader.writes.get(reference) === 'write')) {
    // A loop's step runs after its body, and a branch may wait for a later round.
    const waits = (outer: Node, index: number): boolean =>
      outer.kind === 'if' ||
      outer.kind === 'conditional' ||
      outer.kind === 'switch' ||
      (outer.kind === 'binary' && /&&|\|\|/.test(outer.operator)) ||
      (outer.kind === 'for' && outer.step === around[index + 1]);
    if (around.some((outer, index) => index >= loop && waits(outer, index))) return undefined;
  }
  const zero = type.base === 'bool' ? 'false' : spellNumber(0, type.base);
  const start = type.kind === 'scalar' ? zero : `${type.name}(${zero})`;
  const fixes =
    node!.kind === 'declarator' && isEditable(shader, node!)
      ? [insertion(node!.end, ` = ${start}`, `Start it at ${start}`)]
      : [];
  return { range: first, message: say.readBeforeSet(symbol.name), fixes };
}

/** Whether control can run off the end of a statement. */
function completes(shader: CheckedShader, node: Statement): boolean {
  switch (node.kind) {
    case 'return':
    case 'jump':
      return false;
    case 'block':
      return node.statements.every((statement) => completes(shader, statement));
    case 'if':
      return (
        !node.alternate || completes(shader, node.consequent) || completes(shader, node.alternate)
      );
    case 'switch': {
      const { statements } = node.body;
      const last = statements.slice(statements.findLastIndex(({ kind }) => kind === 'case'));
      const hasDefault = statements.some(
        (statement) => statement.kind === 'case' && !statement.value,
      );
      return (
        !hasDefault || breaks(node.body) || last.every((statement) => completes(shader, statement))
      );
    }
    case 'for':
    case 'while':
    case 'do': {
      const { condition, body } = node;
      const endless =
        !condition ||
        (condition.kind !== 'variables' && constantValue(shader, condition)?.components[0] === 1);
      return breaks(body) || (!endless && (node.kind !== 'do' || completes(shader, body)));
    }
    default:
      return true;
  }
}

function breaks(body: Statement): boolean {
  let found = false;
  walk(body, (node) => {
    found ||= node.kind === 'jump' && node.keyword === 'break';
    return node.kind === 'block' || node.kind === 'if';
  });
  return found;
}

function undefinedArguments(shader: CheckedShader, call: Call): Warning | undefined {
  const { name } = call.callee;
  if ((name !== 'pow' && name !== 'smoothstep') || shader.bindings.get(call.callee)?.declaration)
    return undefined;
  const first = constantValue(shader, call.args[0]!);
  if (name === 'pow')
    return first?.components.some((x) => x < 0)
      ? { range: call.args[0]!, message: say.negativePow }
      : undefined;
  const second = first && constantValue(shader, call.args[1]!);
  if (!second) return undefined;
  const gaps = first.components.map((edge, index) => componentOf(second, index) - edge);
  if (!gaps.some((gap) => gap <= 0)) return undefined;
  return {
    range: call,
    message: say.reversedSmoothstep,
    fixes: gaps.every((gap) => gap < 0) ? [mirroring(shader, call)] : [],
  };
}

function mirroring(shader: CheckedShader, call: Call): Fix | undefined {
  if (!isEditable(shader, call) || !call.args.every((arg) => isEditable(shader, arg)))
    return undefined;
  const [from, to, x] = call.args.map((arg) => codeOf(shader, arg));
  const mirrored = `1.0 - smoothstep(${to}, ${from}, ${x})`;
  const [before, after] = [
    shader.expanded[call.first - 1]!.text,
    shader.expanded[call.last + 1]!.text,
  ];
  const standsAlone = ['=', '(', ',', 'return'].includes(before) && [';', ')', ','].includes(after);
  return replacement(
    call,
    standsAlone ? mirrored : `(${mirrored})`,
    'Swap the edges and subtract from 1.0',
  );
}
