import {
  BufferTarget,
  EncodedPacket,
  EncodedVideoPacketSource,
  Output,
  WebMOutputFormat,
} from 'mediabunny';
import { PNG } from 'pngjs';

/** `colourAt` counts from the top left, and may leave alpha out. */
export function png(width, height, colourAt, gamma = 0) {
  const image = Object.assign(new PNG({ width, height }), { gamma });
  for (let at = 0; at < width * height; at++) {
    image.data.set([...colourAt(at % width, Math.floor(at / width)), 255].slice(0, 4), at * 4);
  }
  return PNG.sync.write(image);
}

export const imageInput = (name, bytes, kind = 'image') => ({
  kind,
  name,
  data: `data:image/png;base64,${bytes.toString('base64')}`,
});

/** 32 by 16 as stored, black and then white, with EXIF data that turns it a quarter clockwise. */
export async function turnedJpeg(page) {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 32, height: 16 });
    Object.assign(canvas.getContext('2d'), { fillStyle: 'white' }).fillRect(16, 0, 16, 16);
    return canvas.toDataURL('image/jpeg', 1);
  });
  const plain = Buffer.from(url.split(',')[1], 'base64');
  const exif = 'ffe1 0022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 00060000 00000000';
  return Buffer.concat([
    plain.subarray(0, 2),
    Buffer.from(exif.replaceAll(' ', ''), 'hex'),
    plain.subarray(2),
  ]);
}

/** One grey a frame in the top half, above black. */
export async function webm(page, greys, fps = 1) {
  const config = { codec: 'vp8', width: 64, height: 32 };
  const frames = await page.evaluate(
    async ({ greys, config }) => {
      const encoded = [];
      const output = (chunk) => {
        const bytes = new Uint8Array(chunk.byteLength);
        chunk.copyTo(bytes);
        encoded.push([...bytes]);
      };
      const encoder = new VideoEncoder({ output, error: reportError });
      encoder.configure(config);
      for (const [index, grey] of greys.entries()) {
        // VP8's levels run from 16 to 235. From a canvas, the browser might use 0 to 255.
        const planes = new Uint8Array(64 * 48)
          .fill(Math.round(16 + (grey * 219) / 255))
          .fill(16, 64 * 16)
          .fill(128, 64 * 32);
        const frame = new VideoFrame(planes, {
          format: 'I420',
          codedWidth: 64,
          codedHeight: 32,
          timestamp: index * 1e6,
        });
        encoder.encode(frame, { keyFrame: true });
        frame.close();
      }
      await encoder.flush();
      return encoded;
    },
    { greys, config },
  );
  const output = new Output({ format: new WebMOutputFormat(), target: new BufferTarget() });
  const track = new EncodedVideoPacketSource('vp8');
  output.addVideoTrack(track);
  await output.start();
  for (const [index, bytes] of frames.entries()) {
    const decoderConfig = { codec: 'vp8', codedWidth: 64, codedHeight: 32 };
    await track.add(new EncodedPacket(Uint8Array.from(bytes), 'key', index / fps, 1 / fps), {
      decoderConfig,
    });
  }
  await output.finalize();
  return Buffer.from(output.target.buffer);
}

/** Four seconds of a sine wave. */
export function wav(hertz, amplitude) {
  const rate = 48_000;
  const samples = Int16Array.from(
    { length: 4 * rate },
    (_, at) => 32_767 * amplitude * Math.sin((2 * Math.PI * hertz * at) / rate),
  );
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const { byteLength } = samples;
  const parts = [
    'RIFF',
    words(36 + byteLength),
    'WAVEfmt ',
    words(16, 0x10001, rate, 2 * rate, 0x100002),
    'data',
    words(byteLength),
    samples.buffer,
  ];
  return Buffer.concat(parts.map((part) => Buffer.from(part)));
}

/** For Chromium's fake camera: 64 by 48, white above black. */
export function y4m() {
  const half = 64 * 24;
  const parts = [
    'YUV4MPEG2 W64 H48 F30:1 Ip A1:1 C420jpeg\nFRAME\n',
    Buffer.alloc(half, 235),
    Buffer.alloc(half, 16),
    Buffer.alloc(half, 128),
  ];
  return Buffer.concat(parts.map((part) => Buffer.from(part)));
}
