import { describedSampler, type Supply } from '../../dialects/supplied.ts';
import { survey } from '../../dialects/survey.ts';
import { hasQualifier } from '../../glsl/ast.ts';
import { parseShader } from '../../glsl/parse.ts';
import type { Edit, Range } from '../../glsl/problem.ts';
import { own } from '../../plan/addition.ts';
import { type Pass, passesOf } from '../../plan/passes.ts';
import { inputLabel } from '../../sketch/channels/describe.ts';
import type { Channel } from '../../sketch/channels/schema.ts';
import { list } from '../../sketch/list.ts';
import { presentSources, sourceLabels, type SourceName } from '../../sketch/sources.ts';
import { globals, isFilterVertex, isStockVertex } from '../../sketch/stages.ts';
import { shapeOf } from '../../sketch/uniforms/shape.ts';
import type { Target } from './listing.ts';
import { sentences, stillParts } from './missing.ts';
import {
  numberText,
  plainProgram,
  type PlainProgram,
  type PlainUniform,
  respelled,
} from './program.ts';

const channelCount = 4;

/** Shadertoy declares these itself, or the new `mainImage` does. */
const taken =
  /^(main|mainImage|pixelColour|pixelPlace|HW_PERFORMANCE|i(Resolution|Time|TimeDelta|Frame|FrameRate|Mouse|Date|SampleRate|Channel(\d|Time|Resolution)))$/;
const spell = (name: string): string =>
  taken.test(name) ? `sketch_${name}` : name.replace(own, 'sketch_');

/** Each is as wide as the widest type that takes it. A constructor drops the rest. */
const supplies: Partial<Record<Supply, string>> = {
  resolution: 'iResolution',
  surfaceSize: 'iResolution / iResolution.y',
  texelSize: '1.0 / iResolution',
  time: 'iTime',
  delta: 'iTimeDelta',
  frame: 'iFrame',
  frameRate: 'iFrameRate',
  date: 'iDate',
  mouse: 'vec4(iMouse.xy, iMouse.z > 0.0, 0)',
  unitMouse: 'iMouse.xy / iResolution.xy',
  dragMouse: 'iMouse',
};

const unit = 'pixelPlace / iResolution.xy';
/** What the stock vertex stage gives. */
const varyings = new Map([
  ['vPos', `${unit} * 2.0 - 1.0`],
  ['vUv', unit],
  ['vTexCoord', unit],
  ['v_texcoord', unit],
  ['surfacePosition', '(pixelPlace - 0.5 * iResolution.xy) / iResolution.y'],
]);

const tabOf = (source: SourceName): string =>
  source === 'fragment' ? 'Image' : sourceLabels[source];

function valueText(
  { name, type, supply, shape, values }: PlainUniform,
  samplers: string[],
): string {
  if (supply === 'channelSize' || supply === 'channelTime') {
    const index = samplers.indexOf(describedSampler(name));
    if (index >= 0)
      return `${type}(iChannel${supply === 'channelSize' ? 'Resolution' : 'Time'}[${index}])`;
  }
  const numbers = (values[0] ?? [0]).map(
    (value) => numberText(value) + (shape.scalar === 'uint' ? 'u' : ''),
  );
  return `${type}(${(supply && supplies[supply]) ?? numbers.join(', ')})`;
}

/** Inputs and outputs become plain globals, which a new `mainImage` fills and reads. */
function converted({ fragment, uniforms, channels }: PlainProgram, yDown: boolean): string {
  const samplers = [...channels.keys()].slice(0, channelCount);
  const edits: Edit[] = [];
  const remove = ({ start, end }: Range, text = ''): void =>
    void edits.push({
      start,
      end: end + Number(/\s/.test(fragment.text[end] ?? '') && !text),
      text,
    });
  if (fragment.versionDirective) remove(fragment.versionDirective);
  for (const { directive } of fragment.extensions) remove(directive);
  let output = 'vec4(0)';
  for (const node of fragment.declarations) {
    if (
      node.kind !== 'variables' ||
      !['uniform', 'in', 'out'].some((name) => hasQualifier(node, name))
    )
      continue;
    const names = node.declarators.map(({ name }) => name.name);
    if (node.type.name.name.includes('sampler')) {
      const macros = names
        .filter((name) => samplers.includes(name))
        .map((name) => `#define ${spell(name)} iChannel${samplers.indexOf(name)}\n`);
      remove(node, macros.length > 0 ? `\n${macros.join('')}` : '');
      continue;
    }
    for (const qualifier of node.qualifiers)
      if (!/^(low|medium|high)p$/.test(qualifier.name)) remove(qualifier);
    if (hasQualifier(node, 'out') && names[0] && output === 'vec4(0)') {
      const isArray = node.declarators[0]!.sizes.length + node.type.sizes.length > 0;
      output = padded(spell(names[0]) + (isArray ? '[0]' : ''), node.type.name.name, 'vec4');
    }
  }
  const declared = globals(fragment, 'uniform');
  const statements = [
    ...uniforms
      .filter(({ name }) => declared.has(name.split(/[.[]/)[0]!))
      .map(
        (uniform) => `${uniform.name.replaceAll(/\w+/g, spell)} = ${valueText(uniform, samplers)};`,
      ),
    ...[...globals(fragment, 'in')].map(([name, type]) => {
      const value = yDown ? `vec2(0, 1) + vec2(1, -1) * ${unit}` : varyings.get(name);
      return `${name} = ${value ? padded(value, 'vec2', type) : `${type}(0)`};`;
    }),
    `${spell('main')}();`,
    `pixelColour = ${output};`,
  ];
  return `${respelled(fragment, spell, edits).trim()}

void mainImage(out vec4 pixelColour, in vec2 pixelPlace) {
  ${statements.join('\n  ')}
}
`;
}

/** Fills a wider vector as WebGL would: with 0, and 1 for the last of four. */
function padded(value: string, from: string, to: string): string {
  const [have, want] = [from, to].map((type) => shapeOf(type)?.rows ?? 1);
  return from === to ? value : `${to}(${[value, ...[0, 0, 0, 1].slice(have, want)].join(', ')})`;
}

function wiring(pass: Pass, channels: Map<string, Channel>, renumbered: boolean): string[] {
  return [...channels].flatMap(([sampler, { input, filter, wrap, flip }], index) => {
    if (index >= channelCount)
      return `Shadertoy has four channels, so ${tabOf(pass.name)} has none for ${sampler}.`;
    if (input.kind === 'none') return [];
    if (input.kind === 'pass' && input.pass === 'fragment')
      return `On Shadertoy, ${sampler} cannot read the Image tab’s previous frame. Move that code to a buffer.`;
    const what =
      input.kind === 'pass' ? tabOf(input.pass) : `an input like ${inputLabel(input, pass.name)}`;
    const unflipped = !flip && ['image', 'generated', 'video'].includes(input.kind);
    return `In ${tabOf(pass.name)}, set ${renumbered ? `iChannel${index}` : sampler} to ${what} (${filter}, ${wrap}${unflipped ? ', VFlip off' : ''}).`;
  });
}

/** The text of each of Shadertoy's tabs. */
export const shadertoy: Target = (sketch, moment) => {
  const { sources, geometry, drawing } = sketch;
  const passes = passesOf(sketch).toReversed();
  const programs = passes.map((pass) => plainProgram(sketch, pass, moment, true));
  const tabs = presentSources(sources).filter((source) => source !== 'vertex');
  const isNative =
    passes.every(({ dialect }) => dialect === 'shadertoy') &&
    tabs.every((source) => !survey(sources[source]!).has('uniform|version'));
  const files = isNative
    ? tabs.toReversed().map((source) => ({ name: `${tabOf(source)}.glsl`, text: sources[source]! }))
    : passes.map(({ name }, index) => ({
        name: `${tabOf(name)}.glsl`,
        text: converted(programs[index]!, name === 'fragment' && isFilterVertex(sources.vertex)),
      }));
  for (const { name, text } of sketch.leftOut?.passes ?? [])
    files.push({ name: `${name}.glsl`, text });

  const image = programs[0]!;
  const unknown = [...globals(image.fragment, 'in').keys()].filter((name) => !varyings.has(name));
  const missing = sentences(
    !isStockVertex(parseShader(sources.vertex, 'vertex')) &&
      `Shadertoy has no vertex stage, so this one is left out${unknown.length > 0 ? `, and ${list(unknown)} will be zero` : ''}.`,
    (geometry.shape !== 'quad' || geometry.primitive !== 'triangles' || image.copies !== 1) &&
      'Shadertoy has no geometry: it runs the shader once for every pixel.',
    drawing.blend !== 'off' && 'Shadertoy does not blend.',
    image.uniforms.some(({ supply }) => supply === 'mouse' || supply === 'unitMouse') &&
      'On Shadertoy the mouse moves only while its button is down.',
    ...stillParts(sketch, programs),
  );
  return {
    files,
    missing: [
      ...missing,
      ...passes.flatMap((pass, index) => wiring(pass, programs[index]!.channels, !isNative)),
    ],
  };
};
