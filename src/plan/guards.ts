import { hasQualifier, type Loop, type Variables } from '../glsl/ast.ts';
import type { Token } from '../glsl/lexer.ts';
import type { ParsedShader } from '../glsl/parse.ts';
import type { Edit, Range } from '../glsl/problem.ts';
import { insertion } from '../glsl/rewrite.ts';
import { type Addition, own, spelled } from './addition.ts';

/**
 * Loop guards count rounds against a budget and, when it is spent, end every loop and mark the
 * pixel: alpha 0, with the number of the loop to blame in red and green. A marked frame is never
 * shown, so a guard cannot change a picture. docs/architecture.md tells the whole story.
 */

/** An ivec3: the vertex stage's budget, the fragment stage's, and the mode. */
export const guardUniforms = `${own}guard`;

/**
 * `vertex` and `fragment` draw nothing but the marks of that stage; `data` leaves alpha alone.
 * `sheer` blends too, but drops clear fragments, which a GPU that blends in bytes would let darken.
 */
export const guardModes = { draw: 0, blend: 1, vertex: 2, fragment: 3, data: 4, sheer: 5 } as const;

/** A mark's blue and alpha. Bytes clamp them to 0; in floats they stand out, even at half precision. */
export const floatMark = [-12_344, -23_456];

export interface Guards extends Addition {
  /** The header of each guarded loop, in the order of their numbers. */
  loops: Range[];
}

const [left, blamed, sure] = [`${own}left`, `${own}blamed`, `${own}sure`];
const vertexBlamed = `${own}vertexBlamed`;
const mode = `${guardUniforms}.z`;

/**
 * `watchVertices` says whether the vertex stage is guarded, whose marks the fragment stage draws.
 * Undefined when the stage cannot be guarded.
 */
export function guards(
  shader: ParsedShader,
  weights: Map<Loop, number>,
  watchVertices: boolean,
): Guards | undefined {
  const ending =
    shader.stage === 'vertex' ? vertexEnding(shader) : fragmentEnding(shader, watchVertices);
  if (!ending) return undefined;
  const budget = `${guardUniforms}.${shader.stage === 'vertex' ? 'x' : 'y'}`;
  const { edits, loops, counters } = guardLoops(shader, weights);
  // A marked fragment must reach the end, or its mark would be lost.
  for (const { start } of spelled(shader.expanded.filter(({ text }) => text === 'discard'))) {
    edits.push(insertion(start, `if (${left} < 0) {} else `));
  }

  // Blame goes to the innermost loop whose present run took most of the budget, else the first.
  const [loop, at, most] = [`${own}loop`, `${own}at`, `${own}most`];
  const preamble = `uniform highp ivec3 ${guardUniforms}; bool ${sure};
    highp int ${[left, blamed, ...counters].join(', ')};
    bool ${own}enter(out highp int ${at}) { ${at} = ${left}; return false; }
    void ${own}blame(highp int ${loop}, highp int ${at}) {
      bool ${most} = ${at} - ${left} > ${budget} / 2;
      if (${blamed} < 0 || (${most} && !${sure})) { ${blamed} = ${loop}; ${sure} = ${most}; }
    } `.replaceAll(/\s+/g, ' ');

  return {
    loops,
    edits: [...edits, ...ending.edits],
    preamble: preamble + ending.preamble,
    before: `${left} = ${budget}; ${blamed} = -1; ${sure} = false; ${ending.before}`,
    after: ending.after,
  };
}

/** Only inserts next to single tokens, with no braces to match, so it works inside macros too. */
function guardLoops(
  { expanded }: ParsedShader,
  weights: Map<Loop, number>,
): { edits: Edit[]; loops: Range[]; counters: string[] } {
  const keywordOf = (loop: Loop): Token => expanded[loop.first]!;
  const headerEnd = (loop: Loop): Token => expanded[loop.body.first - 1]!;
  const edits: Edit[] = [];
  const loops: Range[] = [];
  const counters: string[] = [];
  const entered = new Set<number>();
  // A loop in a macro is one loop of the tree for each use.
  for (const uses of Map.groupBy(weights.keys(), (loop) => headerEnd(loop).start).values()) {
    const loop = uses[0]!;
    const [keyword, last] = [keywordOf(loop), headerEnd(loop)];
    const counter = `${own}at${loop.first}`;
    const weight = Math.min(Math.max(...uses.map((use) => weights.get(use)!)), 2 ** 20);
    const stop = `{ ${own}blame(${loops.length}, ${counter}); break; }`;
    edits.unshift(insertion(last.end, ` if ((${left} -= ${weight}) < 0) ${stop} else `));
    if (!entered.has(keyword.start)) {
      edits.push(insertion(keyword.start, `if (${own}enter(${counter})) {} else `));
    }
    entered.add(keyword.start);
    counters.push(counter);
    const [from, to] =
      uses.length > 1 ? [keyword, last] : [keyword.site ?? keyword, last.site ?? last];
    loops.push({ start: from.start, end: Math.max(from.end, to.end) });
  }
  return { edits, loops, counters };
}

function vertexEnding({ version }: ParsedShader): Required<Addition> {
  return {
    edits: [],
    preamble: `${version === 100 ? 'varying' : 'out'} highp float ${vertexBlamed}; `,
    before: 'gl_PointSize = 1.0;',
    after: `${vertexBlamed} = float(${blamed});
      if (${mode} == ${guardModes.vertex}) {
        gl_Position = ${left} < 0 ? vec4(0, 0, 0, 1) : vec4(2, 2, 2, 1);
        gl_PointSize = 1.0;
      }`,
  };
}

function fragmentEnding(
  shader: ParsedShader,
  watchVertices: boolean,
): Required<Addition> | undefined {
  const output = outputOf(shader);
  if (!output) return undefined;
  const { name, edits, preamble = '', after = '' } = output;
  const mark = (loop: string): string =>
    `${name} = vec4(vec2(${loop} - ${loop} / 256 * 256, ${loop} / 256) / 255.0, ${floatMark.join()});`;
  const varying = `${shader.version === 100 ? 'varying' : 'in'} highp float ${vertexBlamed}; `;
  const markVertex = `if (${mode} == ${guardModes.vertex}) { ${mark(`int(${vertexBlamed} + 0.5)`)} return; }`;
  return {
    edits,
    preamble: preamble + (watchVertices ? varying : ''),
    before: watchVertices ? markVertex : '',
    // Blending needs the real alpha, so there a clear fragment adds nothing but stays above 0.
    after: `${after}
      if (${left} < 0) ${mark(blamed)}
      else if (${mode} == ${guardModes.fragment}) discard;
      else if (${mode} == ${guardModes.draw}) ${name}[3] = 1.0;
      else if (${mode} == ${guardModes.sheer} && !(${name}[3] >= 0.0025)) discard;
      else if (${mode} == ${guardModes.blend} && !(${name}[3] >= 0.0025)) ${name} = vec4(0, 0, 0, 0.0025);`,
  };
}

const paddings = new Map([
  ['float', ', 0, 0, 1'],
  ['vec2', ', 0, 1'],
  ['vec3', ', 1'],
  ['vec4', ''],
]);

/**
 * The vec4 that reaches the canvas. One is added if the user's has no alpha to mark, or if it must
 * be `precise` whatever they declared.
 */
export function outputOf(
  { version, declarations, expanded }: ParsedShader,
  precise = false,
): (Addition & { name: string }) | undefined {
  if (version === 100) {
    const many = expanded.some(({ text }) => text === 'gl_FragData');
    return { name: many ? 'gl_FragData[0]' : 'gl_FragColor', edits: [] };
  }
  const added = `${own}colour`;
  const preamble = `layout(location = 0) out highp vec4 ${added}; `;
  const output = declarations.find((node) => node.kind === 'variables' && isFirstOutput(node));
  if (output?.kind !== 'variables') return { name: added, edits: [], preamble };

  const [declarator] = output.declarators;
  if (!declarator) return undefined;
  const isArray = declarator.sizes.length + output.type.sizes.length > 0;
  const name = declarator.name.name + (isArray ? '[0]' : '');
  if (output.type.name.name === 'vec4' && !precise) return { name, edits: [] };

  const padding = paddings.get(output.type.name.name);
  const qualifiers = output.qualifiers.filter((one) => one.name === 'out' || one.name === 'layout');
  if (padding === undefined || qualifiers.some(({ first }) => expanded[first]!.use))
    return undefined;
  return {
    name: added,
    edits: qualifiers.map(({ start, end }) => ({ start, end, text: '' })),
    preamble,
    after: `${added} = vec4(${name}${padding});`,
  };
}

function isFirstOutput(node: Variables): boolean {
  const locations = node.qualifiers.flatMap(({ entries }) => entries);
  return (
    hasQualifier(node, 'out') &&
    locations.every(({ value }) => value?.kind !== 'literal' || value.value === 0)
  );
}
