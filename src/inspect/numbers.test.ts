import fc from 'fast-check';
import { expect, test } from 'vitest';
import { roundedUp, withEnd } from './colours.ts';
import { briefFloat, exactFloat } from './numbers.ts';

test('the text of a float names exactly that float', () => {
  expect([0.1, 1 / 3, 1e-20].map(Math.fround).map(exactFloat)).toEqual([
    '0.1',
    '0.33333334',
    '1e-20',
  ]);
  fc.assert(
    fc.property(fc.float(), (value) => {
      expect(Math.fround(Number(exactFloat(value))) + 0).toBe(value + 0);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a range covers its values, and is not much wider', () => {
  fc.assert(
    fc.property(fc.double({ min: 1e-30, max: 1e30, noNaN: true }), (value) => {
      expect(roundedUp(value) / value).toBeGreaterThan(0.9999);
      expect(roundedUp(value) / value).toBeLessThan(2.5);
    }),
    { seed: 1 },
  );
});

test('a brief float has four digits, however large it is', () => {
  expect([Math.PI, -123456, 5e17, -Infinity, NaN].map(briefFloat)).toEqual([
    '3.142',
    '-123500',
    '5e+17',
    '-Infinity',
    'NaN',
  ]);
});

test('a range keeps something between its ends, and that of a number keeps zero in the middle', () => {
  expect(withEnd('vector', [-1, 2], 1, 5)).toEqual([-1, 5]);
  expect(withEnd('signed', [-1, 1], 0, -3)).toEqual([-3, 3]);
  expect(withEnd('signed', [-1, 1], 1, 0)).toBeUndefined();
  expect(withEnd('heat', [0, 10], 0, 20)).toBeUndefined();
});
