import { expect, test } from 'vitest';
import { openPasted } from '../open-files.ts';
import { fitChannels, guessedChannels } from './expected.ts';

const shader = (globals) =>
  `${globals} uniform sampler2D past; void main() { gl_FragColor = texture2D(past, vec2(0)); }`;
const sandbox = openPasted(shader('uniform float time;')).value.sketch;
const withText = (fragment) => ({
  ...sandbox,
  sources: { ...sandbox.sources, fragment, bufferA: undefined },
});

test('only a shader that would link on GLSL Sandbox reads its back buffer', () => {
  expect(sandbox.channels).toMatchObject([
    { sampler: 'past', input: { kind: 'pass', pass: 'fragment' }, filter: 'nearest' },
  ]);
  for (const globals of ['', 'uniform float time; varying vec2 vUv;'])
    expect(openPasted(shader(globals)).value.sketch.channels).toEqual([]);
});

test('such a channel goes with its sampler, and in another dialect is the user’s own', () => {
  expect(fitChannels(withText('void main() {}'))).toEqual([]);
  const other = withText(shader(''));
  expect(fitChannels(other)).toBe(other.channels);
  expect([guessedChannels(other), guessedChannels(sandbox)]).toEqual([[], sandbox.channels]);
});
