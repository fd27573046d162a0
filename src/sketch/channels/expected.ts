import { survey } from '../../dialects/survey.ts';
import { parseShader } from '../../glsl/parse.ts';
import { type Code, passesOf } from '../../plan/passes.ts';
import { globals, isFilterVertex } from '../stages.ts';
import { fitCubemaps } from './cubemaps.ts';
import { channelOf } from './defaults.ts';
import { samePlace } from './edit.ts';
import type { Channel } from './schema.ts';

/** What samplers read on a shader's home site, where their names do not tell. */

/** GLSL Sandbox leaves every sampler on texture unit 0, which holds its back buffer. */
const backBuffer = (sampler: string): Channel => ({
  ...channelOf([], 'fragment', 'backbuffer'),
  sampler,
});

const isGuess = (channel: Channel): boolean =>
  channelOf([], channel.pass, channel.sampler).input.kind === 'none' &&
  JSON.stringify(channel) === JSON.stringify(backBuffer(channel.sampler));

const filteredCanvas: Channel = {
  ...channelOf([], 'fragment', 'tex0'),
  input: { kind: 'generated', pattern: 'landscape', standIn: 'the p5.js canvas' },
  flip: false,
};

function expected(code: Code): Channel[] {
  const { dialect, fragment: unit } = passesOf(code).at(-1)!;
  if (dialect === 'p5') return isFilterVertex(code.sources.vertex) ? [filteredCanvas] : [];
  if (dialect !== 'sandbox' || !survey(unit.text).has('sampler2D')) return [];
  const fragment = parseShader(unit.text, 'fragment');
  // With any other varying, it would not link there.
  const varyings = [...globals(fragment, 'in', 'varying').keys()];
  if (varyings.some((name) => name !== 'surfacePosition')) return [];
  return [...globals(fragment, 'uniform')]
    .filter(([, type]) => type === 'sampler2D')
    .map(([name]) => backBuffer(name))
    .filter(isGuess);
}

const holds = (list: Channel[], channel: Channel): boolean =>
  list.some((other) => samePlace(other, channel));

/** Many other shaders look like Sandbox's, so an image may take the place of these channels. */
export const guessedChannels = (code: Code): Channel[] =>
  code.channels.filter((channel) => isGuess(channel) && holds(expected(code), channel));

/** The channels for code that has just arrived whole. With nothing to change, the very same list. */
export function fitChannels(code: Code): Channel[] {
  const channels = fitCubemaps(code);
  const isNamed = ({ sampler }: Channel): boolean =>
    Object.values(code.sources).some((text) => text?.includes(sampler.split(/[.[]/)[0]!));
  const kept = channels.filter((channel) => !isGuess(channel) || isNamed(channel));
  const added = expected(code).filter((channel) => !holds(channels, channel));
  return added.length === 0 && kept.length === channels.length ? channels : [...kept, ...added];
}
