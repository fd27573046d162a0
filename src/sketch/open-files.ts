import { type Imported, readShadertoy, shadertoyShaders } from '../dialects/shadertoy-json.ts';
import { parseShader } from '../glsl/parse.ts';
import type { Stage } from '../glsl/problem.ts';
import { passesOf } from '../plan/passes.ts';
import { fitChannels } from './channels/expected.ts';
import { decodeText, readShaderFile, refuseSize, type ShaderPair, splitName } from './files.ts';
import { limits } from './limits.ts';
import { pastedTitle } from './pasted.ts';
import { fail, ok, type Result } from './result.ts';
import { sceneFor } from './scene.ts';
import { createSketch, parseJson, readSketch, type Sketch } from './sketch.ts';
import { withLineFeeds } from './sources.ts';
import { fragmentFor, stockVertex } from './stages.ts';

export interface Opened extends Imported {
  /** The source to show first. */
  front: Stage;
}

export const sketchFileEnding = '.fractile.json';

/** The fields come in the schema's order, so that equal sketches have equal text. */
export function sketchFileText(sketch: Sketch): string {
  const read = readSketch(sketch, 'This sketch');
  return `${JSON.stringify(read.ok ? read.value : sketch, null, 2)}\n`;
}

/** Makes one sketch of a sketch file, Shadertoy's JSON, a shader, or a vertex and a fragment shader. */
export function openFiles(files: { name: string; bytes: Uint8Array }[]): Result<Opened> {
  const pair: ShaderPair = {};
  for (const { name, bytes } of files) {
    const text = decodeText(bytes);
    if (holdsJson(text, name)) {
      if (files.length > 1) return fail(`${name} is a whole sketch, so open it by itself.`);
      return openJson(text, name, splitName(name).base);
    }
    const file = readShaderFile(name, text);
    if (!file.ok) return file;
    const { stage } = file.value;
    if (pair[stage]) {
      return fail(
        `${pair[stage].name} and ${name} are both ${stage} shaders. Open one shader, or a vertex and a fragment shader together.`,
      );
    }
    pair[stage] = file.value;
  }

  const first = pair.fragment ?? pair.vertex;
  if (!first) return fail('No file was chosen.');
  return ok({ front: first.stage, sketch: sketchOfPair(pair, splitName(first.name).base) });
}

/** Fills in the stage that is missing, and whatever scene the vertex stage expects. */
function sketchOfPair({ vertex, fragment }: ShaderPair, title: string): Sketch {
  const sources = { vertex: vertex?.text ?? '', fragment: fragment?.text ?? '' };
  const code = { sources, channels: [] };
  if (!vertex) sources.vertex = stockVertex(code);
  const channels = fitChannels(code);
  if (!vertex) return createSketch({ title, channels, sources });
  const { dialect, vertex: unit } = passesOf(code).at(-1)!;
  const parsed = parseShader(unit!.text, 'vertex');
  // three.js keeps the old spellings, though it compiles them as 3.00.
  if (!fragment) sources.fragment = fragmentFor(dialect === 'three' ? 100 : parsed.version);
  return createSketch({ title, channels, sources, ...sceneFor(parsed, dialect, !fragment) });
}

/**
 * The sketch of a sketch file, or the shaders of either of Shadertoy's JSON forms, each to be read
 * when it is wanted. `what` is the subject of a message; `title` stands in for a shader's name.
 */
export function sketchesInJson(
  json: string,
  what: string,
  title: string,
): Result<(() => Result<Imported>)[]> {
  const data = parseJson(json, what);
  if (!data.ok) return data;
  const shaders = shadertoyShaders(data.value);
  if (shaders?.length === 0) return fail(`${what} holds no shader.`);
  if (shaders) return ok(shaders.map((shader) => () => readShadertoy(shader, what, title)));
  const sketch = readSketch(data.value, what);
  return sketch.ok ? ok([() => ok({ sketch: sketch.value })]) : sketch;
}

function openJson(json: string, what: string, title: string): Result<Opened> {
  const all = sketchesInJson(json, what, title);
  if (!all.ok) return all;
  const first = all.value[0]!();
  if (!first.ok) return first;
  const { length } = all.value;
  const notices = [
    length > 1 && `${what} holds ${length} shaders; this is the first.`,
    first.value.notice,
  ];
  return ok({
    ...first.value,
    front: 'fragment',
    notice: notices.filter(Boolean).join(' ') || undefined,
  });
}

/** Makes a sketch of JSON or a shader that was pasted. */
export function openPasted(text: string): Result<Opened> {
  const what = 'The pasted text';
  if (text.length > limits.sketchBytes) return refuseSize(what, text.length)!;
  if (holdsJson(text)) return openJson(text, what, pastedTitle);
  const file = readShaderFile(what, withLineFeeds(text));
  if (!file.ok) return file;
  const front = file.value.stage;
  return ok({ front, sketch: sketchOfPair({ [front]: file.value }, pastedTitle) });
}

/** No shader starts like this. */
export const holdsJson = (text: string, name = ''): boolean =>
  /\.json$/i.test(name) || /^\s*(\[\s*)?\{\s*"\w+"\s*:/.test(text);
