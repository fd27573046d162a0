import { describe, expect, test } from 'vitest';
import { parseShader } from '../../glsl/parse.ts';
import { maxUniforms } from '../limits.ts';
import { declaredUniforms, maxElements } from './declared.ts';
import { uniformScale } from './slider.ts';
import { uniformControl, uniformValue } from './value.ts';

const declared = (text: string) =>
  declaredUniforms([parseShader(text, 'fragment', { version: 300 })]);
const names = (text: string) => declared(text).map(({ name }) => name);

describe('declaredUniforms', () => {
  test('flattens arrays and structs to the paths that WebGL uses, without samplers', () => {
    const uniforms = declared(`
      #define PAIR 2
      const int more = (PAIR + 4) / 3;
      struct Light { vec3 colour; float falloff[PAIR]; sampler2D map; };
      uniform Light lights[more];
      uniform sampler2D image;
      uniform float[1] weights;
      uniform struct { mat2 turn; } frame;
      float notOne;`);
    expect(uniforms.map(({ type, name }) => `${type} ${name}`)).toEqual([
      'vec3 lights[0].colour',
      'float lights[0].falloff[0]',
      'float lights[0].falloff[1]',
      'vec3 lights[1].colour',
      'float lights[1].falloff[0]',
      'float lights[1].falloff[1]',
      'float weights[0]',
      'mat2 frame.turn',
    ]);
  });

  test('lists a uniform of both stages once, with the comments of both', () => {
    const vertex = 'uniform float size; // in pixels';
    const uniforms = declaredUniforms([
      parseShader(vertex, 'vertex'),
      parseShader('uniform float size; // 1..9', 'fragment'),
    ]);
    const start = vertex.indexOf('size');
    expect(uniforms).toMatchObject([
      {
        stage: 'vertex',
        range: { start, end: start + 4 },
        annotation: { range: [1, 9], description: 'in pixels' },
      },
    ]);
  });

  test('gives each uniform only the comment that trails it', () => {
    const uniforms = declared(`
      uniform float a; uniform float b; // = 1
      uniform float c;
      // = 2
      uniform float d, e; /* = 3 */
      uniform float f, // = 4
                    g; // = 5
      struct S { float h; // = 6
                 float i; };
      uniform S s; // = 7
      uniform float w[2]; // = (8, 9)`);
    expect(uniforms.flatMap((uniform) => uniformValue(uniform, []))).toEqual([
      0, 1, 0, 3, 3, 4, 5, 6, 7, 8, 9,
    ]);
  });

  test('sees through half-typed code and skips inactive code', () => {
    const text = `uniform float a;\nuniform vec2 ;\n#if 0\nuniform float b;\n#endif
      uniform float c[];\nuniform float d;\nvoid main() { if (`;
    expect(names(text)).toEqual(['a', 'd']);
  });

  test('bounds long arrays, and keeps the uniforms after them', () => {
    const found = names('uniform float data[1000000000]; uniform float after;');
    expect(found).toHaveLength(maxElements + 1);
    expect(found.at(-1)).toBe('after');
  });

  test.each([
    ['float', maxUniforms],
    ['sampler2D', 0],
  ])('bounds deep nests of %s', (type, count) => {
    const nest = Array.from({ length: 9 }, (_, i) => `struct S${i + 1} { S${i} x[200]; };`);
    expect(names(`struct S0 { ${type} x; }; ${nest.join('')} uniform S9 s;`)).toHaveLength(count);
  });
});

test.each([
  ['float speed;', 'slider', [0]],
  ['float speed; // 2..5', 'slider', [2]],
  ['float colour; // colour', 'slider', [0]],
  ['int count; // 1..9 = 2.6', 'slider', [3]],
  ['int count; // toggle = on', 'toggle', [1]],
  ['bvec2 flip; // = true', 'toggle', [1, 1]],
  ['vec2 centre; // = 0.5', 'pad', [0.5, 0.5]],
  ['vec2 u_rotation;', 'dial', [0, 1]],
  ['vec2 u_rotation; // pad', 'pad', [0, 0]],
  ['vec2 heading; // dial', 'dial', [0, 1]],
  ['vec3 rotation;', 'slider', [0, 0, 0]],
  ['vec3 skyColor;', 'colour', [0, 0, 0]],
  ['vec3 tint; // sliders', 'slider', [0, 0, 0]],
  ['vec4 ink; // = #f00', 'colour', [1, 0, 0, 1]],
  ['mat2 turn;', 'matrix', [1, 0, 0, 1]],
  ['mat2 turn; // = 3', 'matrix', [3, 0, 0, 3]],
  ['mat2x3 turn;', 'matrix', [1, 0, 0, 0, 1, 0]],
])('uniform %s gets a %s', (text, control, value) => {
  const [uniform] = declared(`uniform ${text}`);
  expect([uniformControl(uniform), uniformValue(uniform, [])]).toEqual([control, value]);
});

test.each([
  ['float x; // 0..1 = 0.5', [7], [7]],
  ['vec3 x; // = (1, 2, 3)', [7, 8], [7, 8, 3]],
  ['vec2 x;', [7, 8, 9], [7, 8]],
  ['uvec2 x;', [-3, 1.7], [0, 2]],
  ['bool x;', [0.3], [1]],
  ['mat3 x;', [5, 6, 7, 8], [5, 6, 0, 7, 8, 0, 0, 0, 1]],
  ['mat2 x;', [1, 2, 3, 4, 5, 6, 7, 8, 9], [1, 2, 4, 5]],
  ['mat2 x;', [4, 5, 6], [1, 0, 0, 1]],
])('uniform %s adapts the stored value %j', (text, value, adapted) => {
  const stored = [
    { name: 'other', value: [99] },
    { name: 'x', value },
  ];
  expect(uniformValue(declared(`uniform ${text}`)[0], stored)).toEqual(adapted);
});

test.each([
  ['float x;', 0, 1, 0.001],
  ['float x; // = 30', 0, 100, 0.1],
  ['float x; // = -3', -10, 10, 0.1],
  ['float x; // 0..600', 0, 600, 1],
  ['float x; // 0..1 step 0.25', 0, 1, 0.25],
  ['vec2 x;', -1, 1, 0.01],
  ['vec3 tint;', 0, 1, 0.001],
  ['int x;', 0, 10, 1],
  ['uvec2 x;', 0, 10, 1],
])('uniform %s slides from %d to %d by %d', (text, min, max, step) => {
  expect(uniformScale(declared(`uniform ${text}`)[0])).toEqual({ min, max, step });
});
