import { hasQualifier, type Node, walk } from '../glsl/ast.ts';
import { isReserved } from '../glsl/builtins/keywords.ts';
import type { Token } from '../glsl/lexer.ts';
import { type ParsedShader, parseShader } from '../glsl/parse.ts';
import type { Edit, Stage } from '../glsl/problem.ts';
import { insertion, rewriteAgain, type Rewritten } from '../glsl/rewrite.ts';
import { type Addition, canWrapMain, editsOf, own } from './addition.ts';
import { deferInitialisers } from './initialisers.ts';
import { forwardsTo } from './overloads.ts';

/** Goes before a name that 3.00 has another use for. A `_` at its end could make a reserved `__`. */
const aside = `${own}was`;

/** The name that the user gave a uniform or an attribute, from the one that WebGL reports. */
export const unlifted = (name: string): string => name.replaceAll(aside, '');

const [colour, data] = [`${own}FragColor`, `${own}FragData`];

const spellings = new Map([
  ['attribute', 'in'],
  // A GPU may always use more precision, and SwiftShader can crash on lifted code that asks for less.
  ['mediump', 'highp'],
  ['lowp', 'highp'],
  ['gl_FragColor', colour],
  ['gl_FragData', data],
  ['gl_FragDepthEXT', 'gl_FragDepth'],
  ['gl_MaxVaryingVectors', 'gl_MaxFragmentInputVectors'],
]);

/**
 * Turns planned GLSL ES 1.00 into 3.00 of the same meaning. It comes last, so that guards and live
 * numbers need know nothing of it. Both stages of a program must be lifted, or neither.
 */
export function lift(planned: Rewritten, stage: Stage): Rewritten {
  const shader = parseShader(planned.text, stage, { version: 100 });
  const { tokens, expanded, versionDirective, declarations } = shader;
  const functions = new Set(
    declarations.flatMap((node) => (node.kind === 'function' ? node.name.name : [])),
  );
  functions.delete('main');

  /** New spellings, by where the token starts. */
  const names = namesInTheWay(shader, functions);
  const spell = (token: Token): string => names.get(token.start) ?? token.text;
  const versions = tokens.filter(({ text }) => text === '__VERSION__');
  for (const { start } of versions) names.set(start, `${own}version`);
  // Only these are sure to mean what the language means: a macro may have taken the name.
  for (const { text, start } of expanded) {
    const lookup = /^texture(?:2D|Cube)((?:Proj)?(?:Lod|Grad)?)(?:EXT)?$/.exec(text);
    const varying = text === 'varying' && (stage === 'vertex' ? 'out' : 'in');
    const name = lookup ? `texture${lookup[1]}` : varying || spellings.get(text);
    if (name && !functions.has(text)) names.set(start, name);
  }
  // Only what leaves a stage can be invariant now.
  for (const node of stage === 'fragment' ? declarations : []) {
    if (!('qualifiers' in node) || !hasQualifier(node, 'invariant')) continue;
    const last = node.kind === 'qualification' ? node.last : node.first;
    for (const { start } of expanded.slice(node.first, last + 1)) names.set(start, '');
  }

  const forwards = [...functions].flatMap((name) => forwardsTo(name, aside + name));
  const additions: Addition[] = [{ edits: [], preamble: forwards.join('') }];
  if (stage === 'fragment') {
    const many = expanded.some(({ text }) => text === 'gl_FragData');
    const output = many ? `${data}[gl_MaxDrawBuffers]` : colour;
    additions.push({ edits: [], preamble: `out highp vec4 ${output}; ` });
  }
  for (const node of canWrapMain(shader) ? declarations : []) {
    if (node.kind !== 'variables' || node.qualifiers.some(({ name }) => !name.endsWith('p')))
      continue;
    if (!node.declarators.some(({ initialiser }) => initialiser)) continue;
    const deferral = deferInitialisers(shader, node, `${own}start${node.first}`, spell);
    if (deferral) additions.push(deferral);
  }

  const head = `#version 300 es${versions.length > 0 ? `\n#define ${own}version 100` : ''}`;
  const edits: Edit[] = [
    versionDirective
      ? { start: versionDirective.start, end: versionDirective.end, text: head }
      : insertion(0, `${head}\n`),
    ...editsOf(shader, additions, `${own}lifted`),
  ];
  const isFree = ({ start }: Token): boolean =>
    !edits.some((e) => e.start <= start && start < e.end);
  const renamed = tokens
    .filter((token) => names.has(token.start) && isFree(token))
    .map((token) => ({ start: token.start, end: token.end, text: spell(token) }));
  return rewriteAgain(planned, [...edits, ...renamed]);
}

/**
 * The names that must make way for 3.00's, by where their tokens start. That is every function,
 * since any might be a built-in there, and each variable that would hide a lookup.
 */
function namesInTheWay(
  { tokens, expanded, declarations, macros }: ParsedShader,
  functions: Set<string>,
): Map<number, string> {
  const taken = new Set(macros.map(({ name }) => name.text));
  const found: Token[] = [];
  walk(declarations, (node, ancestors) => {
    if (node.kind === 'declarator' || node.kind === 'parameter') taken.add(node.name?.name ?? '');
    const name = node.kind === 'call' ? node.callee : node.kind === 'function' && node.name;
    // What must be constant can only be calling a built-in.
    const isConstant = (outer: Node): boolean =>
      outer.kind === 'arraySize' || (outer.kind === 'variables' && hasQualifier(outer, 'const'));
    if (name && functions.has(name.name) && !ancestors.some(isConstant))
      found.push(expanded[name.first]!);
  });
  const isInTheWay = ({ text }: Token): boolean =>
    /^texture(Proj)?(Lod|Grad)?$/.test(text)
      ? taken.has(text)
      : isReserved(text, 300) && !isReserved(text, 100);
  return new Map(
    [...found, ...tokens.filter(isInTheWay)].map(({ start, text }) => [start, aside + text]),
  );
}
