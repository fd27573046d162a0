import * as v from 'valibot';
import { expect, test } from 'vitest';
import { fieldSchema } from './field-schema.ts';
import { evaluateField, fieldMoves } from './field.ts';

test.each([
  [1.5, 1.5, false],
  ['1 / 4', 0.25, false],
  ['30.0 * uTime', 60, true],
  ['time + u_time + iTime', 6, true],
])('%j is %d at two seconds', (field, value, moves) => {
  expect(evaluateField(field, 2)).toEqual({ ok: true, value });
  expect(fieldMoves(field)).toBe(moves);
});

test.each([
  ['speed * uTime', /'speed' is not known.*uTime/],
  ['', /number or an expression/],
  ['sqrt(-uTime)', /NaN/],
  ['1.0 / (uTime - 2.0)', /too large/],
  [1e60, /too large/],
  ['constructor', /not known/],
])('%j is explained', (field, message) => {
  expect(evaluateField(field, 2)).toEqual({ ok: false, message: expect.stringMatching(message) });
});

test.each([
  [Infinity, 'A number must be finite.'],
  ['1'.repeat(257), 'An expression can have at most 256 characters.'],
  [null, 'A field must be a number or an expression.'],
])('the schema refuses bad field %#', (field, message) => {
  expect(v.safeParse(fieldSchema, field).issues?.[0].message).toBe(message);
});
