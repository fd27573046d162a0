import { hasQualifier } from '../glsl/ast.ts';
import { type ParsedShader, parseShader } from '../glsl/parse.ts';
import type { Version } from '../glsl/words.ts';
import { type Code, passesOf } from '../plan/passes.ts';

/** The stages that stand in when only one was given. */

/** The varyings that tutorials expect, with their values on the quad. */
const usualVaryings = new Map([
  ['vPos', { value: 'aPosition.xy * 2.0 - 1.0', range: '-1 to 1' }],
  ['vUv', { value: 'aPosition.xy', range: '0 to 1' }],
  ['vTexCoord', { value: 'aPosition.xy', range: '0 to 1' }],
  ['v_texcoord', { value: 'aPosition.xy', range: '0 to 1' }],
  ['surfacePosition', { value: '(aPosition.xy - 0.5) * uSurfaceSize', range: 'y is -0.5 to 0.5' }],
]);
const paddings = new Map([
  ['vec2', ''],
  ['vec3', ', 0.0'],
  ['vec4', ', 0.0, 1.0'],
]);

/** Types by name. */
type Variables = Map<string, string>;

export function globals({ declarations }: ParsedShader, ...qualifiers: string[]): Variables {
  return new Map(
    declarations.flatMap((node) =>
      node.kind === 'variables' && qualifiers.some((name) => hasQualifier(node, name))
        ? node.declarators.map(({ name }) => [name.name, node.type.name.name] as const)
        : [],
    ),
  );
}

/** The link dictionary holds this text, so changing it makes links longer. */
function quadVertex(version: Version, wanted: Variables): string {
  const types = new Map([
    ['vPos', 'vec2'],
    ['vUv', 'vec2'],
  ]);
  for (const name of usualVaryings.keys()) {
    const type = wanted.get(name);
    if (type && paddings.has(type)) types.set(name, type);
  }
  const plain = types.size === 2 && [...types.values()].every((type) => type === 'vec2');
  const [input, output] = version === 300 ? ['in', 'out'] : ['attribute', 'varying'];
  const declarations = [...types].map(
    ([name, type]) =>
      `${output} ${type} ${`${name};`.padEnd(9)} // ${usualVaryings.get(name)!.range}`,
  );
  // Under GLSL Sandbox's own name, it would have to have the fragment stage's precision.
  if (types.has('surfacePosition')) declarations.push('uniform vec2 uSurfaceSize;');
  const statements = [...types].map(([name, type]) => {
    const { value } = usualVaryings.get(name)!;
    return `${name} = ${type === 'vec2' ? value : `${type}(${value}${paddings.get(type)})`};`;
  });
  const body = plain
    ? ['vUv = aPosition.xy;', 'vPos = vUv * 2.0 - 1.0;', 'gl_Position = vec4(vPos, 0.0, 1.0);']
    : [...statements, 'gl_Position = vec4(vPos.xy, 0.0, 1.0);'];
  return `${version === 300 ? '#version 300 es\n' : ''}// Runs once for each corner of the quad.
${input} vec3 aPosition; // 0 to 1
${declarations.join('\n')}

void main() {
  ${body.join('\n  ')}
}
`;
}

/** A vertex stage of the fragment's version that fills the canvas and feeds the usual varyings. */
export function vertexFor(fragment: ParsedShader): string {
  return quadVertex(fragment.version, globals(fragment, 'in', 'varying'));
}

/** p5.js gives a filter shader its canvas as `tex0`, and coordinates whose y runs down. */
const isFilter = (fragment: ParsedShader): boolean =>
  globals(fragment, 'uniform').has('tex0') &&
  [...globals(fragment, 'in', 'varying')].join() === 'vTexCoord,vec2';

function filterVertex(version: Version): string {
  const [input, output] = version === 300 ? ['in', 'out'] : ['attribute', 'varying'];
  return `${version === 300 ? '#version 300 es\n' : ''}// Fills the canvas, as p5.js does for a filter.
${input} vec3 aPosition;
${input} vec2 aTexCoord;
${output} vec2 vTexCoord; // 0 to 1, with y down

void main() {
  vTexCoord = vec2(aTexCoord.x, 1.0 - aTexCoord.y);
  gl_Position = vec4(aPosition.xy * 2.0 - 1.0, 0.0, 1.0);
}
`;
}

export const isFilterVertex = (text: string): boolean =>
  text === filterVertex(100) || text === filterVertex(300);

/** The vertex source for a fragment source that came without one. */
export const vertexToMatch = (fragment: ParsedShader): string =>
  isFilter(fragment) ? filterVertex(fragment.version) : vertexFor(fragment);

/** The same, for a fragment source as its dialect completes it. */
export function stockVertex(code: Code): string {
  const { fragment } = passesOf(code).at(-1)!;
  return vertexToMatch(parseShader(fragment.text, 'fragment'));
}

export const isStockVertex = (vertex: ParsedShader): boolean =>
  vertex.text === quadVertex(vertex.version, globals(vertex, 'out', 'varying')) ||
  isFilterVertex(vertex.text);

/** What should replace a vertex stage that the user never edited, when the fragment outgrew it. */
export function replacementVertex(
  vertex: ParsedShader,
  fragment: ParsedShader,
): string | undefined {
  const fed = globals(vertex, 'out', 'varying');
  if (fragment.problems.length > 0 || !isStockVertex(vertex)) return;
  const replacement = vertexToMatch(fragment);
  const needed = globals(parseShader(replacement, 'vertex'), 'out', 'varying');
  const suits =
    vertex.version === fragment.version &&
    isFilterVertex(vertex.text) === isFilter(fragment) &&
    [...needed].every(([name, type]) => fed.get(name) === type);
  return suits ? undefined : replacement;
}

export function fragmentFor(version: Version): string {
  const head = version === 300 ? '#version 300 es\n' : '';
  const [declaration, output] =
    version === 300 ? ['\nout vec4 fragColor;\n', 'fragColor'] : ['', 'gl_FragColor'];
  return `${head}precision highp float;\n${declaration}
void main() {
  ${output} = vec4(1.0, 0.7, 0.28, 1.0);
}
`;
}
