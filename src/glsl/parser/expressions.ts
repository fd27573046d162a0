import { type ArraySize, children, type Expression, type Name, type Node } from '../ast.ts';
import { limits } from '../limits.ts';
import { syntax } from '../messages/syntax.ts';
import { assignmentOperators, precedence, scalarPrefixes } from '../operators.ts';
import { replacement } from '../reporter.ts';
import { statementWords, typeWords } from '../words.ts';
import { type Cursor, siteOf } from './cursor.ts';
import { parseNumber } from './literals.ts';
import { afterBrackets, startsDeclaration } from './lookahead.ts';
import { binary, call, literal, named } from './nodes.ts';
import { close, explainStray, skipBrackets } from './recovery.ts';

/** An expression, with commas. */
export function parseSequence(cursor: Cursor): Expression {
  const first = cursor.index;
  let left = parseAssignment(cursor);
  while (cursor.take(',')) {
    left = cursor.node(first, binary(',', left, parseAssignment(cursor)));
  }
  return left.kind === 'binary' && left.operator === ',' ? bounded(cursor, left) : left;
}

export function parseAssignment(cursor: Cursor): Expression {
  cursor.enter();
  const first = cursor.index;
  let left = parseBinary(cursor, 1);
  if (cursor.take('?')) {
    const whenTrue = parseSequence(cursor);
    cursor.expect(':');
    const whenFalse = parseAssignment(cursor);
    left = cursor.node(first, { kind: 'conditional', condition: left, whenTrue, whenFalse });
  } else if (assignmentOperators.has(cursor.token.text)) {
    const operator = cursor.advance().text;
    left = cursor.node(first, {
      kind: 'assignment',
      operator,
      left,
      right: parseAssignment(cursor),
    });
  }
  cursor.leave();
  return bounded(cursor, left);
}

/** Chains are read in a loop but make deep trees, which would overflow whatever walks them. */
function bounded(cursor: Cursor, expression: Expression): Expression {
  if (expression.last - expression.first < limits.operatorChain) return expression;
  let level: Node[] = [expression];
  for (let height = 0; level.length > 0; height++) {
    if (height > limits.operatorChain) cursor.reporter.stop(expression, syntax.operatorChain);
    level = level.flatMap(children);
  }
  return expression;
}

function parseBinary(cursor: Cursor, lowest: number): Expression {
  const first = cursor.index;
  let left = parseUnary(cursor);
  for (;;) {
    const operator = cursor.token.text;
    const level = precedence.get(operator) ?? 0;
    if (level < lowest) return left;
    cursor.advance();
    cursor.enter();
    left = cursor.node(first, binary(operator, left, parseBinary(cursor, level + 1)));
    cursor.leave();
  }
}

function parseUnary(cursor: Cursor): Expression {
  const { kind, text: operator } = cursor.token;
  if (kind !== 'punctuator') return parsePostfix(cursor);
  const updates = operator === '++' || operator === '--';
  if (!updates && !scalarPrefixes.has(operator)) return parsePostfix(cursor);
  const first = cursor.index;
  cursor.advance();
  cursor.enter();
  const operand = parseUnary(cursor);
  cursor.leave();
  return updates
    ? cursor.node(first, { kind: 'update', operator, operand, prefix: true })
    : cursor.node(first, { kind: 'unary', operator, operand });
}

function parsePostfix(cursor: Cursor): Expression {
  const first = cursor.index;
  let object = parsePrimary(cursor);
  for (;;) {
    const { text } = cursor.token;
    if (text === '.') {
      cursor.advance();
      const name = parseMemberName(cursor);
      object = cursor.at('(')
        ? cursor.node(first, { kind: 'method', object, name, args: parseArguments(cursor) })
        : cursor.node(first, { kind: 'member', object, name });
    } else if (text === '[') {
      const open = cursor.advance();
      const index = parseSequence(cursor);
      close(cursor, open, ']');
      object = cursor.node(first, { kind: 'index', object, index });
    } else if (text === '++' || text === '--') {
      cursor.advance();
      object = cursor.node(first, {
        kind: 'update',
        operator: text,
        operand: object,
        prefix: false,
      });
    } else return object;
  }
}

/** While `uv.` is being typed, the next line's first word is not its member. */
function parseMemberName(cursor: Cursor): Name {
  const what = 'a component or a field';
  if (!cursor.token.lineStart || !startsDeclaration(cursor)) return cursor.name(what);
  cursor.unexpected(what);
  return cursor.node(cursor.index, named('name', ''));
}

function parsePrimary(cursor: Cursor): Expression {
  const first = cursor.index;
  const { kind, text } = cursor.token;
  if (kind === 'number') return parseNumber(cursor);
  if (text === '(') return parseGroup(cursor);
  const next = cursor.peek(1);
  const startsStatement =
    statementWords.has(text) ||
    (next.kind === 'identifier' && typeWords[cursor.version].has(text) && cursor.onNewLine);
  if (kind !== 'identifier' || startsStatement) return parseMissing(cursor);
  cursor.advance();
  if (text === 'true' || text === 'false')
    return cursor.node(first, literal('bool', +(text === 'true')));
  if (
    next.text !== '(' &&
    (next.text !== '[' || cursor.peek(afterBrackets(cursor, 0)).text !== '(')
  ) {
    return cursor.node(first, named('identifier', text));
  }
  const callee = cursor.node(first, named('name', text));
  const sizes = parseArraySizes(cursor);
  return cursor.node(first, call(callee, sizes, parseArguments(cursor)));
}

function parseGroup(cursor: Cursor): Expression {
  const first = cursor.index;
  const open = cursor.advance();
  const type = cursor.token.text;
  if (cursor.peek(1).text === ')' && typeWords[cursor.version].has(type)) {
    cursor.advance();
    const cast = { start: siteOf(open).start, end: siteOf(cursor.advance()).end };
    const { recovering } = cursor;
    cursor.recovering = true;
    cursor.enter();
    const { start, end } = parseUnary(cursor);
    cursor.leave();
    cursor.recovering = recovering;
    const fix = replacement(
      { start: cast.start, end },
      `${type}(${cursor.text.slice(start, end)})`,
    );
    cursor.fail(cast, syntax.cast(type), open.use ? undefined : fix);
    return cursor.node(first, { kind: 'invalid' });
  }
  const expression = parseSequence(cursor);
  close(cursor, open, ')');
  return cursor.node(first, { kind: 'group', expression });
}

function parseMissing(cursor: Cursor): Expression {
  const first = cursor.index;
  const { previous, token } = cursor;
  if (token.text === '{' && previous.text === '=') {
    cursor.fail(siteOf(token), syntax.braceList);
    skipBrackets(cursor);
  } else if (!explainStray(cursor)) {
    const dangling = previous.kind === 'punctuator' && !';{})'.includes(previous.text);
    if (dangling) cursor.fail(siteOf(previous), syntax.missingValue(previous.text));
    else
      cursor.fail(siteOf(cursor.atEnd ? previous : token), syntax.expected('a value', token.text));
  }
  if (token.kind === 'invalid') cursor.advance();
  return cursor.node(first, { kind: 'invalid' });
}

function parseArguments(cursor: Cursor): Expression[] {
  const open = cursor.token;
  const args: Expression[] = [];
  if (!cursor.expect('(')) return args;
  if (cursor.at('void') && cursor.peek(1).text === ')') cursor.advance();
  if (!cursor.at(')')) {
    do args.push(parseAssignment(cursor));
    while (cursor.take(','));
  }
  close(cursor, open, ')');
  // An array that has grown keeps spare room, and a copy has none.
  return args.slice();
}

export function parseArraySizes(cursor: Cursor): ArraySize[] {
  const sizes: ArraySize[] = [];
  while (cursor.at('[')) {
    const first = cursor.index;
    const open = cursor.advance();
    const size = cursor.at(']') ? undefined : parseAssignment(cursor);
    close(cursor, open, ']');
    sizes.push(cursor.node(first, { kind: 'arraySize', size }));
  }
  return sizes;
}
