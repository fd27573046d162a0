import { patterns } from './patterns.ts';
import type { ChannelInput } from './schema.ts';

/** Whether it takes a `samplerCube` to read it. */
export const isCube = (input: ChannelInput): boolean =>
  input.kind === 'cubemap' || (input.kind === 'generated' && patterns[input.pattern].cube === true);
