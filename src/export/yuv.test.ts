import { expect, test } from 'vitest';
import { toI420 } from './yuv.ts';

test.each([
  ['white', [255, 255, 255], [235, 128, 128]],
  ['black', [0, 0, 0], [16, 128, 128]],
  ['red', [255, 0, 0], [63, 102, 240]],
  ['green', [0, 255, 0], [173, 42, 26]],
  ['blue', [0, 0, 255], [32, 240, 118]],
])('%s has the value of its BT.709 colour bar', (_, rgb, yuv) => {
  expect([...toI420(Uint8Array.of(...rgb, 255), [1, 1])]).toEqual(yuv);
});

test('rows turn over, a block shares its colour, and an odd edge stands alone', () => {
  const [black, blue] = [
    [0, 0, 0, 255],
    [0, 0, 255, 255],
  ];
  const pixels = Uint8Array.from([black, black, blue, blue, blue, blue].flat());
  expect([...toI420(pixels, [3, 2])]).toEqual([32, 32, 32, 16, 16, 32, 184, 240, 123, 118]);
});
