import type {
  Declaration,
  Declarator,
  FunctionDeclaration,
  LayoutEntry,
  Name,
  Parameter,
  Precision,
  Qualifier,
  TypeSpecifier,
  UniformBlock,
  Variables,
} from '../ast.ts';
import { syntax } from '../messages/syntax.ts';
import { replacement } from '../reporter.ts';
import { precisionWords, typeWords } from '../words.ts';
import { type Cursor, siteOf } from './cursor.ts';
import { parseArraySizes, parseAssignment } from './expressions.ts';
import { atFunctionName, atQualifier, startsFunction } from './lookahead.ts';
import { named } from './nodes.ts';
import { close, endStatement } from './recovery.ts';

/** Reads a declaration. A function is read up to its body, which is the caller's to read. */
export function parseDeclaration(cursor: Cursor): Declaration {
  const first = cursor.index;
  if (cursor.at('precision')) return parsePrecision(cursor);
  const qualifiers = parseQualifiers(cursor);
  const last = qualifiers.at(-1)?.name;
  if (last) {
    const next = cursor.peek(1).text;
    if (next === '{' && !cursor.at('struct')) return parseUniformBlock(cursor, first, qualifiers);
    if (cursor.at(';') || (last === 'invariant' && (next === ';' || next === ','))) {
      const names: Name[] = [];
      if (!cursor.at(';')) {
        do names.push(cursor.name());
        while (cursor.take(','));
      }
      endStatement(cursor, first);
      return cursor.node(first, { kind: 'qualification', qualifiers, names });
    }
  }
  const { token } = cursor;
  if (last && cursor.peek(1).text === '=' && !typeWords[cursor.version].has(token.text)) {
    cursor.fail(siteOf(token), syntax.needsType(token.text));
    return parseVariables(cursor, first, qualifiers, missingType(cursor));
  }
  const type = parseType(cursor);
  if (atFunctionName(cursor) && !(type.members && cursor.onNewLine)) {
    return parseFunctionHeader(cursor, first, qualifiers, type);
  }
  return parseVariables(cursor, first, qualifiers, type);
}

function parseVariables(
  cursor: Cursor,
  first: number,
  qualifiers: Qualifier[],
  type: TypeSpecifier,
): Variables {
  const declarators: Declarator[] = [];
  // After a struct that lacks its `;`, the next declaration is not a variable of that struct.
  const endsEarly =
    type.members && (cursor.token.kind !== 'identifier' || cursor.peek(1).kind === 'identifier');
  if (!cursor.at(';') && !endsEarly) {
    if (!cursor.at(',')) declarators.push(parseDeclarator(cursor));
    if (cursor.at('(') && !declarators[0]?.initialiser) {
      cursor.fail(
        siteOf(cursor.previous),
        syntax.missing('='),
        cursor.insertion(` = ${type.name.name}`),
      );
    }
    while (
      cursor.take(',') ||
      missingComma(cursor, cursor.peek(1).text === '=' && !cursor.onNewLine)
    ) {
      const { token } = cursor;
      const comma = cursor.previous;
      if (token.kind === 'number' && !token.spaced && !comma.use)
        cursor.fail(comma, syntax.decimalComma, replacement(comma, '.'));
      if (cursor.peek(1).kind === 'identifier' && typeWords[cursor.version].has(token.text)) {
        cursor.reporter.error(siteOf(comma), syntax.expected("';'", ','), replacement(comma, ';'));
        return cursor.node(first, { kind: 'variables', qualifiers, type, declarators });
      }
      declarators.push(parseDeclarator(cursor));
    }
  }
  endStatement(cursor, first);
  return cursor.node(first, { kind: 'variables', qualifiers, type, declarators });
}

export function parseDeclarator(cursor: Cursor): Declarator {
  const first = cursor.index;
  const name = cursor.name();
  const sizes = parseArraySizes(cursor);
  const initialiser = cursor.take('=') ? parseAssignment(cursor) : undefined;
  return cursor.node(first, { kind: 'declarator', name, sizes, initialiser });
}

export function parseQualifiers(cursor: Cursor): Qualifier[] {
  const qualifiers: Qualifier[] = [];
  while (atQualifier(cursor)) {
    const first = cursor.index;
    const name = cursor.advance().text;
    const entries = name === 'layout' ? parseLayout(cursor) : [];
    qualifiers.push(cursor.node(first, { kind: 'qualifier', name, entries }));
  }
  return qualifiers;
}

function parseLayout(cursor: Cursor): LayoutEntry[] {
  const open = cursor.advance();
  const entries: LayoutEntry[] = [];
  do {
    const first = cursor.index;
    const { name } = cursor.name();
    const value = cursor.take('=') ? parseAssignment(cursor) : undefined;
    entries.push(cursor.node(first, { kind: 'layoutEntry', name, value }));
  } while (cursor.take(','));
  close(cursor, open, ')');
  return entries;
}

export function parseType(cursor: Cursor): TypeSpecifier {
  const first = cursor.index;
  const isStruct = cursor.take('struct');
  const name =
    isStruct && cursor.at('{')
      ? cursor.node(cursor.index, named('name', ''))
      : cursor.name(isStruct ? 'a name' : 'a type');
  const members = isStruct ? parseMembers(cursor) : undefined;
  return cursor.node(first, { kind: 'type', name, members, sizes: parseArraySizes(cursor) });
}

export function missingType(cursor: Cursor): TypeSpecifier {
  const name = cursor.node(cursor.index, named('name', ''));
  return cursor.node(cursor.index, { kind: 'type', name, members: undefined, sizes: [] });
}

function parseMembers(cursor: Cursor): Variables[] {
  const members: Variables[] = [];
  if (!cursor.expect('{')) return members;
  cursor.enter();
  while (cursor.token.kind === 'identifier' && !startsFunction(cursor)) {
    const first = cursor.index;
    members.push(parseVariables(cursor, first, parseQualifiers(cursor), parseType(cursor)));
    if (cursor.index === first) break;
  }
  cursor.leave();
  cursor.expect('}');
  return members;
}

function parseUniformBlock(cursor: Cursor, first: number, qualifiers: Qualifier[]): UniformBlock {
  const name = cursor.name();
  const members = parseMembers(cursor);
  const named = cursor.token.kind === 'identifier' && cursor.peek(1).kind !== 'identifier';
  const instance = named ? parseDeclarator(cursor) : undefined;
  endStatement(cursor, first);
  return cursor.node(first, { kind: 'uniformBlock', qualifiers, name, members, instance });
}

function parsePrecision(cursor: Cursor): Precision {
  const first = cursor.index;
  cursor.advance();
  let precision = 'highp';
  if (precisionWords.has(cursor.token.text)) precision = cursor.advance().text;
  else {
    cursor.unexpected('lowp, mediump or highp');
    if (cursor.peek(1).kind === 'identifier' && !cursor.peek(1).lineStart) cursor.advance();
  }
  const type = parseType(cursor);
  endStatement(cursor, first);
  return cursor.node(first, { kind: 'precision', precision, type });
}

export function parseFunctionHeader(
  cursor: Cursor,
  first: number,
  qualifiers: Qualifier[],
  type: TypeSpecifier,
): FunctionDeclaration {
  const name = cursor.name();
  const open = cursor.token;
  if (cursor.at('{'))
    cursor.fail(siteOf(cursor.previous), syntax.missing('()'), cursor.insertion('()'));
  else cursor.expect('(');
  const parameters: Parameter[] = [];
  if (cursor.at('void') && cursor.peek(1).text === ')') cursor.advance();
  if (!cursor.at(')') && !cursor.at('{')) {
    do parameters.push(parseParameter(cursor));
    while (cursor.take(',') || missingComma(cursor, cursor.peek(1).kind === 'identifier'));
  }
  close(cursor, open, ')');
  return cursor.node(first, {
    kind: 'function',
    qualifiers,
    type,
    name,
    parameters,
    body: undefined,
  });
}

/** Reads on as if the comma were there, when a word comes next and the list `continues`. */
function missingComma(cursor: Cursor, continues: boolean): boolean {
  if (cursor.recovering || cursor.token.kind !== 'identifier' || !continues) return false;
  cursor.expect(',');
  cursor.recovering = false;
  return true;
}

function parseParameter(cursor: Cursor): Parameter {
  const first = cursor.index;
  const qualifiers = parseQualifiers(cursor);
  const type = parseType(cursor);
  const name = cursor.token.kind === 'identifier' ? cursor.name() : undefined;
  const sizes = name ? parseArraySizes(cursor) : [];
  return cursor.node(first, { kind: 'parameter', qualifiers, type, name, sizes });
}
