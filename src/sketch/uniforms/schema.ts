import * as v from 'valibot';
import { finiteSchema } from '../field-schema.ts';
import { maxNameLength, maxUniforms } from '../limits.ts';

const storedUniformSchema = v.object({
  /** WebGL's path of one scalar, vector or matrix: `offset`, `weights[2]`, `lights[1].colour`. */
  name: v.pipe(
    v.string(),
    v.maxLength(maxNameLength, `A uniform's name can have at most ${maxNameLength} characters.`),
  ),
  /** Matrices are column-major, and booleans are 0 or 1. */
  value: v.optional(
    v.pipe(v.array(finiteSchema), v.maxLength(16, 'A uniform can have at most 16 numbers.')),
    [],
  ),
});

/** The values that were set by hand. An entry for a supplied uniform unbinds it. */
export const uniformsSchema = v.pipe(
  v.array(storedUniformSchema),
  v.maxLength(maxUniforms, `A sketch can keep at most ${maxUniforms} uniform values.`),
);

export type StoredUniform = v.InferOutput<typeof storedUniformSchema>;
