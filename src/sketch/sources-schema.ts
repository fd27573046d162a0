import * as v from 'valibot';
import { limits } from './limits.ts';
import { sourceLimitMessage, withLineFeeds } from './sources.ts';

export const sourceSchema = v.pipe(
  v.string(),
  v.transform(withLineFeeds),
  v.maxLength(limits.source, sourceLimitMessage),
);
const optional = v.optional(sourceSchema);

export const sourcesSchema = v.object({
  vertex: sourceSchema,
  fragment: sourceSchema,
  /** Goes before the fragment source and before each buffer's. */
  common: optional,
  bufferA: optional,
  bufferB: optional,
  bufferC: optional,
  bufferD: optional,
});
