import { bufferNames, type PassName } from '../sources.ts';
import type { Channel } from './schema.ts';

/** The usual names of the back buffer on GLSL Sandbox. */
const backBuffers = ['backbuffer', 'backBuffer', 'bb', 'renderbuffer', 'lastFrame'];

/** The sampler names that read a pass without being told to. */
const passesByName = new Map<string, PassName>([
  // `b` is twigl's.
  ...['uPrevious', 'b', ...backBuffers].map((name): [string, PassName] => [name, 'fragment']),
  ...bufferNames.flatMap((pass, index): [string, PassName][] => [
    [`uBuffer${pass.at(-1)}`, pass],
    [`u_buffer${index}`, pass],
  ]),
]);

/** The channel that the sketch gives a sampler, else the one that its name implies. */
export function channelOf(channels: Channel[], pass: PassName, sampler: string): Channel {
  const chosen = channels.find((channel) => channel.pass === pass && channel.sampler === sampler);
  if (chosen) return chosen;
  const implied = passesByName.get(sampler);
  const input: Channel['input'] = implied ? { kind: 'pass', pass: implied } : { kind: 'none' };
  // GLSL Sandbox and glslCanvas do not filter their buffers.
  const filter =
    backBuffers.includes(sampler) || /^u_buffer[0-3]$/.test(sampler) ? 'nearest' : 'linear';
  return { pass, sampler, input, filter, wrap: 'clamp', flip: true };
}
