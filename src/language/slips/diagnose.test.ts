import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { shaderOfLines } from '../../../bench/shaders.ts';
import { lex, type Token } from '../../glsl/lexer.ts';
import { rewrite } from '../../glsl/rewrite.ts';
import { analyse } from '../analysis.ts';

const errorsOf = (fragment: string) =>
  analyse({ fragment }).problems.filter(({ severity }) => severity === 'error');

/** The text after the first fix of each error, all taken at once. */
const mended = (text: string) =>
  rewrite(
    text,
    errorsOf(text).flatMap(({ fixes }) => fixes?.[0]?.edits ?? []),
  ).text;

const lesson = readFileSync('presets/matrix-tiling/shader.frag', 'utf8');

test.each<[string, (token: Token) => string | false]>([
  ['a doubled word', ({ text }) => /^(vec\d|float|uv|grey)$/.test(text) && `${text} ${text}`],
  ['a capital', ({ text }) => /^(uniform|out|version|float)$/.test(text) && text.toUpperCase()],
  ['a wrong closer', ({ text }) => /^[)}]$/.test(text) && ']'],
  ['a wrong opener', ({ text }) => text === '(' && '{'],
  ["a ';' for a ','", ({ text }) => text === ',' && ';'],
  ["a ',' for a ';'", ({ text }) => text === ';' && ','],
  [
    'a decimal comma',
    ({ kind, text }) => kind === 'number' && text.includes('.') && text.replace('.', ','),
  ],
])('%s anywhere in a lesson gives one error, whose fix restores the text', (_, mistype) => {
  const broken = lex(lesson).tokens.flatMap((token) => {
    const text = mistype(token);
    return text ? [rewrite(lesson, [{ ...token, text }]).text] : [];
  });
  expect(broken.length).toBeGreaterThan(1);
  for (const text of broken)
    expect([errorsOf(text).length, mended(text)], text).toEqual([1, lesson]);
});

test('separate mistakes keep an error each', () => {
  const text = lesson
    .replace('uniform vec2', 'Uniform vec2')
    .replace('- 0.5)', '- 0.5]')
    .replace('(grey)', '(gery)');
  expect(errorsOf(text).map(({ start, end }) => text.slice(start, end))).toEqual([
    'Uniform',
    ']',
    'gery',
  ]);
  expect(mended(text)).toBe(lesson);
});

test('a slip is named even while it hides another mistake', () => {
  const hidden = lesson.replace('(grey)', '(gery)');
  expect(mended(hidden.replace('- 0.5)', '- 0.5}'))).toBe(hidden);
});

test('a wrong bracket is found beside another mistake on its line', () => {
  const mistyped = lesson.replace('float grey', 'Float grey');
  expect(mended(mistyped.replace('- 0.5)', '- 0.5}'))).toBe(mistyped);
});

test('a long shader gets the same help', () => {
  const long = shaderOfLines(5000, 1);
  expect(mended(long.replace('  return total;', '  Return total;'))).toBe(long);
  expect(mended(long.replace('floor(p * 4.0)', 'floor(p * 4.0]'))).toBe(long);
});
