import { parseShader } from '../glsl/parse.ts';
import type { Stage } from '../glsl/problem.ts';
import { rewriteAgain, type Rewritten } from '../glsl/rewrite.ts';
import { editsOf, own, spelled } from './addition.ts';

/**
 * Filters float buffers in the shader, for a GPU that cannot. Half floats would filter, but would
 * corrupt stored state. A sampler can be handed from function to function, so each lookup asks the
 * texture itself: one that wants this has `filterMark` all over its second level.
 */
export const filterMark = -54_321;

const blending = `highp vec4 @mix(highp sampler2D @s, highp vec2 @p, highp vec4 @own) {
  if (textureLod(@s, @p, 1.).a != ${filterMark}.) return @own;
  highp vec2 @n = vec2(textureSize(@s, 0)), @q = @p * @n - .5, @f = fract(@q), @a = (floor(@q) + .5) / @n, @b = @a + 1. / @n;
  return mix(mix(textureLod(@s, @a, 0.), textureLod(@s, vec2(@b.x, @a.y), 0.), @f.x),
    mix(textureLod(@s, vec2(@a.x, @b.y), 0.), textureLod(@s, @b, 0.), @f.x), @f.y);
}`;

const shifted = '@p + vec2(@o) / vec2(textureSize(@s, 0))';

/** The parameters after the sampler. `vecN` has as many parts as its coordinates. */
const lookups: [name: string, parameters: string[], body?: string][] = [
  ['texture', ['vecN @p']],
  ['texture', ['vecN @p', 'float @bias']],
  ['textureLod', ['vecN @p', 'float @l']],
  ['textureGrad', ['vecN @p', 'vecN @x', 'vecN @y']],
  ['textureProj', ['vec3 @p'], '@texture(@s, @p.xy / @p.z)'],
  ['textureProj', ['vec4 @p'], '@texture(@s, @p.xy / @p.w)'],
  ['textureOffset', ['vec2 @p', 'ivec2 @o'], `@texture(@s, ${shifted})`],
  ['textureLodOffset', ['vec2 @p', 'float @l', 'ivec2 @o'], `@textureLod(@s, ${shifted}, @l)`],
];

/** Takes GLSL ES 3.00. */
export function filterFloats(planned: Rewritten, stage: Stage): Rewritten {
  const shader = parseShader(planned.text, stage);
  const { expanded } = shader;
  const calls = expanded.filter(
    ({ text }, at) => expanded[at + 1]?.text === '(' && lookups.some(([name]) => name === text),
  );
  // Nothing feeds the other kinds of sampler, and the functions below would not take them.
  const exotic = expanded.some(({ text }) => /^[iu]sampler|^sampler\w+(Array|Shadow)$/.test(text));
  if (calls.length === 0 || exotic || shader.version !== 300) return planned;

  const functions = lookups.flatMap(([name, parameters, body]) => {
    if (stage === 'vertex' && parameters.includes('float @bias')) return [];
    const call = `${name}(@s, ${parameters.map((parameter) => parameter.split(' ')[1]).join()})`;
    return (body ? ['2D'] : ['2D', '3D', 'Cube']).map((kind) => {
      const list = parameters.map((one) => `highp ${one.replace('N', kind === '2D' ? '2' : '3')}`);
      const result = body ?? (kind === '2D' ? `@mix(@s, @p, ${call})` : call);
      return `highp vec4 @${name}(highp sampler${kind} @s, ${list.join()}) { return ${result}; }`;
    });
  });
  const preamble = [blending, ...functions].join('').replaceAll('@', own).replaceAll('\n', '');
  const edits = spelled(calls).map(({ start, end, text }) => ({ start, end, text: own + text }));
  return rewriteAgain(planned, editsOf(shader, [{ edits, preamble }]));
}
