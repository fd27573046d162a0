import * as v from 'valibot';
import { limits, maxNameLength } from '../limits.ts';
import { passNames } from '../sources.ts';
import { mediaLimits } from './limits.ts';
import { patternNames } from './patterns.ts';

const name = v.pipe(
  v.string(),
  v.transform((text) => text.slice(0, limits.title)),
);
const side = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(mediaLimits.generatedSide));

const imageEntries = {
  name,
  /** A `data:` address. It is missing where a link had to leave the image out. */
  data: v.optional(
    v.pipe(v.string(), v.regex(/^data:image\/\w+;base64,/, 'An image must be a data: address.')),
  ),
};

/** Names a file of the user's. The sketch never holds the file itself. */
const fileEntries = { name, bytes: v.pipe(v.number(), v.safeInteger(), v.minValue(0)) };

const inputSchema = v.variant('kind', [
  /** Reads as opaque black. */
  v.object({ kind: v.literal('none') }),
  /** This frame of a pass that is drawn earlier; else its previous frame. */
  v.object({ kind: v.literal('pass'), pass: v.picklist(passNames) }),
  v.object({ kind: v.literal('image'), ...imageEntries }),
  /** One image that holds all six faces. */
  v.object({ kind: v.literal('cubemap'), ...imageEntries }),
  v.object({
    kind: v.literal('generated'),
    pattern: v.picklist(patternNames),
    size: v.optional(v.tuple([side, side])),
    /** Green and blue read as 0, as in any texture of one component. */
    redOnly: v.optional(v.boolean()),
    /** What it takes the place of, such as "Shadertoy’s Wood". */
    standIn: v.optional(name),
  }),
  v.object({ kind: v.literal('video'), ...fileEntries }),
  v.object({ kind: v.literal('audio'), ...fileEntries }),
  v.object({ kind: v.literal('keyboard') }),
  v.object({ kind: v.literal('microphone') }),
  v.object({ kind: v.literal('webcam') }),
  /** An image, video or sound on another site, fetched only after a click. */
  v.object({ kind: v.literal('address'), url: v.pipe(v.string(), v.maxLength(2000)) }),
]);

const channelSchema = v.object({
  /** The pass that reads it. The vertex source belongs to the fragment pass. */
  pass: v.optional(v.picklist(passNames), 'fragment'),
  /** WebGL's path of the uniform: `iChannel0`, `layers[1]`. */
  sampler: v.pipe(v.string(), v.maxLength(maxNameLength)),
  input: inputSchema,
  filter: v.optional(v.picklist(['nearest', 'linear', 'mipmap']), 'linear'),
  wrap: v.optional(v.picklist(['clamp', 'repeat', 'mirror']), 'clamp'),
  /** Puts the top row of an image at y = 1. A pass is never flipped. */
  flip: v.optional(v.boolean(), true),
});

export const channelsSchema = v.pipe(
  v.array(v.unknown()),
  v.maxLength(limits.channels, `A sketch can have at most ${limits.channels} channels.`),
  v.array(channelSchema),
);

/** What one sampler of one pass reads. */
export type Channel = v.InferOutput<typeof channelSchema>;
export type ChannelInput = Channel['input'];
export type InputOf<Kind extends ChannelInput['kind']> = Extract<ChannelInput, { kind: Kind }>;
