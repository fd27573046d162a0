import type { Range } from './problem.ts';

/**
 * The range is where the node shows in the user's code: inside a macro's argument if it lies
 * wholly there, else around the macro uses that it touches. `first` and `last` index the
 * preprocessed tokens, inclusively; `last` is `first - 1` for what is missing.
 */
export interface Span extends Range {
  first: number;
  last: number;
}

type Of<Kind extends string, Fields = unknown> = Span & { kind: Kind } & Fields;

/** A name that is no expression: one being declared, a type, a callee or a member. Empty if missing. */
export type Name = Of<'name', { name: string }>;

/** Booleans are 0 and 1. */
export type Literal = Of<'literal', { type: 'int' | 'uint' | 'float' | 'bool'; value: number }>;
export type Identifier = Of<'identifier', { name: string }>;
export type Group = Of<'group', { expression: Expression }>;
export type Unary = Of<'unary', { operator: string; operand: Expression }>;
export type Update = Of<'update', { operator: string; operand: Expression; prefix: boolean }>;
/** The comma operator is one of these too. */
export type Binary = Of<'binary', { operator: string; left: Expression; right: Expression }>;
export type Assignment = Of<
  'assignment',
  { operator: string; left: Expression; right: Expression }
>;
export type Conditional = Of<
  'conditional',
  { condition: Expression; whenTrue: Expression; whenFalse: Expression }
>;
/** Of a function or a constructor. Only an array constructor has sizes. */
export type Call = Of<'call', { callee: Name; sizes: ArraySize[]; args: Expression[] }>;
/** A field or a swizzle. */
export type Member = Of<'member', { object: Expression; name: Name }>;
/** `.length()`, the only one there is. */
export type Method = Of<'method', { object: Expression; name: Name; args: Expression[] }>;
export type Index = Of<'index', { object: Expression; index: Expression }>;
/** Stands for what could not be read. */
export type Invalid = Of<'invalid'>;

export type Expression =
  | Literal
  | Identifier
  | Group
  | Unary
  | Update
  | Binary
  | Assignment
  | Conditional
  | Call
  | Member
  | Method
  | Index
  | Invalid;

/** One pair of brackets. */
export type ArraySize = Of<'arraySize', { size: Expression | undefined }>;
export type LayoutEntry = Of<'layoutEntry', { name: string; value: Expression | undefined }>;
/** Such as `uniform` or `highp`. Only `layout` has entries. */
export type Qualifier = Of<'qualifier', { name: string; entries: LayoutEntry[] }>;
/** When it defines a struct it has `members`, and `name` is that struct's, or empty. */
export type TypeSpecifier = Of<
  'type',
  { name: Name; members: Variables[] | undefined; sizes: ArraySize[] }
>;
export type Declarator = Of<
  'declarator',
  { name: Name; sizes: ArraySize[]; initialiser: Expression | undefined }
>;
/** Also a lone struct, which has no declarators. */
export type Variables = Of<
  'variables',
  { qualifiers: Qualifier[]; type: TypeSpecifier; declarators: Declarator[] }
>;
export type Parameter = Of<
  'parameter',
  { qualifiers: Qualifier[]; type: TypeSpecifier; name: Name | undefined; sizes: ArraySize[] }
>;
/** A prototype has no body. `(void)` gives no parameters. */
export type FunctionDeclaration = Of<
  'function',
  {
    qualifiers: Qualifier[];
    type: TypeSpecifier;
    name: Name;
    parameters: Parameter[];
    body: Block | undefined;
  }
>;
export type Precision = Of<'precision', { precision: string; type: TypeSpecifier }>;
export type UniformBlock = Of<
  'uniformBlock',
  { qualifiers: Qualifier[]; name: Name; members: Variables[]; instance: Declarator | undefined }
>;
/** `invariant a;` or `layout(std140) uniform;`. */
export type Qualification = Of<'qualification', { qualifiers: Qualifier[]; names: Name[] }>;

export type Declaration =
  | Variables
  | FunctionDeclaration
  | Precision
  | UniformBlock
  | Qualification;

export type Block = Of<'block', { statements: Statement[] }>;
/** A lone `;` has no expression. */
export type ExpressionStatement = Of<'expression', { expression: Expression | undefined }>;
export type If = Of<
  'if',
  { condition: Expression; consequent: Statement; alternate: Statement | undefined }
>;
/** `init` includes its `;`. A condition may declare a variable, as in `bool more = next()`. */
export type For = Of<
  'for',
  {
    init: Statement;
    condition: Expression | Variables | undefined;
    step: Expression | undefined;
    body: Statement;
  }
>;
export type While = Of<'while', { condition: Expression | Variables; body: Statement }>;
export type Do = Of<'do', { body: Statement; condition: Expression }>;
export type Switch = Of<'switch', { selector: Expression; body: Block }>;
/** `default:` has no value. */
export type Case = Of<'case', { value: Expression | undefined }>;
export type Return = Of<'return', { value: Expression | undefined }>;
export type Jump = Of<'jump', { keyword: 'break' | 'continue' | 'discard' }>;

export type Loop = For | While | Do;
export type Statement =
  | Declaration
  | Block
  | ExpressionStatement
  | If
  | Loop
  | Switch
  | Case
  | Return
  | Jump;
export type Node =
  | Expression
  | Statement
  | Name
  | ArraySize
  | LayoutEntry
  | Qualifier
  | TypeSpecifier
  | Declarator
  | Parameter;

const childFields: { [N in Node as N['kind']]: (keyof N)[] } = {
  name: [],
  literal: [],
  identifier: [],
  invalid: [],
  group: ['expression'],
  unary: ['operand'],
  update: ['operand'],
  binary: ['left', 'right'],
  assignment: ['left', 'right'],
  conditional: ['condition', 'whenTrue', 'whenFalse'],
  call: ['callee', 'sizes', 'args'],
  member: ['object', 'name'],
  method: ['object', 'name', 'args'],
  index: ['object', 'index'],
  arraySize: ['size'],
  layoutEntry: ['value'],
  qualifier: ['entries'],
  type: ['name', 'members', 'sizes'],
  declarator: ['name', 'sizes', 'initialiser'],
  variables: ['qualifiers', 'type', 'declarators'],
  parameter: ['qualifiers', 'type', 'name', 'sizes'],
  function: ['qualifiers', 'type', 'name', 'parameters', 'body'],
  precision: ['type'],
  uniformBlock: ['qualifiers', 'name', 'members', 'instance'],
  qualification: ['qualifiers', 'names'],
  block: ['statements'],
  expression: ['expression'],
  if: ['condition', 'consequent', 'alternate'],
  for: ['init', 'condition', 'step', 'body'],
  while: ['condition', 'body'],
  do: ['body', 'condition'],
  switch: ['selector', 'body'],
  case: ['value'],
  return: ['value'],
  jump: [],
};

function eachChild(node: Node, visit: (child: Node) => void): void {
  for (const field of childFields[node.kind]) {
    const value = (node as unknown as Record<string, Node | Node[] | undefined>)[field];
    if (Array.isArray(value)) for (const child of value) visit(child);
    else if (value) visit(value);
  }
}

/** In source order. */
export function children(node: Node): Node[] {
  const found: Node[] = [];
  eachChild(node, (child) => found.push(child));
  return found;
}

/**
 * Visits parents first, in source order; returning `false` skips a node's children. `ancestors`
 * ends with the parent and is reused between calls. The parser's limits bound the recursion.
 */
export function walk(
  roots: Node | readonly Node[],
  visit: (node: Node, ancestors: readonly Node[]) => boolean | void,
): void {
  const ancestors: Node[] = [];
  function enter(node: Node): void {
    if (visit(node, ancestors) === false) return;
    ancestors.push(node);
    eachChild(node, enter);
    ancestors.pop();
  }
  for (const root of 'kind' in roots ? [roots] : roots) enter(root);
}

export const isLoop = (node: Node): node is Loop => ['for', 'while', 'do'].includes(node.kind);

/** The expression inside any parentheses. */
export function ungrouped(expression: Expression): Expression {
  return expression.kind === 'group' ? ungrouped(expression.expression) : expression;
}

export function hasQualifier({ qualifiers }: { qualifiers: Qualifier[] }, name: string): boolean {
  return qualifiers.some((qualifier) => qualifier.name === name);
}
