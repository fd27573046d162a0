import type { Severity } from '../../../glsl/problem.ts';
import type { FeedState } from '../../../media/feeds/feed.ts';
import { inputLabel } from '../../../sketch/channels/describe.ts';
import { isCube } from '../../../sketch/channels/kinds.ts';
import type { Channel } from '../../../sketch/channels/schema.ts';
import { bytesOf, sizeText, tooHeavyForLink } from '../../../sketch/channels/weight.ts';
import type { Sketch } from '../../../sketch/sketch.ts';
import { sourceLabels } from '../../../sketch/sources.ts';

export interface Trouble {
  severity: Severity;
  message: string;
}

const warning = (message: string): Trouble => ({ severity: 'warning', message });

/** Why a sampler of some type reads black, if it does. The card and Problems both tell it. */
export function troubleOf(
  { input, pass }: Channel,
  type: string | undefined,
  state: FeedState | undefined,
  { sources }: Sketch,
): Trouble | undefined {
  const label = inputLabel(input, pass);
  if (type && type !== 'sampler2D' && type !== 'samplerCube') {
    return warning(`A channel can feed a sampler2D or a samplerCube, but not a ${type}.`);
  }
  if (input.kind === 'none') return undefined;
  if (type && isCube(input) !== (type === 'samplerCube')) {
    return warning(
      `${label} is ${isCube(input) ? 'a' : 'no'} cubemap, so a ${type} cannot read it.`,
    );
  }
  if (input.kind === 'pass' && sources[input.pass] === undefined) {
    return warning(`This sketch has no ${sourceLabels[input.pass]}.`);
  }
  if (state?.kind === 'failed') return warning(state.message);
  if (state?.kind !== 'missing') return undefined;
  return warning(
    'bytes' in input
      ? `${label} is missing: a sketch keeps only the name of a video or a sound. Choose the file again.`
      : `${label} is missing: it was too large for the link. Ask for the sketch as a file, or choose an image.`,
  );
}

/** What is worth knowing of an input that works. */
export function noteOn(channel: Channel, { channels }: Sketch): string | undefined {
  const { input } = channel;
  switch (input.kind) {
    case 'none':
      return 'Choose an input, or drop an image, video or sound here.';
    case 'generated':
      return input.standIn && `A generated stand-in for ${input.standIn}.`;
    case 'image':
    case 'cubemap':
      return tooHeavyForLink(channels).includes(channel)
        ? `${sizeText(bytesOf(input))}. Saved with the sketch, but too large for a link.`
        : `${sizeText(bytesOf(input))}. Saved with the sketch, and in its link.`;
    case 'video':
    case 'audio':
      return 'Only its name is saved. After a reload, choose the file again.';
    case 'keyboard':
      return 'Click the picture, then press keys.';
    default:
      return undefined;
  }
}
