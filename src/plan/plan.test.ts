import { globSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lex } from '../glsl/lexer.ts';
import { Lines } from '../glsl/lines.ts';
import { analyse } from '../language/analysis.ts';
import { mergeProblems } from '../language/merge.ts';
import { compilerProblems } from './log.ts';
import { barePlan, fullPlan, needsGuards, readShader } from './plan.ts';
import { Tuning } from './tuning.ts';

const quad = 'attribute vec4 p; void main() { gl_Position = p; }';
const shaders = (fragment, vertex = quad) => ({
  vertex: readShader(vertex, 'vertex'),
  fragment: readShader(fragment, 'fragment'),
});
const main = (body, globals = '') =>
  `#version 300 es\n${globals}\nuniform int n; out vec4 c;\nvoid main() {\n${body}\n}`;

test('with guards and live numbers, each preset stays valid and maps back to its text', () => {
  const folders = globSync('presets/*/shader.frag').map((path) => path.slice(0, -4));
  const pairs = folders
    .map((base) =>
      shaders(readFileSync(`${base}frag`, 'utf8'), readFileSync(`${base}vert`, 'utf8')),
    )
    .filter(({ vertex, fragment }) => errorsOf(vertex, fragment, {}).length === 0);
  function errorsOf(vertex, fragment, options) {
    const { problems } = analyse({ vertex: vertex.text, fragment: fragment.text }, options);
    return problems.filter(({ severity }) => severity === 'error');
  }
  fc.assert(
    fc.property(fc.nat(pairs.length - 1), fc.nat(), (index, pick) => {
      const { vertex, fragment: plain } = pairs[index];
      const text = plain.text.replace(
        'main() {',
        '$& for (int k = 0; k < 99999; k++) {} float f = 0.5;',
      );
      const pair = shaders(text, vertex.text);
      const { literals } = pair.fragment;
      const number = { ...literals[pick % literals.length], uniform: 'tuned' };
      const plan = fullPlan(pair, { fragment: [number] });
      expect(plan.guarded).toBe(true);
      expect(errorsOf(plan.vertex, plan.fragment, { strict: true })).toEqual([]);
      const { origin, text: final } = plan.fragment;
      const copied = lex(final).tokens.filter(
        ({ start, end }) => origin(end - 1) - origin(start) > 0,
      );
      expect(copied.length).toBeGreaterThan(10);
      for (const token of copied)
        expect(text.startsWith(token.text, origin(token.start))).toBe(true);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test.each([
  ['for (int i = 0; i < 100; i++) c.r++;', false],
  ['for (float x = 1.; x >= 0. && n > 0; x -= .01) c.r++;', false],
  ['const int m = 8; for (int i = 0; i < m; i++) for (int j = 0; j < N; j++) c.r++;', false],
  ['for (int i = 0; i < 200; i++) for (int j = 0; j < 200; j++) c.r++;', true],
  ['for (int i = 0; i < n; i++) c.r++;', true],
  ['for (int i = 0; i < 9; i--) c.r++;', true],
  ['for (int i = 0; i < 9; i++) i--;', true],
  ['for (int i = 0; i < 9; i++) reset(i);', true],
  ['for (int i = 0; i < 9 || n > 0; i++) c.r++;', true],
  ['for (uint i = 9u; i >= 0u; i--) c.r++;', true],
  ['for (float x = 1e8; x < 1e8 + 64.; x++) c.r++;', true],
  ['for (mediump float x = 0.; x < 3000.; x++) c.r++;', true],
  ['int K = n; for (int i = 0; i < K; i++) c.r++;', true],
  ['for (int i = 0; i < 9; i++ c.r++;', true],
])('%s needs a guard: %s', (body, needed) => {
  const globals = '#define N 16\nconst int K = 2; void reset(out int i) { i = 0; }';
  expect(needsGuards(readShader(main(body, globals), 'fragment'))).toBe(needed);
});

test('only a change of meaning changes the key', () => {
  const key = (body, globals) => fullPlan(shaders(main(body, globals))).fragment.key;
  expect(key('c = vec4( .50 ); // note')).toBe(key('/* */ c=vec4(0.5);'));
  expect(key('c.r = 1. - -2.;')).not.toBe(key('c.r = 1. - 2.;'));
  expect(key('c.r = 0.;')).not.toBe(key('c.r = -0.;'));
  expect(key('', '#define F(x) x')).not.toBe(key('', '#define F (x) x'));
  expect(key('c = vec4(__LINE__);')).not.toBe(key('\nc = vec4(__LINE__);'));
});

test('a changed literal goes live with the rest of its list, and a paste does not', () => {
  const tuning = new Tuning();
  const at = (...values) =>
    shaders(main(`c = vec4(${values.slice(0, 4)}) * (${values.slice(4).join(' + ')});`));
  const start = ['.1', '.2', '.3', '.4', '.5', '.6', '.7', '.8', '.9'];
  tuning.accepted(at(...start), undefined);
  const live = (values) => tuning.choose(at(...values))?.fragment.map(({ value }) => value);
  expect(live(start.with(1, '-.25'))).toEqual([0.1, -0.25, 0.3, 0.4]);
  expect(live(start.with(5, '2.'))).toEqual([2]);
  expect(live(start.map((value) => `1${value}`))).toBeUndefined();
});

describe('the compiler’s log', () => {
  const text = '// Title\nvarying float v;\nvoid main() {\n  gl_FragColor = vec4(wrong);\n}';
  const plan = barePlan(shaders(text, `varying vec2 v; ${quad}`));
  const fine = (stage) => ({ ok: true, log: '', text: plan[stage].text });
  const found = (fragment, link = '') =>
    compilerProblems(
      {
        vertex: fine('vertex'),
        fragment: { ...fine('fragment'), ...fragment },
        link: { ok: false, log: link },
      },
      plan,
    );
  const quoted = (problems) =>
    problems.map(({ stage, start, end }) => plan.shaders[stage].text.slice(start, end));
  const { line } = new Lines(plan.fragment.text).position(plan.fragment.text.indexOf('wrong'));

  test('gives one error a line, on the token that it quotes', () => {
    const log = `ERROR: 0:${line}: 'wrong' : undeclared\nERROR: 0:${line}: '=' : mismatch\n\0`;
    expect(quoted(found({ ok: false, log }))).toEqual(['wrong']);
  });

  test('puts an unclosed comment at the end, not on the token before it', () => {
    const log = "ERROR: 0:9: 'EOF while in a comment' : unexpected end of file found in comment";
    expect(found({ ok: false, log })).toMatchObject([{ start: text.length, end: text.length }]);
  });

  test('leaves out what the driver remarks on code that it accepts', () => {
    const log = "0:11(28): warning: `webgl_6fe1' used uninitialized";
    expect(found({ log }, 'Link').map(({ message }) => message)).toEqual(['Link']);
  });

  test.each(['', 'ERROR: 0:? : broken', 'fakepath(4,5): error X3000', 'program_source:4:5: error'])(
    'never places %j on a line',
    (log) => {
      expect(found({ ok: false, log })).toMatchObject([{ severity: 'error', start: 0, end: 0 }]);
    },
  );

  test.each(["Types of varying 'v' differ", 'Varying `v` is not linkable'])(
    'puts %j on both declarations',
    (log) => {
      expect(quoted(found({}, log))).toEqual(['v', 'v']);
    },
  );

  test('overrules our errors, and yields to our wording', () => {
    const ours = [{ stage: 'fragment', severity: 'error', message: 'ours', start: 62, end: 67 }];
    const theirs = (start) => ({ ...ours[0], message: 'theirs', start, end: start + 1 });
    const merged = (fragment, ...problems) =>
      mergeProblems(
        ours,
        { accepted: { vertex: true, fragment, link: fragment }, problems },
        plan.shaders,
      ).map(({ message }) => message);
    expect(merged(true)).toEqual([]);
    expect(merged(false, theirs(69))).toEqual(['ours']);
    expect(merged(false, theirs(10))).toEqual(['ours', 'theirs']);
  });
});
