import { suppliedUniform } from '../dialects/supplied.ts';
import { type Survey, survey } from '../dialects/survey.ts';
import { type ParsedShader, parseShader } from '../glsl/parse.ts';
import { passesOf } from '../plan/passes.ts';
import { rebased } from './rebase.ts';
import { sceneFor } from './scene.ts';
import { createSketch, type Sketch } from './sketch.ts';
import type { Sources } from './sources.ts';
import { globals, isStockVertex, replacementVertex, vertexToMatch } from './stages.ts';

/** What else must change when a whole source is pasted. `preset` is the one the sketch grew from. */

export const pastedTitle = 'Pasted shader';

export type Scene = Pick<Sketch, 'geometry' | 'transform' | 'drawing'>;

const sceneOf = ({ geometry, transform, drawing }: Scene): Scene => ({
  geometry,
  transform,
  drawing,
});

/** With nothing to change, it returns the very same sketch. */
export function afterFragmentPaste(sketch: Sketch, preset: Sketch | undefined): Sketch {
  const fragment = parseShader(passesOf(sketch).at(-1)!.fragment.text, 'fragment');
  if (!fragment.declarations.some((node) => node.kind === 'function' && node.name.name === 'main'))
    return sketch;
  const matched = withMatchingVertex(sketch, fragment, preset);
  if (!preset) return matched;
  const { sources } = matched;
  const isStock = isStockVertex(parseShader(sources.vertex, 'vertex'));
  const isStillPreset =
    resembles(sources.fragment, preset.sources.fragment) ||
    (!isStock && resembles(sources.vertex, preset.sources.vertex));
  return isStillPreset ? matched : withoutPreset(matched, preset);
}

/** A vertex source to match the fragment source, unless the user has edited theirs. */
function withMatchingVertex(sketch: Sketch, fragment: ParsedShader, preset?: Sketch): Sketch {
  const { sources } = sketch;
  const vertex = parseShader(sources.vertex, 'vertex');
  if (isStockVertex(vertex)) {
    // Even a faulty shader gets its match, so that only its own faults are listed.
    const text = replacementVertex(vertex, { ...fragment, problems: [] });
    return text === undefined ? sketch : { ...sketch, sources: { ...sources, vertex: text } };
  }
  if (sources.vertex !== preset?.sources.vertex || sources.fragment === preset.sources.fragment)
    return sketch;

  // One that reads this vertex source's varyings was written for it.
  const [fed, read] = [globals(vertex, 'out', 'varying'), globals(fragment, 'in', 'varying')];
  const isFed = [...read].every(([name, type]) => fed.get(name) === type);
  if (vertex.version === fragment.version && read.size > 0 && isFed) return sketch;
  // The stock vertex source ignores the stack, but a repeat would still draw it many times.
  const transform = sketch.transform.filter(({ kind }) => kind !== 'repeat');
  return {
    ...sketch,
    ...sceneOf(createSketch({ sources, transform })),
    sources: { ...sources, vertex: vertexToMatch(fragment) },
  };
}

/** Whether at least half of their lines are shared, leaving aside those with no word. */
function resembles(a: string, b: string): boolean {
  const [one, other] = [a, b].map((text) => new Set(text.match(/\w.*\S/g)));
  return 4 * one!.intersection(other!).size >= one!.size + other!.size;
}

/** Drops what came with the preset and is of no use to the new code. The user's changes stay. */
function withoutPreset(sketch: Sketch, preset: Sketch): Sketch {
  const { vertex: _, fragment: __, ...buffers } = preset.sources;
  const without = rebased(sketch.sources, buffers, {});
  const readsBuffers =
    surveyOf(without).has('uBuffer[A-D]') ||
    sketch.channels.some(({ input }) => input.kind === 'pass' && input.pass in buffers);
  const sources = readsBuffers ? sketch.sources : without;
  const code = surveyOf(sources);
  const names = (path: string): boolean => code.has(/^\w*/.exec(path)![0]);
  const readsStack = code
    .find('mat[234]', '(\\w+)')
    .some(([, , name]) => suppliedUniform(name!, 'mat4'));
  const steps = preset.transform.filter(({ kind }) => kind !== 'repeat');
  const bare = rebased(
    sketch,
    { title: preset.title, ...(!readsStack && { transform: steps }) },
    { title: pastedTitle, ...(!readsStack && { transform: [] }) },
  );
  return {
    ...bare,
    lesson: undefined,
    uniforms: sketch.uniforms.filter(({ name }) => names(name)),
    channels: sketch.channels.filter(
      (channel) =>
        names(channel.sampler) ||
        !preset.channels.some((its) => JSON.stringify(its) === JSON.stringify(channel)),
    ),
    sources,
  };
}

const surveyOf = (sources: Sources): Survey => survey(Object.values(sources).join('\n'));

/** The scene that a p5.js or three.js vertex source expects, unless the user has set their own. */
export function afterVertexPaste(sketch: Sketch, preset: Sketch | undefined): Scene | undefined {
  const { dialect, vertex } = passesOf(sketch).at(-1)!;
  if (dialect !== 'p5' && dialect !== 'three') return undefined;
  const { sources } = sketch;
  const starts = [preset, createSketch({ sources })];
  const isUntouched = (['geometry', 'transform', 'drawing'] as const).every((part) =>
    starts.some((start) => JSON.stringify(start?.[part]) === JSON.stringify(sketch[part])),
  );
  if (!isUntouched) return undefined;
  const scene = sceneFor(parseShader(vertex!.text, 'vertex'), dialect, false);
  return sceneOf(createSketch({ sources, ...scene }));
}
