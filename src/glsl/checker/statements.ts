import type { Case, Expression, Jump, Loop, Return, Statement, Switch, Variables } from '../ast.ts';
import { rules } from '../messages/rules.ts';
import { lookUp } from '../symbols.ts';
import { boolType, intType, isInteger, type Type, unknownType, voidType } from '../types.ts';
import { constantValue, nonConstantPart } from './constness.ts';
import type { Context } from './context.ts';
import { checkCondition, checkExpression, expectType } from './expressions.ts';
import { checkQualification } from './interface.ts';
import { checkLoopForm } from './loops.ts';
import { checkPrecision, checkUniformBlock, checkVariables } from './variables.ts';

export function checkStatement(context: Context, node: Statement): void {
  switch (node.kind) {
    case 'variables':
      return checkVariables(context, node);
    case 'expression':
      // A struct's name alone is a declaration of nothing.
      if (
        node.expression?.kind === 'identifier' &&
        lookUp(context.scope, node.expression.name)?.kind === 'struct'
      )
        return;
      if (node.expression) checkExpression(context, node.expression);
      return;
    case 'block':
      return checkScoped(context, node);
    case 'if':
      checkCondition(context, node.condition);
      checkScoped(context, node.consequent);
      return node.alternate && checkScoped(context, node.alternate);
    case 'for':
    case 'while':
    case 'do':
      return context.within(node, () => checkLoop(context, node));
    case 'switch':
      return context.within(node.body, () => checkSwitch(context, node));
    case 'case':
      return context.error(node, rules.labelOutsideSwitch);
    case 'return':
      return checkReturn(context, node);
    case 'jump':
      return checkJump(context, node);
    case 'precision':
      return checkPrecision(context, node);
    case 'uniformBlock':
      return checkUniformBlock(context, node);
    case 'qualification':
      return checkQualification(context, node);
    case 'function':
      return context.error(node.name, rules.localFunction);
  }
}

/** Checks a body in the scope of what owns it, as loops and functions do. */
export function checkBody(context: Context, body: Statement): void {
  if (body.kind !== 'block') return checkStatement(context, body);
  for (const statement of body.statements) checkStatement(context, statement);
}

function checkScoped(context: Context, body: Statement): void {
  if (body.kind === 'block' || body.kind === 'variables')
    context.within(body, () => checkBody(context, body));
  else checkStatement(context, body);
}

function checkLoopCondition(context: Context, condition: Expression | Variables): void {
  if (condition.kind !== 'variables') return checkCondition(context, condition);
  checkVariables(context, condition);
  const { initialiser } = condition.declarators[0]!;
  // `a b = c` with a variable `a` is no declaration, and was passed over.
  if (initialiser && context.types.has(initialiser)) expectType(context, initialiser, boolType);
}

function checkLoop(context: Context, node: Loop): void {
  if (node.kind === 'for') checkStatement(context, node.init);
  else if (context.restricted) context.error(context.spelled(node), rules.onlyFor);
  if (node.kind !== 'do' && node.condition) checkLoopCondition(context, node.condition);
  if (node.kind === 'for' && node.step) checkExpression(context, node.step);
  const counter =
    node.kind === 'for' && context.restricted ? checkLoopForm(context, node) : undefined;
  if (counter) context.counters.add(counter);
  context.loops++;
  if (node.kind === 'do') checkScoped(context, node.body);
  else checkBody(context, node.body);
  context.loops--;
  if (counter) context.counters.delete(counter);
  if (node.kind === 'do') checkCondition(context, node.condition);
}

function checkSwitch(context: Context, node: Switch): void {
  context.needs300(context.spelled(node), "'switch'");
  let type = checkExpression(context, node.selector);
  if (type.kind !== 'scalar' || !isInteger(type)) {
    expectType(context, node.selector, intType, 'A switch needs');
    type = unknownType;
  }
  const { statements } = node.body;
  const [first, last] = [statements[0], statements.at(-1)];
  if (first && first.kind !== 'case') context.error(first, rules.beforeFirstLabel);
  if (last?.kind === 'case') context.error(last, rules.emptyLastLabel);
  const labels = new Set<number | 'default'>();
  context.switches++;
  for (const statement of statements) {
    if (statement.kind !== 'case') {
      checkStatement(context, statement);
      continue;
    }
    const label = labelOf(context, statement, type);
    if (label === undefined) continue;
    if (labels.has(label)) context.error(statement, rules.repeatedLabel);
    labels.add(label);
  }
  context.switches--;
}

function labelOf(context: Context, { value }: Case, type: Type): number | 'default' | undefined {
  if (!value) return 'default';
  checkExpression(context, value);
  const culprit = nonConstantPart(context, value);
  if (culprit) context.error(value, rules.needsConstant('A case label', culprit));
  return !culprit && expectType(context, value, type, 'The switch is on')
    ? constantValue(context, value)?.components[0]
    : undefined;
}

function checkReturn(context: Context, node: Return): void {
  const { name, type } = context.function!;
  context.returned = true;
  if (!node.value) {
    if (type !== voidType && type !== unknownType)
      context.error(node, rules.returnsNothing(name, type));
    return;
  }
  const given = checkExpression(context, node.value);
  if (type === voidType) context.error(node.value, rules.returnsSomething(name));
  else if (given !== type) expectType(context, node.value, type, `'${name}' returns`);
}

function checkJump(context: Context, node: Jump): void {
  if (node.keyword === 'discard') {
    if (context.shader.stage === 'vertex') context.error(node, rules.discardInVertex);
  } else if (context.loops === 0 && (node.keyword === 'continue' || context.switches === 0)) {
    context.error(node, rules.outsideLoop(node.keyword));
  }
}
