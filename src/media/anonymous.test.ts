import crc from 'crc-32';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { readImage } from '../sketch/channels/images.ts';
import { withoutNotes } from './anonymous.ts';

const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const little = (value) => Buffer.from(Int32Array.of(value).buffer);
const big = (value) => little(value).reverse();

async function added(bytes) {
  const kept = await withoutNotes('a', readImage('a', Uint8Array.from(bytes)).value);
  return Buffer.from(kept.value.bytes);
}

test('a PNG loses its notes, wherever they stand, and nothing else', async () => {
  const plain = PNG.sync.write(Object.assign(new PNG({ width: 2, height: 2 }), { gamma: 1 }));
  const chunk = (name, text) => join(big(text.length), name, text, big(crc.buf(join(name, text))));
  const noted = join(
    plain.subarray(0, 33),
    chunk('eXIf', 'MM\0*48.5 north'),
    chunk('iTXt', 'XML:com.adobe.xmp\0IDAT'),
    plain.subarray(33, -12),
    chunk('zTXt', 'Raw profile type exif'),
    plain.subarray(-12),
    chunk('IDAT', 'what was cropped away'),
    'left over from a longer file',
  );
  expect(await added(noted)).toEqual(plain);
  expect(await added(plain)).toEqual(plain);
});

test('a WebP loses its notes and their flags, and states its new length', async () => {
  const chunk = (name, data) =>
    join(name, little(data.length), data, Buffer.alloc(data.length % 2));
  const webp = (flags, ...notes) =>
    chunk(
      'RIFF',
      join(
        'WEBP',
        chunk('VP8X', [flags, 0, 0, 0, 1, 0, 0, 1, 0, 0]),
        chunk('ALPH', 'odd'),
        chunk('VP8 ', 'pixels'),
        ...notes,
      ),
    );
  const noted = webp(0b11100, chunk('EXIF', 'II*\x0048.5 north.'), chunk('XMP ', '<city/>'));
  expect(await added(noted)).toEqual(webp(0b10000));
});
