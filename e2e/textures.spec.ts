import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { hash } from '../src/media/patterns/noise.ts';
import { decodeLink } from '../src/sketch/link.ts';
import { download } from './download.ts';
import { imageInput, png, turnedJpeg, wav, webm, y4m } from './media-files.ts';
import { expect, fragment, test } from './playground.ts';

const devices = resolve('test-results/devices');
const tone = { hertz: 3000, amplitude: 0.25 };

const fakeDevices = [
  '--use-fake-device-for-media-stream',
  `--use-file-for-fake-video-capture=${devices}/camera.y4m`,
  `--use-file-for-fake-audio-capture=${devices}/microphone.wav`,
];

test.use({
  permissions: ({ permissions }, provide) => provide([...permissions, 'camera', 'microphone']),
  launchOptions: [
    ({ launchOptions, browserName }, provide) =>
      provide(
        browserName === 'chromium'
          ? { ...launchOptions, args: [...launchOptions.args, ...fakeDevices] }
          : launchOptions,
      ),
    { scope: 'worker' },
  ],
});

test.beforeAll(() => {
  mkdirSync(devices, { recursive: true });
  writeFileSync(`${devices}/camera.y4m`, y4m());
  writeFileSync(`${devices}/microphone.wav`, wav(tone.hertz, tone.amplitude));
});

const reading = (expression, globals = 'uniform sampler2D uImage;') =>
  fragment(`vec2 uv = gl_FragCoord.xy / uResolution;\ncolour = vec4(${expression}, 1.0);`, globals);
const showsImage = reading('texture(uImage, uv).rgb');

const card = (app, sampler = 'uImage') =>
  app.page.getByRole('region', { name: `Channel ${sampler}` });
const set = (app, name, label) => app.page.getByRole('combobox', { name }).selectOption({ label });

/** Waits until every pixel is as `colourAt` says, with y up. */
async function expectPixels(app, colourAt, tolerance = 1) {
  const wrong = async () => {
    const { width, height, at } = await app.picture();
    const pixels = Array.from({ length: width * height }, (_, index) => [
      index % width,
      Math.floor(index / width),
    ]);
    return pixels
      .map(([x, y]) => ({ x, y, wanted: colourAt(x, y), found: at(x, y) }))
      .filter(({ wanted, found }) =>
        wanted?.some((value, part) => !(Math.abs(value - found[part]) <= tolerance)),
      )
      .slice(0, 3);
  };
  await expect.poll(wrong).toEqual([]);
}

async function drop(target, name, bytes) {
  await target.evaluate(
    (element, { name, bytes }) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      element.dispatchEvent(
        new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
      );
    },
    { name, bytes: [...bytes] },
  );
}

const grey = (value) => [value, value, value];
const ramp = (x, y) => [20 + 60 * x, 200 - 50 * y, 10 * x * y];

test('an image keeps its raw values through filter, wrap, flip, undo and a lost context', async ({
  app,
  browserName,
}) => {
  await app.visit('?size=8x8');
  await expect(app.page.getByRole('tab', { name: 'Channels' })).toHaveCount(0);
  await app.open({ fragment: reading('texture(uImage, 2.0 * uv).rgb') });
  await expect(app.problems).toHaveText([/^fragment:6:19 hint 'uImage' reads nothing/]);

  // Premultiplying would crush these colours, and heeding the gamma would shift them.
  await drop(
    app.canvas,
    'ramp.png',
    png(4, 4, (x, y) => [...ramp(x, y), x], 1),
  );
  const clamped = (x, y) => ramp(Math.min(x, 3), 3 - Math.min(y, 3));
  await expectPixels(app, clamped, 0);
  await expect(app.problems).toHaveCount(0);
  await expect(card(app)).toContainText('4 × 4');

  await set(app, 'Wrap of uImage', 'Repeat');
  await expectPixels(app, (x, y) => ramp(x % 4, 3 - (y % 4)), 0);
  await app.button('Flip uImage').click();
  await expectPixels(app, (x, y) => ramp(x % 4, y % 4), 0);
  await set(app, 'Wrap of uImage', 'Mirror');
  await expectPixels(app, (x, y) => ramp(Math.min(x, 7 - x), Math.min(y, 7 - y)), 0);
  for (let step = 0; step < 3; step++) await app.button('Undo a panel change').click();
  await expectPixels(app, clamped, 0);

  await app.canvas.evaluate(async (canvas) => {
    const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const event = (name) =>
      new Promise((done) => canvas.addEventListener(name, () => setTimeout(done)));
    extension.loseContext();
    await event('webglcontextlost');
    extension.restoreContext();
    await event('webglcontextrestored');
  });
  await expectPixels(app, clamped, 0);

  await app.replace(showsImage);
  const between = (pixel) => Math.min(Math.max(pixel / 2 - 0.25, 0), 3);
  // Mesa, which draws for Firefox, filters in bytes and rounds down once for each axis.
  const rounding = browserName === 'firefox' ? 2 : 1;
  await expectPixels(app, (x, y) => ramp(between(x), 3 - between(y)), rounding);
  await set(app, 'Filter of uImage', 'Nearest');
  await expectPixels(app, (x, y) => ramp(x >> 1, 3 - (y >> 1)), 0);
  await app.replace(reading('textureLod(uImage, uv, 2.0).rgb'));
  await set(app, 'Filter of uImage', 'Mipmap');
  await expectPixels(app, () => ramp(1.5, 1.5), rounding);
});

test('a photo is turned as its EXIF data says, and bad files are refused by name', async ({
  app,
  page,
}) => {
  await app.visit('?size=16x32');
  await app.choose({ 'filter.frag': showsImage, 'photo.JPG': await turnedJpeg(page) });
  const upright = (_, y) => grey(y < 16 ? 255 : 0);
  await expectPixels(app, upright, 3);
  await expect(card(app)).toContainText('16 × 32');
  const { data } = decodeLink(new URL(await app.share()).hash.slice(1)).value.channels[0].input;
  expect(atob(data.split(',')[1])).not.toContain('Exif');

  const good = png(4, 4, ramp);
  const huge = Buffer.from(good);
  huge.writeUInt32BE(50_000, 20);
  const cases = [
    ['huge.png', huge, /huge.png is too large: it has 4 × 50,000 pixels/],
    ['cut.png', good.subarray(0, 30), /cut.png could not be decoded/],
    ['logo.svg', '<svg/>', /logo.svg is not a shader, nor a PNG/],
    ['heavy.png', Buffer.alloc(10_000_001), /heavy.png does not fit.*10 MB/],
  ];
  for (const [name, bytes, message] of cases) {
    await app.choose({ [name]: bytes });
    await expect(app.alert).toContainText(message);
  }
  await expectPixels(app, upright, 3);

  await app.choose({ 'broken.mp4': 'not a video' });
  await expect(app.problems).toHaveText([
    /warning 'uImage' reads nothing. broken.mp4 could not be played/,
  ]);
});

test('a file finds its sampler, or offers to declare one', async ({ app, page }) => {
  await app.visit('?size=4x4');
  await app.open({ fragment: reading('uv, 0.0', '') });
  await app.choose({ 'ramp.png': png(4, 4, ramp) });
  await expect(card(app)).toContainText('texture(uImage, uv)');
  await app.button('Declare uImage').click();
  await expect(app.button('Declare uImage')).toHaveCount(0);
  expect(await app.text()).toContain('uniform sampler2D uImage;\nuniform vec2 uResolution;');

  // The image outlives its sampler in plain sight, until it is removed.
  await app.replace(
    reading(
      'texture(uLayers[0], uv).r, texture(uLayers[1], uv).gb',
      'uniform sampler2D uLayers[2];',
    ),
  );
  await app.button('Remove uImage').click();
  await expect(card(app)).toHaveCount(0);
  await drop(card(app, 'uLayers[1]'), 'ramp.png', png(4, 4, ramp));
  await expectPixels(app, (x, y) => [0, ...ramp(x, 3 - y).slice(1)]);
  await app.choose({ 'grey.png': png(1, 1, () => grey(77)) });
  await expectPixels(app, (x, y) => [77, ...ramp(x, 3 - y).slice(1)]);

  await set(app, 'Input of uLayers[0]', 'Bayer matrix');
  const bayer = (x, y) =>
    [0, 1, 2].reduce(
      (rank, bit) => rank * 4 + [0, 2, 3, 1][((x >> bit) & 1) + 2 * ((y >> bit) & 1)],
      0,
    );
  await app.replace(
    reading(
      'texelFetch(uLayers[0], ivec2(gl_FragCoord.xy), 0).rgb',
      'uniform sampler2D uLayers[2];',
    ),
  );
  await expectPixels(app, (x, y) => grey(4 * bayer(x, 7 - y)), 0);

  await app.open({ fragment: reading('texture(uImage, uv).rgb + vec3(0.0, 0.1, 0.0)') });
  await page.getByRole('tab', { name: 'Channels' }).click();
  await set(app, 'Input of uImage', 'Previous frame');
  await app.expectColour([0, 255, 0]);
});

test('a link carries small images and names the rest, which files and the library keep', async ({
  app,
  page,
  stranger,
}) => {
  let seed = 1;
  const random = () => (seed = (seed * 48_271) % 2_147_483_647) % 256;
  const large = png(1200, 1200, (x, y) =>
    x + y === 0 ? grey(99) : [random(), random(), random()],
  );
  const code = reading(
    'texture(uSmall, uv).r, texelFetch(uLarge, ivec2(0, 1199), 0).gb',
    'uniform sampler2D uSmall, uLarge;',
  );
  await app.visit('?size=4x4');
  await app.choose({
    'two.frag': code,
    'small.png': png(1, 1, () => grey(50)),
    'large.png': large,
  });
  await app.expectColour([50, 99, 99]);

  await app.button('Share').click();
  await expect(page.locator('#share')).toContainText(
    /This link leaves out large.png \([\d.]+ MB\), since/,
  );
  const { bytes: file } = await download(page, () => app.button('Download as a file').click());
  await page.keyboard.press('Escape');
  const link = await app.share();
  await expect.poll(() => new URL(page.url()).hash).toBe(new URL(link).hash);
  expect(link.length).toBeLessThan(1000);

  // The image alone is more than the journal can hold.
  await app.title.fill('Last key');
  await page.reload();
  await expect(app.title).toHaveValue('Last key');
  await app.expectColour([50, 99, 99]);

  const other = await stranger();
  await other.visit(link);
  await other.expectColour([50, 0, 0]);
  await expect(card(other, 'uLarge')).toContainText(
    'large.png is missing: it was too large for the link',
  );
  await expect(other.problems).toHaveText([/warning 'uLarge' reads nothing. large.png is missing/]);
  await other.choose({ 'two.fractile.json': file });
  await other.expectColour([50, 99, 99]);
  await other.visit(link.replace(/(\?.*)?#/, '?embed#'));
  await expect(other.page.getByRole('note')).toHaveText('Shown without “large.png”');
});

test('two pasted photos take two samplers, and can shrink to fit a link', async ({
  app,
  page,
  stranger,
}) => {
  const grainy = (level) =>
    png(400, 400, (x, y) => grey(level * (y < 200) + Math.floor(20 * hash(x, y, level))));
  await app.visit('?size=2x2');
  await app.open({
    fragment: reading(
      'textureLod(uOne, uv, 0.0).r, textureLod(uTwo, uv, 0.0).g, 0.0',
      'uniform sampler2D uOne, uTwo;',
    ),
  });
  await app.choose({ 'image.png': grainy(100) });
  await expect(card(app, 'uOne')).toContainText('400 × 400');
  await app.choose({ 'image.png': grainy(200) });
  const levels = (_, y) => [10 + 100 * y, 10 + 200 * y, 0];
  await expectPixels(app, levels, 12);

  await app.button('Share').click();
  await app.button('Shrink the images to fit').click();
  const link = page.getByRole('textbox', { name: 'Share link' });
  await expect.poll(async () => (await link.inputValue()).length).toBeGreaterThan(5000);
  await expect(page.locator('#share')).not.toContainText('leaves out');
  const other = await stranger();
  await other.visit((await link.inputValue()).replace(/(\?.*)?#/, '?size=2x2&embed#'));
  await expectPixels(other, levels, 12);
});

test('a photo stands upright in a p5.js shader that turns it over', async ({ app }) => {
  await app.visit('?size=4x4');
  await app.choose({
    'p5.vert': `attribute vec3 aPosition; attribute vec2 aTexCoord; varying vec2 vTexCoord;
      void main() { vTexCoord = aTexCoord; gl_Position = vec4(aPosition * 2.0 - 1.0, 1.0); }`,
    'p5.frag': `varying vec2 vTexCoord; uniform sampler2D tex0;
      void main() { gl_FragColor = texture2D(tex0, vec2(vTexCoord.x, 1.0 - vTexCoord.y)); }`,
    'ramp.png': png(4, 4, ramp),
  });
  await expectPixels(app, (x, y) => ramp(x, 3 - y));
});

test('pasted Shadertoy code gets the cubemap that it reads, and undo takes it away', async ({
  app,
  page,
}) => {
  const toy = (at) =>
    `void mainImage(out vec4 c, vec2 p) { c = step(0.001, texture(iChannel1, ${at})); }`;
  await app.visit('?size=2x2');
  await app.open({ fragment: toy('p') });
  await app.replace(toy('vec3(0, 1, 0)'));
  await app.expectColour([255, 255, 255]);
  await page.getByRole('tab', { name: 'Channels' }).click();
  await expect(card(app, 'iChannel1')).toContainText('stand-in for Shadertoy’s cubemap');
  await app.focus();
  await page.keyboard.press('ControlOrMeta+z');
  await app.expectColour([0, 0, 0]);
  await app.drawn();
});

test('Shadertoy’s stock noise gets a stand-in, which a pasted image replaces', async ({
  app,
  page,
}) => {
  const code = `void mainImage(out vec4 o, vec2 p) {
    o = texelFetch(iChannel2, ivec2(p), 0) + vec4(0, iChannelResolution[2].x / 255.0, 0, 0);
  }`;
  const sampler = { filter: 'mipmap', wrap: 'repeat', vflip: 'false' };
  const inputs = [{ channel: 2, ctype: 'texture', src: '/media/a/0a40562379b6.png', sampler }];
  const renderpass = [{ type: 'image', code, inputs, outputs: [] }];
  await app.visit('?size=4x4');
  await app.choose({
    'toy.json': JSON.stringify({ Shader: { info: { name: 'Toy' }, renderpass } }),
  });
  await expect(card(app, 'iChannel2')).toContainText('stand-in for Shadertoy’s Gray Noise Small');
  await expect(page.getByRole('region', { name: /^Channel / })).toHaveCount(1);
  // The page must get the very bytes that Node does.
  await expectPixels(app, (x, y) => [Math.round(255 * hash(x, y, 0)), 64, 0], 0);

  await app.canvas.click();
  await page.evaluate(
    (bytes) => {
      const image = new Blob([Uint8Array.from(bytes)], { type: 'image/png' });
      return navigator.clipboard.write([new ClipboardItem({ 'image/png': image })]);
    },
    [...png(4, 4, () => grey(90))],
  );
  await page.keyboard.press('ControlOrMeta+v');
  await expectPixels(app, () => [90, 94, 90]);
});

test('the first frame of a buffer sees an image', async ({ app }) => {
  await app.visit('?size=4x4');
  const globals = 'uniform sampler2D uImage, uBufferA; uniform int uFrame;';
  await app.open({
    fragment: reading('texture(uBufferA, uv).rgb', 'uniform sampler2D uBufferA;'),
    sources: {
      bufferA: reading(
        'uFrame == 0 ? texture(uImage, uv).rgb : texture(uBufferA, uv).rgb',
        globals,
      ),
    },
    channels: [{ pass: 'bufferA', sampler: 'uImage', input: imageInput('a.png', png(4, 4, ramp)) }],
  });
  await expectPixels(app, (x, y) => ramp(x, 3 - y));
});

test('a cubemap comes from a strip, a cross or a panorama', async ({ app }) => {
  const axes = [
    [1, 0, 0],
    [-1, 0, 0],
    [0, 1, 0],
    [0, -1, 0],
    [0, 0, 1],
    [0, 0, -1],
  ];
  const colourOf = (direction) => direction.map((part) => Math.round(128 + 100 * part));
  // The upper row looks a little up, which tells whether the side faces are upright.
  const lookUp = `vec3[](${axes.map((axis) => `vec3(${axis})`)})[int(gl_FragCoord.x)] + vec3(0.0, floor(gl_FragCoord.y) * 0.8, 0.0)`;
  const face = (index, y) => colourOf(axes[index].with(1, axes[index][1] || Number(y % 8 < 2)));
  const cross = '.2..1405.3..';
  await app.visit('?size=6x2');
  await app.open({
    fragment: reading(`texture(uSky, ${lookUp}).rgb`, 'uniform samplerCube uSky;'),
  });

  const files = {
    'strip.png': png(48, 8, (x, y) => face(x >> 3, y)),
    'cross.png': png(32, 24, (x, y) => {
      const cell = cross[(y >> 3) * 4 + (x >> 3)];
      return cell === '.' ? grey(0) : face(Number(cell), y);
    }),
  };
  for (const [name, bytes] of Object.entries(files)) {
    await app.choose({ [name]: bytes });
    await expect(card(app, 'uSky')).toContainText(name);
    await expectPixels(app, (x, y) => face(x, y === 1 ? 0 : 4));
    await set(app, 'Input of uSky', 'Nothing');
    await app.expectColour([0, 0, 0]);
  }

  await app.choose({
    'panorama.png': png(256, 128, (x, y) => {
      const [around, down] = [((x + 0.5) / 128 - 1) * Math.PI, ((y + 0.5) / 128) * Math.PI];
      return colourOf([
        Math.sin(around) * Math.sin(down),
        Math.cos(down),
        -Math.cos(around) * Math.sin(down),
      ]);
    }),
  });
  const unit = (vector) => vector.map((part) => part / Math.hypot(...vector));
  await expectPixels(app, (x, y) => colourOf(unit(axes[x].with(1, axes[x][1] + 0.8 * y))), 2);

  await app.choose({ 'square.png': png(4, 4, ramp) });
  await expect(app.alert).toContainText('square.png is not a cubemap');
});

test('the keyboard hears the canvas, and never the editor', async ({ app, page }) => {
  const key = (row) => `texelFetch(uKeys, ivec2(gl_FragCoord.x, ${row}), 0).r`;
  await app.visit('?size=256x1');
  await app.open({
    // Green counts the frames in which a key was new.
    fragment: reading(
      `${key(0)}, texture(uPrevious, uv).g + 0.2 * ${key(1)}, ${key(2)}`,
      'uniform sampler2D uKeys, uPrevious;',
    ),
    channels: [{ sampler: 'uKeys', input: { kind: 'keyboard' } }],
  });
  const expectKeys = (keys) => expectPixels(app, (code) => keys[code] ?? [0, 0, 0]);
  await app.focus();
  await page.keyboard.press('ArrowLeft');
  await app.canvas.click();
  await page.keyboard.down('a');
  await page.keyboard.down('a');
  await page.keyboard.press('Space');
  await expectKeys({ 65: [255, 51, 255], 32: [0, 51, 255] });
  await page.keyboard.press('Space');
  await page.keyboard.press('-');
  await expectKeys({ 65: [255, 51, 255], 32: [0, 102, 0], 189: [0, 51, 255] });
  await app.focus();
  await expectKeys({ 65: [0, 51, 255], 32: [0, 102, 0], 189: [0, 51, 255] });
});

test('a video follows the clock, and asks for its file after a reload', async ({ app, page }) => {
  await app.visit('?size=4x2&time=0.5');
  const file = await webm(page, [60, 140, 220]);
  await app.choose({ 'video.frag': showsImage, 'clip.webm': file });
  const expectGrey = (value) => expectPixels(app, (_, y) => grey(value * y), 4);
  await expectGrey(60);
  const time = page.getByRole('spinbutton', { name: 'Time in seconds' });
  await time.fill('2.5');
  await expectGrey(220);
  await time.fill('4.5');
  await expectGrey(140);
  await app.button('Play').click();
  await expectGrey(220);

  await app.button('Share').click();
  await expect(page.locator('#share')).toContainText(
    'Neither the link nor the sketch file holds clip.webm',
  );
  await page.reload();
  await expect(card(app)).toContainText('clip.webm is missing');
  const chooser = page.waitForEvent('filechooser');
  await app.button('Choose a file for uImage').click();
  await (await chooser).setFiles({ name: 'clip.webm', mimeType: 'video/webm', buffer: file });
  await expectGrey(60);
});

/** Waits for a sine wave in an audio channel that is drawn texel for pixel. */
async function expectTone(app, { hertz, amplitude }) {
  const rate = await app.page.evaluate(() => new AudioContext().sampleRate);
  const heard = async () => {
    const { at } = await app.picture();
    const [spectrum, wave] = [0, 1].map((y) => Array.from({ length: 512 }, (_, x) => at(x, y)[0]));
    const loudest = Math.max(...spectrum);
    const peak = (spectrum.indexOf(loudest) + spectrum.lastIndexOf(loudest)) / 2;
    const errors = [
      peak - (hertz * 2048) / rate,
      Math.max(...wave) - 128 * (1 + amplitude),
      Math.min(...wave) - 128 * (1 - amplitude),
    ];
    return errors.map((error) => (Math.abs(error) <= 2 ? 0 : error));
  };
  await expect.poll(heard).toEqual([0, 0, 0]);
}

test('sound gives its spectrum and wave, and devices run only between a click and their last use', async ({
  app,
  page,
  context,
}) => {
  await page.addInitScript(() => {
    const original = MediaDevices.prototype.getUserMedia;
    window.asked = 0;
    window.tracks = [];
    MediaDevices.prototype.getUserMedia = async function (constraints) {
      window.asked++;
      const stream = await original.call(this, constraints);
      window.tracks.push(...stream.getTracks());
      return stream;
    };
  });
  const tracks = () => page.evaluate(() => window.tracks.map(({ readyState }) => readyState));
  await app.visit('?size=512x2');
  await app.choose({ 'sound.frag': showsImage, 'tone.wav': wav(1500, 0.1) });
  await app.canvas.click();
  await expectTone(app, { hertz: 1500, amplitude: 0.1 });

  await set(app, 'Input of uImage', 'Microphone');
  await expectPixels(app, (_, y) => [128 * y, 0, 0]);
  await app.button('Start uImage').click();
  await expectTone(app, tone);
  await set(app, 'Input of uImage', 'Webcam');
  await expect.poll(tracks).toEqual(['ended']);

  const link = (await app.share()).replace('#', '?size=4x2#');
  await app.visit(link);
  await expect(app.button('Start the webcam')).toBeVisible();
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await app.button('Start the webcam').click();
  await expectPixels(app, (_, y) => grey(255 * y), 3);
  await app.button('Stop uImage').click();
  await app.expectColour([0, 0, 0], 0, 1);
  await app.button('Start uImage').click();
  await expect.poll(tracks).toEqual(['ended', 'live']);

  // The next sketch does not inherit the click.
  await app.open({
    fragment: showsImage,
    channels: [{ sampler: 'uImage', input: { kind: 'webcam' } }],
  });
  expect(await tracks()).toEqual(['ended', 'ended']);
  await context.clearPermissions();
  await app.button('Start the webcam').click();
  await expect(card(app)).toContainText('The webcam could not be started');
});

test('an outside address is asked only after a click', async ({ app, page }) => {
  const requests = [];
  await page.route('https://pictures.example/**', (route) => {
    requests.push(route.request().headers());
    const status = route.request().url().endsWith('ramp.png') ? 200 : 404;
    return route.fulfill({
      status,
      body: png(4, 4, ramp),
      headers: { 'access-control-allow-origin': '*' },
    });
  });
  await app.visit();
  await app.open({
    fragment: showsImage,
    channels: [
      { sampler: 'uImage', input: { kind: 'address', url: 'https://pictures.example/ramp.png' } },
    ],
  });
  await app.visit((await app.share()).replace('#', '?size=4x4#'));
  await expect(app.button('Load from pictures.example')).toBeVisible();
  expect(requests).toEqual([]);
  await app.button('Load from pictures.example').click();
  await expectPixels(app, (x, y) => ramp(x, 3 - y), 0);
  expect(requests.map(({ referer }) => referer || undefined)).toEqual([undefined]);

  const address = page.getByRole('textbox', { name: 'Address of uImage' });
  await address.fill('https://pictures.example/gone.png');
  await address.press('Enter');
  await app.button('Load from pictures.example').click();
  await expect(card(app)).toContainText('pictures.example did not send the file: it answered 404');
});

test('the halftone preset prints an image in three screens', async ({ app }) => {
  const [width, height, dots] = [300, 200, 56];
  const colour = [200, 120, 40];
  await app.visit(`?preset=halftone&size=${width}x${height}&time=0`);
  await app.choose({ 'flat.png': png(3, 2, () => colour) });
  await expectPixels(
    app,
    (column, row) => {
      const [x, y] = [(column + 0.5 - width / 2) / height, (row + 0.5 - height / 2) / height];
      const past = x + 0.15 - 0.2 * y;
      if (Math.abs(past) < 1e-4) return undefined;
      if (past < 0) return colour;
      return [0.26, 1.31, 0.79].map((angle, primary) => {
        const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
        const offsets = [x * cos - y * sin, x * sin + y * cos].map(
          (part) => part * dots - Math.floor(part * dots) - 0.5,
        );
        const outside =
          Math.hypot(...offsets) - 0.62 * Math.sqrt(1 - (colour[primary] / 255) ** 0.7);
        return 255 * (0.08 + 0.9 * Math.min(Math.max(0.5 + (outside * height) / dots, 0), 1));
      });
    },
    // Software WebGL's sine is good to four places, and the dots' edges are steep.
    8,
  );
});

test('the pond preset follows the wave equation', async ({ app }) => {
  const [width, height, steps] = [60, 40, 18];
  await app.visit(`?preset=pond&size=${width}x${height}&time=0`);
  await app.choose({ 'floor.png': png(1, 1, () => grey(102)) });
  await expect(card(app, 'uFloor')).toContainText('floor.png');

  const field = (valueAt) =>
    Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => valueAt(x, y)),
    );
  const clamp = (value, size) => Math.min(Math.max(value, 0), size - 1);
  const from = (x, y, [across, up]) => Math.hypot(x + 0.5 - across * width, y + 0.5 - up * height);
  let level = field(
    (x, y) =>
      0.5 *
      Math.sin(0.2 * from(x, y, [0.5, 0.5])) *
      Math.exp((-3 * from(x, y, [0.5, 0.5])) / height),
  );
  let speed = field(() => 0);
  const at = (x, y) => level[clamp(y, height)][clamp(x, width)];
  const water = (x, y) => {
    const glint = 4 * (at(x + 2, y) - at(x - 2, y) - at(x, y + 2) + at(x, y - 2));
    return [0x3a, 0xb4, 0xe0].map((tint) =>
      clamp(
        tint * (0.45 + 0.7 * 0.4) * (1 + at(x, y)) + (128 * glint) / (1 + Math.abs(glint)),
        256,
      ),
    );
  };
  await expectPixels(app, water, 2);

  for (let frame = 1; frame <= steps; frame++) {
    await app.page.keyboard.press('Alt+Period');
    speed = field((x, y) => {
      const around = (at(x - 2, y) + at(x + 2, y) + at(x, y - 2) + at(x, y + 2)) / 4;
      return (speed[y][x] + 1.5 * (around - at(x, y))) * (1 - 0.006);
    });
    level = field((x, y) => {
      const square = (from(x, y, [0.7549, 0.5698]) / 9) ** 2;
      return at(x, y) + speed[y][x] + (frame === 16 ? 2 * (square - 1) * Math.exp(-square) : 0);
    });
    await expectPixels(app, water, 2);
  }
});
