import {
  type Call,
  type Expression,
  type Node,
  ungrouped,
  type Variables,
} from '../../glsl/ast.ts';
import type { CheckedShader } from '../../glsl/check.ts';
import { replacement } from '../../glsl/reporter.ts';
import { floatType } from '../../glsl/types.ts';
import { converting, spellNumber } from '../fixes/convert.ts';
import { codeOf } from '../fixes/edits.ts';
import type { Warning } from './explanation.ts';
import { say } from './messages.ts';

/** Code that compiles, and means the same everywhere, but surely not what its author meant. */
export function unmeant(shader: CheckedShader, node: Node): Warning | undefined {
  // A macro may have good reasons.
  if (shader.expanded[node.first]?.use) return undefined;
  switch (node.kind) {
    case 'if':
      return node.alternate ? undefined : emptyBody(shader, 'if', node.consequent);
    case 'for':
    case 'while':
      // Code golf does all its work in the header, so only a block that was left out tells.
      return shader.expanded[node.last + 1]!.text === '{'
        ? emptyBody(shader, node.kind, node.body)
        : undefined;
    case 'expression':
      return (
        node.expression &&
        (noEffect(shader, node.expression) ?? byteColour(shader, node.expression))
      );
    case 'variables':
      return hiddenOutput(shader, node);
    case 'call':
      return wholeDivision(shader, node);
    case 'group':
      return isBareList(shader, node.expression)
        ? { range: node, message: say.commaOperator }
        : undefined;
    default:
      return undefined;
  }
}

function emptyBody(shader: CheckedShader, keyword: string, body: Node): Warning | undefined {
  const isEmpty = body.kind === 'expression' && !body.expression;
  // After a macro that comes to nothing, the `;` is not next to the `)`.
  if (!isEmpty || shader.text.slice(shader.expanded[body.first - 1]!.end, body.start).trim())
    return undefined;
  return {
    range: body,
    message: say.emptyBody(keyword),
    fixes: [replacement(body, '', "Remove ';'")],
  };
}

/** `vec4 fragColor = …;` in a function, while the real output is never set. */
function hiddenOutput({ globals }: CheckedShader, node: Variables): Warning | undefined {
  const [only, second] = node.declarators;
  const output = only?.initialiser && !second && globals.symbols.get(only.name.name);
  if (
    !output ||
    output.kind !== 'variable' ||
    output.storage !== 'out' ||
    output.references.length > 0
  )
    return undefined;
  const fix = replacement(
    { start: node.start, end: only.start },
    '',
    `Remove '${node.type.name.name}'`,
  );
  return { range: only.name, message: say.hiddenOutput(output.name), fixes: [fix] };
}

function isPure(shader: CheckedShader, node: Expression): boolean {
  switch (node.kind) {
    case 'literal':
    case 'identifier':
      return true;
    case 'member':
      return isPure(shader, node.object);
    case 'group':
      return isPure(shader, node.expression);
    case 'binary':
      return isPure(shader, node.left) && isPure(shader, node.right);
    case 'call':
      return (
        !shader.bindings.get(node.callee)?.declaration &&
        node.callee.name !== 'modf' &&
        node.args.every((arg) => isPure(shader, arg))
      );
    default:
      return false;
  }
}

const isBareList = (shader: CheckedShader, node: Expression): boolean =>
  node.kind === 'binary' && node.operator === ',' && isPure(shader, node.left);

/** A name alone is let pass: that is how people mark it as used. */
function noEffect(shader: CheckedShader, node: Expression): Warning | undefined {
  if ((node.kind !== 'binary' && node.kind !== 'call') || !isPure(shader, node)) return undefined;
  if (node.kind === 'call' || node.operator !== '==') return { range: node, message: say.noEffect };
  const operator = shader.expanded[node.left.last + 1]!;
  return {
    range: operator,
    message: say.comparisonAsStatement,
    fixes: [replacement(operator, '=')],
  };
}

/** Elsewhere an int where a float is needed is an error, but a constructor converts it quietly. */
function wholeDivision(shader: CheckedShader, { callee, args }: Call): Warning | undefined {
  if (!/^(float|vec\d|mat\d)$/.test(callee.name)) return undefined;
  for (const node of args.map(ungrouped)) {
    if (node.kind !== 'binary' || node.operator !== '/') continue;
    const { left, right } = node;
    if (left.kind !== 'literal' || right.kind !== 'literal' || left.type !== 'int') continue;
    if (
      !(left.value % right.value) ||
      shader.expanded[left.first]!.site ||
      shader.expanded[right.first]!.site
    )
      continue;
    return {
      range: node,
      message: say.wholeDivision(codeOf(shader, node), Math.trunc(left.value / right.value)),
      fixes: [converting(shader, node, floatType)],
    };
  }
  return undefined;
}

/** `fragColor = vec4(255, 128, 0, 255);`. */
function byteColour(shader: CheckedShader, node: Expression): Warning | undefined {
  if (node.kind !== 'assignment' || node.operator !== '=' || node.left.kind !== 'identifier')
    return undefined;
  const { left, right } = node;
  const symbol = shader.bindings.get(left);
  const isOutput =
    symbol?.kind === 'variable' && symbol.storage === 'out' && shader.stage === 'fragment';
  if (!isOutput || right.kind !== 'call' || right.callee.name !== 'vec4') return undefined;
  const values = right.args.map((arg) => (arg.kind === 'literal' ? arg.value : NaN));
  if (Math.max(...values) !== 255) return undefined;
  const scaled = values.map((value, at) =>
    at === 3 && value <= 1 ? value : +(value / 255).toFixed(3),
  );
  const code = `vec4(${scaled.map((value) => spellNumber(value, 'float')).join(', ')})`;
  return { range: right, message: say.byteColour, fixes: [replacement(right, code)] };
}
