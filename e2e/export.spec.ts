import AxeBuilder from '@axe-core/playwright';
import { PNG } from 'pngjs';
import {
  askFor,
  decodeClip,
  downloaded,
  exported,
  expectPicture,
  strays,
  smallWindow,
} from './exporting.ts';
import { imageInput, png, webm } from './media-files.ts';
import { expect, fragment, test } from './playground.ts';

test.use(smallWindow);

const byte = (share) => Math.round(share * 255);

test('an image equals the live canvas, with feedback played up to its time', async ({
  app,
  page,
}) => {
  await app.visit('?preset=cube-perspective&size=96x64&time=1.5');
  expectPicture(await exported(app, 'PNG', {}), await app.picture(), 0);

  await app.open({
    sources: {
      bufferA: fragment(
        'colour = texelFetch(uBufferA, ivec2(gl_FragCoord), 0) + vec4(1, uFrame, 0, 0);',
        'uniform sampler2D uBufferA; uniform int uFrame;',
      ),
    },
    fragment: fragment(
      'colour = vec4(texture(uBufferA, vec2(0.5)).rg / 255.0, texture(photo, vec2(0.5)).b, 1);',
      'uniform sampler2D uBufferA, photo;',
    ),
    channels: [
      {
        sampler: 'photo',
        input: imageInput(
          'blue.png',
          png(2, 2, () => [0, 0, 77]),
        ),
      },
    ],
  });
  // Frames 0 to 15 add up to 120.
  expect(
    strays(
      await exported(app, 'PNG', { Width: 33, Height: 7, Time: 0.25 }),
      () => [16, 120, 77],
      0,
    ),
  ).toEqual([]);

  await (await askFor(app, 'PNG', { Width: 16_384, Height: 16_384 })).click();
  const alert = page.getByRole('dialog').getByRole('alert');
  await expect(alert).toContainText('cannot be drawn in tiles');
  await expect(await askFor(app, 'PNG', { Width: 16_385 })).toBeDisabled();
  await expect(alert).toContainText('from 1 to 16,384');
  expectPicture(
    PNG.sync.read(await downloaded(app, app.button('Snapshot'))),
    await app.picture(),
    0,
  );
  expect((await new AxeBuilder({ page }).include('dialog').analyze()).violations).toEqual([]);
});

test('a tiled image has no seams, and is never in memory whole', async ({ app, page }) => {
  await page.addInitScript(() => {
    window.largest = 0;
    window.Uint8Array = new Proxy(Uint8Array, {
      construct(type, args, target) {
        const array = Reflect.construct(type, args, target);
        window.largest = Math.max(window.largest, array.length);
        return array;
      },
    });
  });
  await app.visit('?size=64x64&time=0');
  const [width, height] = [16_384, 600];
  await app.open({
    fragment: `#extension GL_OES_standard_derivatives : enable
      #define HERE gl_FragCoord.xy
      varying vec2 vUv; uniform vec2 uResolution; uniform float uTime;
      void main() {
        float slope = dFdx(mod(HERE.x, 2.0)) * dFdy(mod(HERE.y, 2.0));
        float apart = distance(vUv * uResolution, HERE);
        gl_FragColor = vec4(mod(floor(HERE), 251.0) / 255.0, apart < 0.3 ? slope * uTime : 0.0, 1);
      }`,
  });
  const wide = await exported(app, 'PNG', { Width: width, Height: height, Time: 0.4 });
  expect([wide.width, wide.height]).toEqual([width, height]);
  expect(strays(wide, (x, y) => [x % 251, y % 251, 102], 0)).toEqual([]);
  expect(await page.evaluate(() => window.largest)).toBeLessThan((width * height * 4) / 2);

  // A point whose centre is just above a band's edge, placed by the matrix of the whole picture.
  await app.open({
    vertex: `#version 300 es
      uniform mat4 uMatrix;
      void main() { gl_Position = uMatrix * vec4(20, 4500, 0, 1); gl_PointSize = 24.0; }`,
    fragment: fragment('colour = vec4(1, 0.2, 0, 1);'),
    geometry: { shape: 'none', primitive: 'points', count: 1 },
    transform: [{ kind: 'pixels' }],
  });
  const tall = await exported(app, 'PNG', { Width: 40, Height: 8600 });
  const inside = (x, y) => Math.abs(x + 0.5 - 20) < 12 && Math.abs(y + 0.5 - (8600 - 4500)) < 12;
  expect(strays(tall, (x, y) => (inside(x, y) ? [255, 51, 0] : [0, 0, 0]))).toEqual([]);
});

const ramp = fragment(
  'colour = vec4(vec3(uTime / 4.0, 0.3, 0.5) + 0.2 * gl_FragCoord.y / uResolution.y, 1);',
);

test('clips have every frame, from the first to the last', async ({ app, page }) => {
  await app.visit('?size=64x48&time=0.5');
  await app.open({ fragment: ramp });
  const start = await app.picture();
  const end = {
    ...start,
    at: (x, y) => [2.25 / 4, 0.3, 0.5].map((part) => byte(part + (0.2 * (y + 0.5)) / 48)),
  };
  for (const format of ['MP4', 'WebM', 'GIF']) {
    const clip = await decodeClip(
      page,
      await exported(app, format, { Start: 0.5, Length: 2, Rate: 4 }),
    );
    expect([clip.count, clip.seconds], format).toEqual([8, expect.closeTo(2, 2)]);
    // One frame more or less would move red by 16.
    expectPicture(clip.first, start, 7, format);
    expectPicture(clip.last, end, 7, format);
  }

  await expect(await askFor(app, 'GIF', {})).toBeEnabled();
  await expect(page.getByRole('spinbutton', { name: 'Length' })).toHaveValue('2');
  await page.keyboard.press('Escape');

  // A video channel is sought for each frame.
  await app.choose({
    'film.frag': fragment(
      'colour = texture(uImage, vec2(0.5, 0.75));',
      'uniform sampler2D uImage;',
    ),
    'film.webm': await webm(page, [40, 120, 200]),
  });
  await expect(app.title).toHaveValue('film');
  await app.drawn();

  const { first, last } = await decodeClip(
    page,
    await exported(app, 'GIF', { Start: 1.5, Length: 2, Rate: 1 }),
  );
  expect([
    ...strays(first, () => [120, 120, 120], 7),
    ...strays(last, () => [200, 200, 200], 7),
  ]).toEqual([]);
});

test('a minute of video holds only a few frames at a time', async ({ app, page }) => {
  await page.addInitScript(() => {
    // Firefox runs this in the blank first page too, which has no encoder.
    if (!isSecureContext) return;
    const { encode } = VideoEncoder.prototype;
    const frames = new Set();
    window.held = 0;
    window.VideoFrame = new Proxy(VideoFrame, {
      construct(type, args) {
        const frame = new type(...args);
        frames.add(frame);
        return frame;
      },
    });
    VideoEncoder.prototype.encode = function (...args) {
      for (const frame of frames) if (frame.format === null) frames.delete(frame);
      window.held = Math.max(window.held, frames.size + this.encodeQueueSize);
      return encode.apply(this, args);
    };
  });
  await app.visit('?size=32x32&time=0');
  await app.open({ fragment: fragment('colour = vec4(vec3(uTime / 60.0), 1);') });
  const clip = await decodeClip(page, await exported(app, 'WebM', { Length: 60, Rate: 5 }));
  expect([clip.count, clip.seconds]).toEqual([300, expect.closeTo(60, 2)]);
  expect([
    ...strays(clip.first, () => [0, 0, 0], 4),
    ...strays(clip.last, () => [255, 255, 255], 4),
  ]).toEqual([]);
  expect(await page.evaluate(() => window.held)).toBeGreaterThan(0);
  expect(await page.evaluate(() => window.held)).toBeLessThan(12);
});

test('an export can be cancelled, and says what stops it', async ({ app, page }) => {
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await app.visit('?size=32x32&time=0');
  await app.open({
    fragment: fragment(
      'float x = 0.0;\nwhile (uTime > 3000.0 && x < 1.0) x *= 2.0;\ncolour = vec4(x);',
    ),
  });
  const dialog = page.getByRole('dialog');
  const start = await askFor(app, 'MP4', { Length: 2000 });
  await start.click();
  await expect
    .poll(() => dialog.getByRole('progressbar').evaluate((bar) => bar.value))
    .toBeGreaterThan(0);
  await app.button('Cancel').click();
  await expect(start).toBeEnabled();
  await expect(start).toBeFocused();

  await (await askFor(app, 'PNG', { Time: 3001, Width: 16_384, Height: 2 })).click();
  await expect(dialog.getByRole('alert')).toContainText(
    'Fragment, line 9: This loop was still going',
  );
  await page.keyboard.press('Escape');

  for (const device of ['Webcam', 'Microphone']) {
    await app.open({
      fragment: fragment('colour = texture(sense, vec2(0));', 'uniform sampler2D sense;'),
      channels: [{ sampler: 'sense', input: { kind: device.toLowerCase() } }],
    });
    await (await askFor(app, 'PNG', {})).click();
    await expect(dialog.getByRole('alert')).toContainText(`sense reads “${device}”`);
    await page.keyboard.press('Escape');
  }
  expect(downloads).toEqual([]);
});
