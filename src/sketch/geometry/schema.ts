import * as v from 'valibot';
import { countSchema, fieldSchema } from '../field-schema.ts';

export const maxVertices = 1_000_000;
/** A surface this fine has about a quarter of `maxVertices`. */
export const maxDetail = 512;
export const maxRows = 1024;
/** Every WebGL2 has this many. */
export const maxAttributes = 16;
/** Each is evaluated on every frame. */
const maxExpressions = 2048;
const maxNameLength = 64;

const tooManyAttributes = `The vertex table can have at most ${maxAttributes} attributes.`;

const attributeSchema = v.object({
  name: v.optional(
    v.pipe(
      v.string(),
      v.maxLength(
        maxNameLength,
        `An attribute's name can have at most ${maxNameLength} characters.`,
      ),
    ),
    'position',
  ),
  size: v.optional(countSchema("An attribute's size", 1, 4), 3),
});

/** One vertex: a list of cells for each attribute. Cells that are left out read as (0, 0, 0, 1). */
const rowSchema = v.pipe(
  v.array(v.pipe(v.array(fieldSchema), v.maxLength(4, 'An attribute can have at most 4 numbers.'))),
  v.maxLength(maxAttributes, tooManyAttributes),
);

/** The settings of every shape sit side by side, so trying another shape loses no table. */
export const geometrySchema = v.object({
  /** `none` has no attributes: the vertex stage works from `gl_VertexID`. */
  shape: v.optional(
    v.picklist(['quad', 'triangle', 'f', 'plane', 'cube', 'sphere', 'torus', 'none', 'table']),
    'quad',
  ),
  /** For a built-in shape, `lines` draws the edges of its triangles. */
  primitive: v.optional(v.picklist(['triangles', 'lines', 'points']), 'triangles'),
  /** Cells along each side of the plane, or around the sphere or the torus. */
  detail: v.optional(countSchema('The detail', 1, maxDetail), 48),
  /** Vertices, when the shape is `none`. */
  count: v.optional(countSchema('The number of vertices', 0, maxVertices), 3),
  attributes: v.optional(
    v.pipe(v.array(attributeSchema), v.maxLength(maxAttributes, tooManyAttributes)),
    [],
  ),
  rows: v.optional(
    v.pipe(
      v.array(rowSchema),
      v.maxLength(maxRows, `The vertex table can have at most ${maxRows} rows.`),
      v.check(
        (rows) => rows.flat(2).filter((cell) => typeof cell === 'string').length <= maxExpressions,
        `The vertex table can have at most ${maxExpressions} expressions.`,
      ),
    ),
    [],
  ),
});

export type Geometry = v.InferOutput<typeof geometrySchema>;
export type BuiltInShape = Exclude<Geometry['shape'], 'none' | 'table'>;
