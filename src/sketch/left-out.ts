import * as v from 'valibot';
import { limits } from './limits.ts';
import { sourceSchema } from './sources-schema.ts';
import { passNames } from './sources.ts';

const name = v.pipe(v.string(), v.maxLength(limits.title));

/** What an imported shader has that Fractile does not run. */
export const leftOutSchema = v.object({
  /** Sound and cubemap passes, kept so that no text is lost. */
  passes: v.pipe(v.array(v.object({ name, text: sourceSchema })), v.maxLength(8)),
  /** The samplers that read a volume texture. They keep their type, and read as black. */
  volumes: v.pipe(
    v.array(v.object({ pass: v.picklist(passNames), sampler: name })),
    v.maxLength(limits.channels),
  ),
});

export type LeftOut = v.InferOutput<typeof leftOutSchema>;
