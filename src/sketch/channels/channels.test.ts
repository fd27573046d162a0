import fc from 'fast-check';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { addressOf, sketchAt } from '../address.ts';
import { createSketch } from '../sketch.ts';
import { channelOf } from './defaults.ts';
import { withChannel } from './edit.ts';
import { dataAddress, readDataAddress, readImage } from './images.ts';
import { isCube } from './kinds.ts';
import { leftOutOfPage } from './left-out.ts';
import { mediaLimits } from './limits.ts';
import { outsideAddress } from './outside.ts';
import { shadertoyInput } from './stand-ins.ts';
import { bytesOf, imageBytes, tooHeavyForLink } from './weight.ts';

const seeded = { seed: 7, numRuns: 100 };
const sources = { vertex: '', fragment: '' };
const png = PNG.sync.write(new PNG({ width: 3, height: 2 }));

const imageChannel = (bytes, index = 0) => ({
  ...channelOf([], 'fragment', `u${index}`),
  input: {
    kind: 'image',
    name: `${index}.png`,
    data: dataAddress({ bytes: new Uint8Array(bytes), type: 'image/png' }),
  },
});

test('an image is judged by its header', () => {
  const image = readImage('a.png', png);
  expect(image.value).toMatchObject({ type: 'image/png', size: [3, 2] });
  expect(readDataAddress('a.png', dataAddress(image.value)).value.bytes).toEqual(
    new Uint8Array(png),
  );

  const huge = Buffer.from(png);
  huge.writeUInt32BE(60_000, 16);
  expect(readImage('a.png', huge).message).toMatch(/60,000 × 2 pixels, and the limit is 8,192/);
  expect(readImage('a.png', Buffer.from('<svg/>')).message).toMatch(/a.png is not a PNG/);
  expect(readDataAddress('a.png', 'data:image/png;base64,?').message).toMatch(/damaged/);
});

test('any bytes after any signature give an image within the limit, or a message', () => {
  const signatures = [
    png.subarray(0, 16),
    [255, 216, 255],
    'GIF89a',
    'RIFF\0\0\0\0WEBPVP8',
    '\0\0\0\x10ftypavif',
  ];
  const tail = fc.array(fc.oneof(fc.constant(0), fc.nat(255)), { maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(fc.constantFrom(...signatures), tail, (signature, bytes) => {
      const image = readImage('a', Buffer.concat([Buffer.from(signature), Buffer.from(bytes)]));
      const sides = image.ok ? image.value.size : [];
      expect(sides.filter((side) => !(side >= 1 && side <= mediaLimits.side))).toEqual([]);
      expect(image.ok || image.message.startsWith('a ')).toBe(true);
    }),
    { ...seeded, numRuns: 3000 },
  );
});

test('a link carries as many images as fit, and the names of the rest', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 30_000 }), { maxLength: 5 }), (sizes) => {
      const sketch = createSketch({ sources, channels: sizes.map(imageChannel) });
      expect(sketch.channels.map(({ input }) => bytesOf(input))).toEqual(sizes);
      const none = () => undefined;
      const { channels } = sketchAt(addressOf(sketch, 'https://example.org', none), none).value;
      const left = tooHeavyForLink(sketch.channels);
      expect(channels).toEqual(
        sketch.channels.map((channel) =>
          left.includes(channel)
            ? { ...channel, input: { kind: 'image', name: channel.input.name } }
            : channel,
        ),
      );
      expect(imageBytes(channels)).toBeLessThanOrEqual(mediaLimits.linkBytes);
      for (const { input } of left)
        expect(imageBytes(channels) + bytesOf(input)).toBeGreaterThan(mediaLimits.linkBytes);
    }),
    seeded,
  );
});

test('the images of a sketch share one limit', () => {
  const first = imageChannel(6e6);
  expect(withChannel([first], imageChannel(5e6, 1)).message).toMatch(
    /1.png does not fit.* 5 MB.* 10 MB/,
  );
  expect(withChannel([first], imageChannel(5e6)).value).toHaveLength(1);
});

test('a sketch cannot pass an outside address off as an image', () => {
  const input = { kind: 'image', name: 'a', data: 'https://example.org/a.png' };
  expect(() => createSketch({ sources, channels: [{ sampler: 'u', input }] })).toThrow(
    /data: address/,
  );
  expect(
    ['https://example.org/a', 'http://example.org/a', 'a.png'].map(
      (text) => outsideAddress(text).ok,
    ),
  ).toEqual([true, false, false]);
});

test('stock media get stand-ins of their size and kind', () => {
  expect(shadertoyInput('texture', '/media/a/0a40562379b6.png')).toEqual({
    kind: 'generated',
    pattern: 'grey-noise',
    size: [64, 64],
    redOnly: true,
    standIn: 'Shadertoy’s Gray Noise Small',
  });
  expect(isCube(shadertoyInput('cubemap', '/media/a/unknown.jpg'))).toBe(true);
  expect(shadertoyInput('mic', '/presets/mic.png')).toEqual({ kind: 'microphone' });
  expect(shadertoyInput('volume', '/media/a/27012b4e.bin')).toBeUndefined();
});

test('a page names the files and devices that it goes without', () => {
  const inputs = [
    { kind: 'image', name: 'held.png', data: 'data:image/png;base64,AAAA' },
    { kind: 'image', name: 'large.png' },
    { kind: 'video', name: 'clip.webm', bytes: 9 },
    { kind: 'webcam' },
    { kind: 'keyboard' },
  ];
  expect(leftOutOfPage(inputs.map((input) => ({ input })))).toBe(
    '“large.png”, “clip.webm” and the webcam',
  );
});
