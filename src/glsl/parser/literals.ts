import type { Expression } from '../ast.ts';
import { readNumber, type Token } from '../lexer.ts';
import { syntax } from '../messages/syntax.ts';
import { replacement } from '../reporter.ts';
import type { Cursor } from './cursor.ts';
import { literal } from './nodes.ts';

export function parseNumber(cursor: Cursor): Expression {
  const first = cursor.index;
  const token = cursor.advance();
  const number = readNumber(token.text);
  if (!number) {
    explainBadNumber(cursor, token);
    return cursor.node(first, { kind: 'invalid' });
  }
  const { type, value } = number;
  if (type !== 'float' && value >= 2 ** 32 && cursor.version === 300) {
    cursor.reporter.error(token, syntax.hugeInteger(token.text));
  } else if (type === 'float' && cursor.version === 100 && /f$/i.test(token.text)) {
    cursor.reporter.error(token, syntax.floatSuffix, replacement(token, token.text.slice(0, -1)));
  }
  return cursor.node(first, literal(type, value));
}

function explainBadNumber(cursor: Cursor, token: Token): void {
  const { text } = token;
  const [, digits, rest] = /^(\d*\.?\d*)(.*)$/.exec(text)!;
  if (/^\d+$/.test(text))
    cursor.fail(token, syntax.badOctal(text), replacement(token, `${Number(text)}`));
  else if (/^\d+f$/i.test(text))
    cursor.fail(token, syntax.suffixWithoutPoint(text), replacement(token, `${digits}.0`));
  else {
    const factor = digits!.includes('.') ? digits : `${digits}.0`;
    const product = /^[a-z_]/i.test(rest!) ? replacement(token, `${factor} * ${rest}`) : undefined;
    cursor.fail(token, syntax.badNumber(text), product);
  }
}
