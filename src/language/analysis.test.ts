import { globSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { shaderOfLines } from '../../bench/shaders.ts';
import { walk } from '../glsl/ast.ts';
import type { Stage } from '../glsl/problem.ts';
import { nodesAt, visibleAt } from '../glsl/queries.ts';
import { analyse } from './analysis.ts';

const presets = globSync('presets/*/*.{vert,frag}')
  .sort()
  .map((path) => ({
    stage: (path.endsWith('.vert') ? 'vertex' : 'fragment') as Stage,
    text: readFileSync(path, 'utf8'),
  }));

/** Analyses any text, and checks that all the ranges which come out lie inside it. */
function survives(stage: Stage, text: string) {
  const analysis = analyse({ [stage]: text });
  const ranges = analysis.problems.flatMap((problem) => [
    problem,
    ...(problem.fixes ?? []).flatMap((fix) => fix.edits),
  ]);
  const outside = ({ start, end }: { start: number; end: number }) =>
    !(start >= 0 && start <= end && end <= text.length);
  let strays = ranges.filter(outside).length;
  walk(analysis[stage]!.declarations, (node) => void (strays += +outside(node)));
  visibleAt(analysis[stage]!, text.length >> 1);
  return strays === 0 && analysis.problems.every(({ message }) => message !== '');
}

test('an emptied shader has one problem, and the other stage is not blamed for it', () => {
  const vertex = '#version 300 es\nvoid main() { gl_Position = vec4(0); }';
  const errors = (fragment: string) =>
    analyse({ vertex, fragment })
      .problems.filter(({ severity }) => severity === 'error')
      .map(({ stage, message }) => `${stage} ${message}`);
  expect(errors('')).toEqual([expect.stringMatching(/^fragment The shader is empty/)]);
  expect(errors('void main() { gl_FragColor = vec4(1); }').join()).toMatch(/must be the same/);
});

describe('no damage to a preset breaks the front end', () => {
  const preset = fc.constantFrom(...presets);
  const place = fc.nat(1_000_000).map((n) => n / 1_000_000);
  const settings = { seed: 3, numRuns: 600 };
  const splice = (text: string, at: number, length: number, insert = '') =>
    text.slice(0, Math.floor(at * text.length)) +
    insert +
    text.slice(Math.floor(at * text.length) + length);

  test('a cut', () => {
    fc.assert(
      fc.property(preset, place, ({ stage, text }, at) => {
        expect(survives(stage, splice(text, at, Infinity))).toBe(true);
      }),
      settings,
    );
  });

  test('a deletion', () => {
    fc.assert(
      fc.property(preset, place, fc.nat(200), ({ stage, text }, at, length) => {
        expect(survives(stage, splice(text, at, length))).toBe(true);
      }),
      settings,
    );
  });

  test('random edits', () => {
    const pieces =
      '{ } ( ) [ ] ; , . = ? : /* \\\n \n#if \n#else \n#endif struct for else case return const float vec3 1.0 __proto__ −'.split(
        ' ',
      );
    const insert = fc.oneof(
      fc.constantFrom(...pieces, '\n#define p(x) x p(', '\n#define uv '),
      fc.string({ unit: 'binary', maxLength: 4 }),
    );
    const edits = fc.array(fc.tuple(place, fc.nat(8), insert), { minLength: 1, maxLength: 8 });
    fc.assert(
      fc.property(preset, edits, ({ stage, text }, changes) => {
        expect(
          survives(
            stage,
            changes.reduce((result, change) => splice(result, ...change), text),
          ),
        ).toBe(true);
      }),
      settings,
    );
  });
});

describe('limits', () => {
  const inMain = (code: string) =>
    `#version 300 es\nprecision highp float;\nuniform float u;\nvoid main() { ${code} }`;
  const macros = (count: number, body: (previous: string) => string) =>
    `#define M0 1.0\n${Array.from({ length: count }, (_, n) => `#define M${n + 1} ${body(`M${n}`)}\n`).join('')}float a = M${count};`;

  test.each([
    ['doubling macros', macros(60, (m) => `${m} + ${m}`), '1 million tokens'],
    ['a chain of macros', macros(5000, (m) => m), 'nested more than 400'],
    [
      'nested macro arguments',
      `#define F(x) x\n${'F('.repeat(500)}1${')'.repeat(500)}`,
      'nested more than 400',
    ],
    ['parentheses', inMain('('.repeat(50_000)), 'nested more than 400'],
    ['parentheses in #if', `#if ${'('.repeat(50_000)}\n#endif`, 'nested more than 400'],
    ['signs', inMain(`${'- '.repeat(50_000)}u;`), 'nested more than 400'],
    ['blocks', inMain('{'.repeat(50_000)), 'nested more than 400'],
    ['else-if', inMain('if (u > 0.0) {} else '.repeat(5000)), 'nested more than 400'],
    ['structs', 'struct { '.repeat(50_000), 'nested more than 400'],
    ['a sum', inMain(`u${' + u'.repeat(50_000)};`), 'more than 1000 operators'],
    ['a sequence', inMain(`u${', u'.repeat(50_000)};`), 'more than 1000 operators'],
    ['swizzles', inMain(`vec2(u)${'.xy'.repeat(50_000)};`), 'more than 1000 operators'],
  ])('%s stop with one message', (_, fragment, message) => {
    const errors = analyse({ fragment }).problems.filter(({ severity }) => severity === 'error');
    expect(errors.map((error) => error.message)).toEqual([expect.stringContaining(message)]);
  });

  test.each([
    [
      'a long sum at the bottom of deep blocks',
      inMain(`${'{'.repeat(390)}const float a = 1.0${' + 1.0'.repeat(990)};${'}'.repeat(390)}`),
    ],
    ['deep calls', inMain(`float a = ${'sin('.repeat(390)}u${')'.repeat(390)};`)],
    ['17,000 lines', shaderOfLines(17_000, 1)],
  ])('%s is within them', (_, fragment) => {
    expect(analyse({ fragment }).problems).toEqual([]);
  });

  test('problems are capped', () => {
    expect(analyse({ fragment: inMain('u = 1.0;'.repeat(500)) }).problems).toHaveLength(100);
  });
});

describe('an analysis', () => {
  const vertex = 'attribute vec4 p;\nvoid main() { gl_Position = p; }';

  test('reuses a stage whose text and options are unchanged', () => {
    const first = analyse({ vertex, fragment: 'void main() {}' });
    const second = analyse({ vertex, fragment: 'void main() { }' }, {}, first);
    expect(second.vertex).toBe(first.vertex);
    expect(second.fragment).not.toBe(first.fragment);
    expect(analyse({ vertex }, { strict: true }, first).vertex).not.toBe(first.vertex);
  });

  test('supplies nothing when strict', () => {
    const messages = (fragment: string) =>
      analyse({ fragment }, { strict: true }).problems.map(({ message }) => message);
    expect(messages('uniform float a, b;\nuniform vec2 c;\nvoid main() {}')).toEqual([
      expect.stringContaining('no default precision'),
    ]);
    expect(messages('// Title\n#version 300 es\nvoid main() {}')).toEqual([
      expect.stringContaining('first line'),
    ]);
  });

  test('knows what is visible in half-typed code', () => {
    const text =
      'uniform float u;\nfloat f(float x) { return x; }\nvoid main() {\n  float a;\n  { float gone; }\n  for (int i = 0; i < 2; i++) {\n    a = ';
    const names = visibleAt(analyse({ fragment: text }).fragment!, text.length)
      .filter((symbol) => symbol.declaration)
      .map(({ name }) => name);
    expect(names).toEqual(['i', 'a', 'main', 'f', 'u']);
  });

  test('gives the type of an expression and the references of a name', () => {
    const text =
      '#define TWICE(x) (x + x)\nvoid main() { vec3 p = vec3(1); gl_FragColor.xy = TWICE(p.zy); }';
    const shader = analyse({ fragment: text }).fragment!;
    const member = nodesAt(shader, text.indexOf('.zy')).findLast((node) => node.kind === 'member')!;
    expect([text.slice(member.start, member.end), shader.types.get(member)!.name]).toEqual([
      'p.zy',
      'vec2',
    ]);
    const { references } = shader.symbols.find(({ name }) => name === 'p')!;
    expect(new Set(references.map(({ start }) => start))).toEqual(new Set([text.indexOf('p.zy')]));
  });
});
