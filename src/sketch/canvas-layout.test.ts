import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOutCanvas } from './canvas-layout.ts';

test('a canvas fits its room, and its buffer has its shape and stays within the limit', () => {
  const side = fc.integer({ min: 100, max: 5000 });
  const size = fc.oneof(fc.constantFrom('fit', '16:9'), fc.tuple(side, side));
  const ratio = fc.constantFrom(1, 1.25, 2, 3);
  fc.assert(
    fc.property(size, fc.tuple(side, side), ratio, (size, room, screen) => {
      const { buffer, shown } = layOutCanvas({ size, pixelRatio: 'auto' }, room, screen);
      for (const axis of [0, 1]) {
        expect(shown[axis]).toBeLessThanOrEqual(room[axis] + 1e-9);
        expect(buffer[axis]).toBeLessThanOrEqual(5760);
      }
      expect(buffer[0] / buffer[1] / (shown[0] / shown[1])).toBeCloseTo(1, 1);
      expect(buffer).toEqual(Array.isArray(size) ? size : buffer.map(Math.round));
    }),
    { seed: 1 },
  );
});
