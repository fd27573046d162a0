import * as v from 'valibot';
import { dialectNames } from '../dialects/names.ts';
import { canvasSchema } from './canvas.ts';
import { channelsSchema } from './channels/schema.ts';
import { drawingSchema } from './drawing.ts';
import { geometrySchema } from './geometry/schema.ts';
import { leftOutSchema } from './left-out.ts';
import { limits } from './limits.ts';
import { fail, ok, type Result } from './result.ts';
import { sourcesSchema } from './sources-schema.ts';
import { transformSchema } from './transform/schema.ts';
import { uniformsSchema } from './uniforms/schema.ts';

export const formatVersion = 1;

const label = v.pipe(
  v.string(),
  v.transform((text) => text.slice(0, limits.title)),
);

const sketchSchema = v.object({
  version: v.literal(formatVersion),
  title: v.optional(label, 'Untitled'),
  /** The preset that this sketch grew from. It only chooses the note shown beside it. */
  lesson: v.optional(label),
  canvas: v.optional(canvasSchema, {}),
  drawing: v.optional(drawingSchema, {}),
  geometry: v.optional(geometrySchema, {}),
  transform: v.optional(transformSchema, []),
  uniforms: v.optional(uniformsSchema, []),
  channels: v.optional(channelsSchema, []),
  /** Set only to overrule detection. */
  dialect: v.optional(v.picklist(dialectNames)),
  leftOut: v.optional(leftOutSchema),
  sources: sourcesSchema,
});

/** Everything that makes a picture. Presets, links, files and saves all decode to this. */
export type Sketch = v.InferOutput<typeof sketchSchema>;

/** Fills in the defaults. For sketches of our own making: it throws on a bad one. */
export function createSketch(parts: Omit<v.InferInput<typeof sketchSchema>, 'version'>): Sketch {
  return v.parse(sketchSchema, { ...parts, version: formatVersion });
}

export const sameSketch = (a: Sketch, b: Sketch): boolean =>
  a.title === b.title && JSON.stringify(a) === JSON.stringify(b);

export function newerFormatMessage(what: string, version: number): string {
  return `${what} was made by a newer Fractile (format ${version}; this one reads format ${formatVersion}). Reload to update, or open it where it was made.`;
}

/** Validates untrusted data. `what` is the subject of the message, such as "This link". */
export function readSketch(data: unknown, what: string): Result<Sketch> {
  if (!v.is(v.object({ version: v.number() }), data)) {
    return fail(`${what} does not hold a Fractile sketch.`);
  }
  if (data.version > formatVersion) return fail(newerFormatMessage(what, data.version));
  const result = v.safeParse(sketchSchema, data, { abortEarly: true });
  if (result.success) return ok(result.output);
  const [issue] = result.issues;
  const cause = issue.message.slice(0, 200);
  return fail(`${what} cannot be opened, because of its "${v.getDotPath(issue)}": ${cause}`);
}

export function parseJson(json: string, what: string): Result<unknown> {
  try {
    return ok(JSON.parse(json));
  } catch (error) {
    const place = /line \d+ column \d+/.exec(`${error}`);
    return fail(`${what} is damaged: it is not valid JSON${place ? ` at ${place[0]}` : ''}.`);
  }
}

export function readSketchJson(json: string, what: string): Result<Sketch> {
  const data = parseJson(json, what);
  return data.ok ? readSketch(data.value, what) : data;
}
