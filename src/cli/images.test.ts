import { expect, test } from 'vitest';
import { openFiles } from '../sketch/open-files.ts';
import { withImages } from './images.ts';

const sketchOf = (text) => openFiles([{ name: 'a.frag', bytes: Buffer.from(text) }]).value.sketch;
const image = (name, sampler = undefined) => ({ sampler, file: { name, data: 'data:' } });
const three = sketchOf(`uniform sampler2D unused, first, uPrevious, second; uniform samplerCube sky;
void main() {
  vec2 p = vec2(0);
  gl_FragColor = textureCube(sky, p.xxx) + texture2D(second, p) + texture2D(first, p) + texture2D(uPrevious, p);
}`);

function fed(sketch, ...images) {
  const { sketch: after, ...rest } = withImages(sketch, images).value;
  const channels = after.channels.map(
    ({ sampler, input, flip }) => `${sampler} ${input.kind} ${input.name} ${flip}`,
  );
  return { channels, ...rest };
}

test('images go by name first, and then in the order of the declarations', () => {
  expect(fed(three, image('a'), image('b', 'first'), image('c'))).toEqual({
    channels: ['first image b true', 'second image a true', 'sky cubemap c true'],
    unfed: [],
    notices: [],
  });
  expect(fed(three, { sampler: 'second' }).unfed).toEqual(['first', 'sky']);
});

test('an image with nowhere to go is refused', () => {
  expect(withImages(three, [image('a', 'frist')]).message).toMatch(/called frist.*first, /);
  expect(
    withImages(
      three,
      ['a', 'b', 'c', 'd'].map((name) => image(name)),
    ).message,
  ).toContain('left for d');
});

test.each([
  ['varying vec2 vTexCoord;', 'vTexCoord', /stand-in for the p5/, false],
  ['uniform vec2 resolution;', 'resolution', /previous frame/, true],
])('an image replaces what the dialect gives: %s', (globals, at, notice, flip) => {
  const sketch = sketchOf(
    `${globals} uniform sampler2D tex0; void main() { gl_FragColor = texture2D(tex0, ${at}); }`,
  );
  expect(fed(sketch).notices).toEqual([expect.stringMatching(notice)]);
  expect(fed(sketch, image('a'))).toEqual({
    channels: [`tex0 image a ${flip}`],
    unfed: [],
    notices: [],
  });
});
