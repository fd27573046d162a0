import { aliasMacro } from '../../dialects/supplied.ts';
import {
  hasQualifier,
  type Declarator,
  type Expression,
  type TypeSpecifier,
  type Variables,
} from '../../glsl/ast.ts';
import { lastAtOrBefore } from '../../glsl/lines.ts';
import type { ParsedShader } from '../../glsl/parse.ts';
import type { Range, Stage } from '../../glsl/problem.ts';
import { maxNameLength, maxUniforms } from '../limits.ts';
import { readAnnotation, type Annotation } from './annotation.ts';
import { shapeOf, type Shape } from './shape.ts';

/** One scalar, vector or matrix that a shader asks for. */
export interface DeclaredUniform {
  /** WebGL's path: `offset`, `weights[2]`, `lights[1].colour`. */
  name: string;
  type: string;
  shape: Shape;
  stage: Stage;
  /** The uniform's name, where it is declared. */
  range: Range;
  annotation: Annotation;
  /** The supplied uniform that its dialect takes it for. */
  alias?: string;
}

/** So that one long array leaves room for the uniforms after it. */
export const maxElements = 256;

/** A variable or a struct's member, with its type looked up. */
export interface Variable {
  name: string;
  type: string;
  members: Variable[] | undefined;
  /** Set only for an array. */
  length: number | undefined;
  annotation: Annotation;
}

type Leaf = Omit<DeclaredUniform, 'stage' | 'range'>;

/**
 * Every uniform of the shaders, supplied or not, in order and without samplers. It needs only the
 * tree, so it works on half-typed code and before the type checker has loaded.
 */
export function declaredUniforms(shaders: readonly ParsedShader[]): DeclaredUniform[] {
  const found = new Map<string, DeclaredUniform>();
  // Samplers give no leaves, so arrays of structs of them need a bound of their own.
  const budget = { visits: 8 * maxUniforms };
  for (const shader of shaders) {
    for (const [variable, { start, end }] of uniformsOf(shader)) {
      const alias = shader.macros.find(({ name }) => name.text === aliasMacro + variable.name)
        ?.body[0]?.text;
      for (const leaf of leaves(variable, variable.name, variable.annotation, budget)) {
        const earlier = found.get(leaf.name);
        if (earlier) earlier.annotation = merged(leaf.annotation, earlier.annotation);
        else if (found.size < maxUniforms)
          found.set(leaf.name, {
            ...leaf,
            ...(alias && { alias }),
            stage: shader.stage,
            range: { start, end },
          });
      }
    }
  }
  return [...found.values()];
}

export function* uniformsOf(shader: ParsedShader): Generator<[Variable, Range]> {
  const structs = new Map<string, Variable[]>();
  const constants = new Map<string, number>();

  function membersOf({ name, members }: TypeSpecifier): Variable[] | undefined {
    if (members) structs.set(name.name, members.flatMap(variablesOf));
    return structs.get(name.name);
  }

  function variablesOf(declaration: Variables): Variable[] {
    const { type, declarators } = declaration;
    const members = membersOf(type);
    return declarators.map((declarator) => {
      const brackets = declarator.sizes[0] ?? type.sizes[0];
      return {
        name: declarator.name.name,
        type: type.name.name,
        members,
        length: brackets && (integerValue(brackets.size, constants) || 0),
        annotation: readAnnotation(trailingComment(shader, declarator, declaration)),
      };
    });
  }

  for (const declaration of shader.declarations) {
    if (declaration.kind !== 'variables') continue;
    if (hasQualifier(declaration, 'uniform')) {
      for (const [index, variable] of variablesOf(declaration).entries()) {
        if (variable.name) yield [variable, declaration.declarators[index]!.name];
      }
      continue;
    }
    membersOf(declaration.type);
    for (const { name, initialiser } of declaration.declarators) {
      constants.set(name.name, integerValue(initialiser, constants));
    }
  }
}

function* leaves(
  variable: Variable,
  path: string,
  annotation: Annotation,
  budget: { visits: number },
): Generator<Leaf> {
  const { type, members, length } = variable;
  const shape = shapeOf(type);
  for (let index = 0; index < Math.min(length ?? 1, maxElements); index++) {
    const name = length === undefined ? path : `${path}[${index}]`;
    if (budget.visits-- <= 0 || name.length > maxNameLength) return;
    if (shape) {
      const size = shape.columns * shape.rows;
      // A default that is longer than one element lists them all.
      const value =
        length !== undefined && annotation.value && annotation.value.length > size
          ? annotation.value.slice(index * size, (index + 1) * size)
          : undefined;
      yield { name, type, shape, annotation: value ? { ...annotation, value } : annotation };
    }
    for (const member of members ?? []) {
      if (budget.visits <= 0) return;
      yield* leaves(
        member,
        `${name}.${member.name}`,
        merged(annotation, member.annotation),
        budget,
      );
    }
  }
}

function merged(fallback: Annotation, preferred: Annotation): Annotation {
  return { ...fallback, ...preferred, description: preferred.description || fallback.description };
}

/** The comment right after a declarator on its line, or else right after the whole declaration. */
function trailingComment(
  { text, comments }: ParsedShader,
  declarator: Declarator,
  declaration: Variables,
): string {
  for (const { end } of [declarator, declaration]) {
    const gap = /[ \t,;]*/y;
    gap.lastIndex = end;
    gap.test(text);
    const comment = comments[lastAtOrBefore(comments, gap.lastIndex, ({ start }) => start)];
    if (comment?.start === gap.lastIndex) {
      return text.slice(comment.start + 2, comment.end - (comment.kind === 'block' ? 2 : 0));
    }
  }
  return '';
}

const arithmetic: Partial<Record<string, (left: number, right: number) => number>> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => Math.trunc(left / right),
  '%': (left, right) => left % right,
  '<<': (left, right) => left << right,
  '>>': (left, right) => left >> right,
};

/** Enough for the size of an array, such as `2 * COUNT + 1`. Anything else is NaN. */
function integerValue(node: Expression | undefined, constants: Map<string, number>): number {
  switch (node?.kind) {
    case 'literal':
      return node.value;
    case 'identifier':
      return constants.get(node.name) ?? NaN;
    case 'group':
      return integerValue(node.expression, constants);
    case 'binary': {
      const [left, right] = [node.left, node.right].map((side) => integerValue(side, constants));
      return arithmetic[node.operator]?.(left!, right!) ?? NaN;
    }
    default:
      return NaN;
  }
}
