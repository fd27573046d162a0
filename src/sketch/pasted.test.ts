import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { afterFragmentPaste, afterVertexPaste } from './pasted.ts';
import { createSketch } from './sketch.ts';
import { presentSources } from './sources.ts';

function preset(id) {
  const read = (file) => readFileSync(`presets/${id}/${file}`, 'utf8');
  const sources = { vertex: read('shader.vert'), fragment: read('shader.frag') };
  if (existsSync(`presets/${id}/bufferA.frag`)) sources.bufferA = read('bufferA.frag');
  return createSketch({ ...JSON.parse(read('preset.json')), sources, lesson: id });
}

const [cube, flat] = [preset('cube-perspective'), preset('solid-colour')];
const over = (sketch, sources) => ({ ...sketch, sources: { ...sketch.sources, ...sources } });
const toy = 'void mainImage(out vec4 c, vec2 p) { c = vec4(iTime); }';

test('a stock vertex source follows the version and the varyings, even of faulty code', () => {
  const fragment = 'varying vec2 surfacePosition;\nvoid main() { gl_FragColor = vec4(1) }';
  expect(afterFragmentPaste(over(flat, { fragment }), undefined).sources.vertex).toContain(
    'varying vec2 surfacePosition;',
  );
  expect(afterFragmentPaste(over(flat, { fragment: toy }), flat).sources.vertex).toBe(
    flat.sources.vertex,
  );
});

test('a preset’s own vertex source gives way, with its geometry', () => {
  expect(afterFragmentPaste(over(cube, { fragment: toy }), cube)).toMatchObject({
    sources: { vertex: flat.sources.vertex },
    geometry: { shape: 'quad' },
    drawing: { depthTest: false },
  });
});

test.each([
  ['is edited', { fragment: toy, vertex: `${cube.sources.vertex}// mine` }],
  ['feeds the new code', { fragment: `${cube.sources.fragment}// mine` }],
  ['meets only part of a shader', { fragment: 'float twice(float x) { return 2.0 * x; }' }],
])('but not if it %s', (_, sources) => {
  const sketch = over(cube, sources);
  expect(afterFragmentPaste(sketch, cube)).toBe(sketch);
});

test.each(readdirSync('presets'))(
  'another shader leaves nothing of %s, but a variation all',
  (id) => {
    const start = preset(id);
    const pasted = afterFragmentPaste(over(start, { fragment: toy }), start);
    expect(pasted).toMatchObject({
      title: 'Pasted shader',
      transform: [],
      uniforms: [],
      channels: [],
    });
    expect([pasted.lesson, presentSources(pasted.sources)]).toEqual([
      undefined,
      ['vertex', 'fragment'],
    ]);
    const varied = over(start, { fragment: `${start.sources.fragment}// mine` });
    expect(afterFragmentPaste(varied, start)).toMatchObject({ title: start.title, lesson: id });
  },
);

test('the user’s own title and steps stay, and so do steps that the new code reads', () => {
  const own = { ...cube, title: 'Mine', transform: cube.transform.slice(1) };
  expect(afterFragmentPaste(over(own, { fragment: toy }), cube)).toMatchObject({
    title: 'Mine',
    transform: own.transform,
  });
  const fragment = `uniform mat4 uMatrix;\n${toy}`;
  expect(afterFragmentPaste(over(cube, { fragment }), cube).transform).toEqual(cube.transform);
});

test('a source that stays keeps its values, and the buffer that it reads', () => {
  const pond = preset('pond');
  const uniforms = [{ name: 'uDamping', value: [0.01] }];
  const channels = [{ sampler: 'iChannel0', input: { kind: 'pass', pass: 'bufferA' } }];
  const cases = [
    [{ fragment: `uniform sampler2D uBufferA;\n${toy}` }],
    [{ fragment: toy, bufferA: `${pond.sources.bufferA}// mine` }],
    [{ fragment: toy, bufferB: `uniform sampler2D uBufferA;\n${toy}` }],
    [{ fragment: toy.replace('vec4(iTime)', 'texture(iChannel0, p)') }, { channels }],
  ];
  for (const [sources, settings] of cases) {
    const sketch = createSketch({ ...over(pond, sources), uniforms, ...settings });
    expect(afterFragmentPaste(sketch, pond)).toMatchObject({
      title: 'Pasted shader',
      sources: { bufferA: sketch.sources.bufferA },
      uniforms,
    });
  }
});

test('a three.js vertex source gets a camera, unless the user has set a scene', () => {
  const vertex =
    'void main() { gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1); }';
  const sketch = over(flat, { vertex });
  expect(afterVertexPaste(sketch, flat)).toMatchObject({
    geometry: { shape: 'plane' },
    transform: [{ kind: 'lookAt' }, { kind: 'perspective' }],
  });
  expect(afterVertexPaste({ ...sketch, transform: cube.transform }, flat)).toBeUndefined();
});
