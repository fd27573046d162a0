import { expect, test } from 'vitest';
import { parseShader } from '../glsl/parse.ts';
import { createSketch } from '../sketch/sketch.ts';
import { declaredUniforms } from '../sketch/uniforms/declared.ts';
import { knobsOf } from './knobs.ts';

function embed(fragment, settings = {}) {
  const sketch = createSketch({ sources: { vertex: '', fragment }, ...settings });
  const knobs = knobsOf(sketch, declaredUniforms([parseShader(fragment, 'fragment')]));
  const turned = (values) =>
    Object.entries(values).reduce(
      (present, [name, value]) => knobs.find((knob) => knob.name === name).turn(present, value),
      sketch,
    );
  return { knobs, turned, shown: knobs.map(({ name, type, value }) => `${name} ${type} ${value}`) };
}

test('each uniform that is set by hand gets inputs, which start at its value', () => {
  const { knobs, shown, turned } = embed(
    `uniform float uTime;
    uniform float uSize; // 0..2 = 1
    uniform vec2 uPlace;
    uniform vec2 uRotation; // = 30°
    uniform vec4 uTint; // = #ff000000
    uniform bool uOn;
    uniform mat2 uGrid;`,
    { uniforms: [{ name: 'uSize', value: [5] }] },
  );
  expect(shown).toEqual([
    'uSize range 5',
    'uPlace x range 0',
    'uPlace y range 0',
    'uRotation range 30',
    'uTint color #ff0000',
    'uOn checkbox 0',
  ]);
  expect(knobs[0].scale).toMatchObject({ min: 0, max: 5 });
  const values = {
    'uPlace x': '0.5',
    'uPlace y': '-1',
    uRotation: '90',
    uTint: '#0033ff',
    uOn: '1',
  };
  expect(turned(values).uniforms.map(({ value }) => value)).toEqual([
    [5],
    [0.5, -1],
    [1, 0],
    [0, 0.2, 1, 0],
    [1],
  ]);
});

test('the plain numbers of the steps that place the shape get sliders, if a shader takes them', () => {
  const transform = [
    { kind: 'translate', x: 'uTime', y: 2 },
    { kind: 'scale', on: false },
    { kind: 'repeat', steps: [{ kind: 'translate', x: 7 }] },
    { kind: 'repeat', on: false, steps: [{ kind: 'rotate' }] },
    { kind: 'orthographic' },
  ];
  const { shown, turned } = embed('uniform mat4 uMatrix;', { transform });
  expect(shown).toEqual([
    'Translate₁ y range 2',
    'Repeat₁ copies range 3',
    'Translate₂ x range 7',
    'Translate₂ y range 0',
  ]);
  expect(turned({ 'Translate₂ y': '4', 'Repeat₁ copies': '9' }).transform[2]).toMatchObject({
    count: 9,
    steps: [{ x: 7, y: 4 }],
  });
  expect(embed('uniform float uTime;', { transform }).shown).toEqual([]);
});
