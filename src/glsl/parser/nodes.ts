import type { ArraySize, Binary, Call, Expression, Literal, Name, Span } from '../ast.ts';

// The commonest nodes are made with room for the span that `Cursor.node` fills in. Fields that are
// added later go into a second object, and a long shader then spends its time collecting garbage.

export function named<Kind extends 'name' | 'identifier'>(
  kind: Kind,
  name: string,
): Span & { kind: Kind; name: string } {
  return { kind, name, start: 0, end: 0, first: 0, last: 0 };
}

export function literal(type: Literal['type'], value: number): Literal {
  return { kind: 'literal', type, value, start: 0, end: 0, first: 0, last: 0 };
}

export function binary(operator: string, left: Expression, right: Expression): Binary {
  return { kind: 'binary', operator, left, right, start: 0, end: 0, first: 0, last: 0 };
}

export function call(callee: Name, sizes: ArraySize[], args: Expression[]): Call {
  return { kind: 'call', callee, sizes, args, start: 0, end: 0, first: 0, last: 0 };
}
