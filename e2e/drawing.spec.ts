import { expect, fragment, test } from './playground.ts';

/** Writes two whole numbers below 4,096 into every pixel. */
const showing = (pair, globals) =>
  fragment(
    `ivec2 n = ivec2(${pair}); colour = vec4(n.x & 255, n.y & 255, (n.x >> 8) * 16 + (n.y >> 8), 255) / 255.0;`,
    globals,
  );

async function shownPair(app) {
  const [low, lowY, high] = (await app.picture()).at(0, 0);
  return [low + (high >> 4) * 256, lowY + (high & 15) * 256];
}

test('the first visit runs a moving picture, and an edit changes it with no run button', async ({
  app,
  page,
}) => {
  await app.visit();
  await expect(app.status).toHaveText(/^Running/);
  await expect(page.getByText(/^[1-9]\d* fps$/)).toBeVisible();
  await app.replace(fragment('colour = vec4(0.0, 0.0, 1.0, 1.0);'));
  await app.expectColour([0, 0, 255]);
  await app.moveTo(8, 35);
  await page.keyboard.type(' colour.r = 0.2;');
  await app.expectColour([51, 0, 255]);
});

test('each source has its own undo history, as tabs and stacked', async ({ app, page }) => {
  await app.visit('?preset=solid-colour');
  const [vertex, original] = [await app.text('vertex'), await app.text()];
  await app.moveTo(2, 1, 'vertex');
  await page.keyboard.type('/*v*/');
  await app.moveTo(2, 1);
  await page.keyboard.type('/*f*/');
  await app.button('Show both sources').click();
  await expect(app.editor('fragment')).toBeAttached();
  await app.editor('vertex').focus();
  await page.keyboard.press('ControlOrMeta+z');
  await app.button('Show both sources').click();
  expect(await app.text('vertex')).toBe(vertex);
  expect(await app.text()).toBe(original.replace('\n', '\n/*f*/'));
});

test('both versions run, with or without a header, opened or pasted', async ({ app }) => {
  await app.visit('?preset=solid-colour&size=10x10');
  const sources = [
    'varying vec2 vUv;\nvoid main() { gl_FragColor = vec4(vUv, 0.2, 0.0); }',
    'in vec3 vPos;\nout vec4 c;\nvoid main() { c = vec4(vPos.xy * 0.5 + 0.5, 0.4, 1.0); }',
    '#ifdef GL_ES\nprecision mediump float;\n#endif\nuniform vec2 u_resolution;\nvoid main() { gl_FragColor = vec4(gl_FragCoord.xy / u_resolution, 0.6, 1.0); }',
    '// Mine\n\n#version 300 es\nin vec2 vTexCoord;\nout vec3 c;\nvoid main() { c = vec3(vTexCoord, 0.8); }',
  ];
  for (const load of [(text) => app.replace(text), (text) => app.open({ fragment: text })]) {
    for (const [index, source] of sources.entries()) {
      await load(source);
      await app.expectColour(
        [Math.round(0.25 * 255), Math.round(0.75 * 255), 51 * (index + 1)],
        2,
        7,
      );
      await app.drawn();
    }
  }
});

test('a uniform shared by two stages without precisions links', async ({ app }) => {
  await app.visit('?preset=solid-colour&size=8x8&time=0.5');
  await app.open({
    vertex:
      'in vec3 aPosition; uniform float uTime; uniform int uFrame;\nvoid main() { gl_Position = vec4(aPosition.xy * 2.0 - 1.0, 0.0, uTime * 0.01 * float(uFrame)); }',
    fragment:
      'uniform float uTime; uniform int uFrame; out vec4 c;\nvoid main() { c = vec4(uTime * 0.4, float(uFrame) / 255.0, 0.0, 1.0); }',
  });
  await app.expectColour([51, 30, 0]);
});

test('every alias is supplied, in the type that it is declared with', async ({ app }) => {
  await app.visit('?preset=solid-colour&size=51x102&time=0.6');
  const aliases = [
    ['vec2 u_resolution', 'u_resolution', 'u_time'],
    ['vec3 iResolution', 'iResolution.xy * iResolution.z', 'iTime'],
    ['vec2 resolution', 'resolution', 'time'],
  ];
  for (const [declaration, size, time] of aliases) {
    await app.open({
      fragment: fragment(
        `colour = vec4(${size} / 255.0, ${time}, 1.0);`,
        `uniform ${declaration}; uniform float ${time};`,
      ),
    });
    await app.expectColour([51, 102, 153]);
  }
  await app.open({
    fragment: fragment(
      'colour = vec4(uDate.x - 2000.0, uDate.y, uDelta * 600.0, 255.0) / 255.0;',
      'uniform vec4 uDate; uniform float uDelta;',
    ),
  });
  await app.expectColour([new Date().getFullYear() - 2000, new Date().getMonth(), 10]);
});

for (const ratio of [1, 2]) {
  test(`the resolution and the mouse are right at pixel ratio ${ratio}, also after a resize`, async ({
    stranger,
  }) => {
    const app = await stranger({
      deviceScaleFactor: ratio,
      viewport: { width: 1000, height: 600 },
    });
    const { page } = app;
    await app.visit('?preset=solid-colour');
    for (const viewport of [
      { width: 1000, height: 600 },
      { width: 1111, height: 555 },
    ]) {
      await app.open({ fragment: showing('uResolution') });
      await page.setViewportSize(viewport);
      await app.frames();
      const { x, y, width, height } = await app.canvas.boundingBox();
      await expect.poll(() => shownPair(app)).toEqual([width * ratio, height * ratio]);
      await app.open({ fragment: showing('uMouse + 0.01', 'uniform vec2 uMouse;') });
      await page.mouse.move(x + 100, y + height - 30);
      await expect.poll(() => shownPair(app)).toEqual([100 * ratio, 30 * ratio]);
    }
  });
}

test("Shadertoy's mouse moves only while it is dragged", async ({ app, page }) => {
  await app.visit('?preset=solid-colour&size=200x200');
  await app.open({
    fragment: fragment(
      'colour = vec4(iMouse.x, iMouse.z + 100.0, iMouse.w + 100.0, 255.0) / 255.0;',
      'uniform vec4 iMouse;',
    ),
  });
  const { x, y } = await app.canvas.boundingBox();
  await page.mouse.move(x + 20, y + 170);
  await page.mouse.down();
  await page.mouse.move(x + 60, y + 100);
  await app.expectColour([60, 120, 70]);
  await page.mouse.up();
  await page.mouse.move(x + 90, y + 100);
  await app.expectColour([60, 80, 70]);
});

test('the canvas takes each size and pixel ratio, and refuses one past the limit', async ({
  app,
  page,
}) => {
  await app.visit('?preset=solid-colour');
  await app.open({ fragment: showing('uResolution') });
  const fit = await app.canvas.boundingBox();
  const expectSize = (size) => expect.poll(() => shownPair(app)).toEqual(size);
  await page.getByRole('button', { name: /^Canvas size/ }).click();
  await page.getByLabel('Pixel ratio').selectOption('2');
  await expectSize([fit.width * 2, fit.height * 2]);
  await app.button('16:9').click();
  await expectSize([1280, 720]);
  await app.button('200 × 200').click();
  await expectSize([200, 200]);
  await app.button('600 × 200').click();
  await expectSize([600, 200]);
  await page.getByRole('spinbutton', { name: 'Width' }).fill('99999');
  await expect(page.getByText('from 1 to 5,760')).toBeVisible();
  await page.getByRole('spinbutton', { name: 'Width' }).fill('1500');
  await expectSize([1500, 200]);
  expect((await app.canvas.boundingBox()).width).toBe(fit.width);
  await app.button('Fit').click();
  await page.getByLabel('Pixel ratio').selectOption('auto');
  await page.keyboard.press('Escape');

  await app.button('Full screen').click();
  const screen = () => page.evaluate(() => [innerWidth, innerHeight]);
  await expect(async () => expect(await shownPair(app)).toEqual(await screen())).toPass();
});

test('time can be paused, stepped, scrubbed, restarted and played', async ({ app, page }) => {
  await app.visit('?preset=solid-colour&size=8x8');
  await app.open({ fragment: showing('uTime * 60.0 + 0.5, uFrame', 'uniform int uFrame;') });
  const expectFrame = (frame) => expect.poll(() => shownPair(app)).toEqual([frame, frame]);
  await app.button('Pause').click();
  await expect(app.status).toHaveText(/^Paused/);
  await app.button('Restart').click();
  await expectFrame(0);
  await app.button('Step one frame').click();
  await app.button('Step one frame').click();
  await expectFrame(2);
  // Option+0 is `}` on some Mac keyboards, and must not be taken for Restart.
  const brace = { key: '}', code: 'Digit0', altKey: true, cancelable: true, bubbles: true };
  const press = (title, key) => title.dispatchEvent(new KeyboardEvent('keydown', key));
  expect(await app.title.evaluate(press, brace)).toBe(true);
  await page.getByLabel('Scrub time').fill('20');
  await expectFrame(1200);
  await page.getByLabel('Time in seconds').fill('2.5');
  await expectFrame(150);
  await app.button('Play').click();
  await expect(app.status).toHaveText(/^Running/);
  await expect.poll(async () => Math.min(...(await shownPair(app)))).toBeGreaterThan(155);
});

test('a vertex shader opened alone is shown, and in front', async ({ app }) => {
  await app.visit('?preset=solid-colour&size=64x64');
  await app.open({
    vertex: 'attribute vec2 position;\nvoid main() { gl_Position = vec4(position, 0.0, 1.0); }',
  });
  await expect(app.editor('vertex')).toBeAttached();
  await app.expectColour([255, 179, 71]);
  await app.expectColour([0, 0, 0], 1, 62);
});

test('the gallery shows thumbnails and opens a preset; Next and Back walk on from it', async ({
  app,
  page,
}) => {
  await app.visit('?preset=gradient&size=32x32');
  await app.button('Presets').click();
  const card = page
    .getByRole('dialog')
    .getByRole('button')
    .filter({ hasText: /solid colour/i });
  const middle = (canvas) => [...canvas.getContext('2d').getImageData(100, 100, 1, 1).data];
  await expect.poll(() => card.locator('canvas').evaluate(middle)).toEqual([255, 255, 0, 255]);
  await card.click();
  await app.expectColour([255, 255, 0]);
  await expect(page).toHaveURL(/\?preset=solid-colour&size=32x32$/);
  await app.button('Next').click();
  await expect(page).toHaveURL(/preset=gradient/);
  await page.goBack();
  await app.expectColour([255, 255, 0]);
});

test('the command palette runs the app’s actions', async ({ app, page }) => {
  await app.visit('?preset=solid-colour');
  await app.focus();
  await app.button('Commands').click();
  await page.keyboard.type('Play or pause');
  await expect(page.getByRole('option', { name: /Play or pause/ })).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(app.status).toHaveText(/^Paused/);
});
