import { expect, fragment, Playground, quadVertex, test } from './playground.ts';

const green = fragment('colour = vec4(0.0, 1.0, 0.0, 1.0);');
/** A loop body that the driver cannot work out in advance. */
const work = 's += sin(s + gl_FragCoord.x);';
const looping = (loop, globals) =>
  fragment(`float s = 0.0;\n${loop}\ncolour = vec4(s, 0.0, 1.0, 1.0);`, globals);

/** Counts to `rounds`, and shows the count's three bytes. */
const counting = (rounds) =>
  fragment(
    `int n = 0;\nwhile (n < ${rounds}) n += gl_FragCoord.x > 0.0 ? 1 : 2;\ncolour = vec4(n & 255, (n >> 8) & 255, n >> 16, 255) / 255.0;`,
  );
const bytesOf = (n) => [n & 255, (n >> 8) & 255, n >> 16];

test('every kind of runaway loop is held and marked, over the last good picture', async ({
  app,
}) => {
  await app.visit('?preset=solid-colour');
  await app.open({ fragment: green });
  const runaways = [
    [looping(`while (true) { ${work} }`), 'fragment:9:1'],
    [looping(`for (;;) ${work}`), 'fragment:9:1'],
    [looping(`do { ${work} } while (s == s);`), 'fragment:9:1'],
    [looping(`for (int i = 0; i < 2000000000; i++) ${work}`), 'fragment:9:1'],
    [looping(`for (int i = 0; i < 10; i++) { i--; ${work} }`), 'fragment:9:1'],
    [looping(`for (uint i = 3u; i >= 0u; i--) ${work}`), 'fragment:9:1'],
    [looping(`FOREVER { ${work} }`, '#define FOREVER for (;;)'), 'fragment:9:1'],
    [looping(`for (int i = 0; i < 100; i++)\n  while (s == s) ${work}`), 'fragment:10:3'],
    [looping(`while (s == s)\n  for (int i = 0; i < 100; i++) ${work}`), 'fragment:9:1'],
    [
      looping(`if (ivec2(gl_FragCoord.xy) == ivec2(301, 203))\nwhile (s == s) ${work}`),
      'fragment:10:1',
    ],
    [looping(`while (s == s) ${work}\nif (s == s) discard;`), 'fragment:9:1'],
    [
      looping(`while (uTime > 0.3) ${work}\ns = 0.0;`).replace('s, 0.0, 1.0', 's, 1.0, 0.0'),
      'fragment:9:1',
    ],
    [
      `void main() {\nfloat s = 0.0;\nfor (float i = 0.0; i < 1.0; i += 0.0) ${work}\ngl_FragColor = vec4(s);\n}`,
      'fragment:3:1',
    ],
    [
      `out vec3 c;\nvoid main() {\nfloat s = 0.0;\nfor (;;) ${work}\nc = vec3(s);\n}`,
      'fragment:4:1',
    ],
  ];
  for (const [source, place] of runaways) {
    await app.open({ fragment: source });
    await expect(app.status).toHaveText(/^Held/);
    await expect(app.problems.filter({ hasText: / error / })).toHaveText([
      new RegExp(`^${place} error This loop`),
    ]);
    await app.expectColour([0, 255, 0]);
  }
  await expect(app.page.getByText('The picture behind this is out of date')).toBeVisible();

  const vertex = quadVertex
    .replace('{', '{\nfloat s = 0.0;\nwhile (gl_VertexID == 2) s += sin(s);\n')
    .replace('0.0, 1.0', 's, 1.0');
  await app.open({ vertex, fragment: green });
  await expect(app.problems).toHaveText([/^vertex:5:1 error This loop .* one vertex/]);
  await app.open({
    fragment: looping(`for (;;) ${work}`),
    drawing: { blend: 'additive' },
    transform: [{ kind: 'repeat', count: 3 }],
  });
  await expect(app.status).toHaveText(/^Held/);
});

test('a loop that is typed, or arrives in a link, is held while the editor goes on', async ({
  app,
  page,
  stranger,
}) => {
  await app.visit('?preset=solid-colour');
  await app.open({
    fragment: looping(`for (int i = 0; i < 4; ) ${work}`).replace('s, 0.0', '0.0, s * 0.0'),
  });
  await expect(app.status).toHaveText(/^Held/);
  const friend = await stranger();
  await friend.visit(await app.share());
  await expect(friend.status).toHaveText(/^Held/);
  await app.moveTo(9, 24);
  await page.keyboard.type('i++');
  await app.drawn();
  await app.expectColour([0, 0, 255]);
  for (let count = 0; count < 3; count++) await page.keyboard.press('Backspace');
  await expect(app.status).toHaveText(/^Held/);
});

test('a runaway on any one pixel of a block, or of an odd edge, is found', async ({ app }) => {
  await app.visit('?preset=solid-colour&size=9x7');
  for (const at of ['0, 0', '3, 0', '1, 2', '6, 3', '8, 6', '8, 1', '2, 6']) {
    await app.open({
      fragment: fragment(
        `colour = vec4(1);\nwhile (ivec2(gl_FragCoord.xy) == ivec2(${at})) colour.r++;`,
      ),
    });
    await expect(app.status, at).toHaveText(/^Held/);
  }
});

test('a long loop that ends gives its exact result, and a longer one does when run anyway', async ({
  app,
}) => {
  await app.visit('?preset=solid-colour&size=24x24');
  await app.open({ fragment: counting('50000 + int(gl_FragCoord.y)') });
  await app.drawn();
  const { at } = await app.picture();
  for (let y = 0; y < 24; y++) expect(at(y, y)).toEqual(bytesOf(50_000 + y));

  await app.open({
    vertex: `#version 300 es\nin vec3 aPosition;\nflat out int n;\nvoid main() {\nn = 0;\nwhile (n < 60000) n += aPosition.x < 5.0 ? 1 : 2;\ngl_Position = vec4(aPosition.xy * 2.0 - 1.0, 0.0, 1.0);\n}`,
    fragment: fragment('colour = vec4(n & 255, n >> 8, 0, 255) / 255.0;', 'flat in int n;'),
  });
  expect((await app.picture()).at(3, 3)).toEqual(bytesOf(60_000));

  await app.open({ fragment: counting('(gl_FragCoord.x + gl_FragCoord.y < 1.5 ? 3000000 : 7)') });
  await expect(app.status).toHaveText(/^Held/);
  await app.button('Run anyway').click();
  await app.drawn();
  expect((await app.picture()).at(0, 0)).toEqual(bytesOf(3_000_000));
  expect((await app.picture()).at(9, 9)).toEqual(bytesOf(7));
});

test('guards change nothing under blending, discard and derivatives', async ({ app }) => {
  await app.visit('?preset=solid-colour&size=40x30');
  const drawing = { blend: 'alpha', clear: [0.2, 0.4, 0.6, 1] };
  const shader = (loop) =>
    fragment(
      `float s = 0.0; int i = 0;\n${loop} s += gl_FragCoord.x / 200.0;\nfloat edge = dFdx(s * s);\nif (gl_FragCoord.y < 5.0) discard;\ncolour = vec4(s, edge * 9.0, 1.0, max(gl_FragCoord.y - 10.0, 0.0) / 20.0);`,
    );
  await app.open({ fragment: shader('for (int k = 0; k < 5; k++)'), drawing });
  const plain = await app.picture();
  expect(plain.at(20, 2)).toEqual([51, 102, 153]);
  await app.open({ fragment: shader('while (i++ < 5)'), drawing });
  expect((await app.picture()).data.equals(plain.data)).toBe(true);
});

test('a slow shader drops its resolution, says so, and recovers; a fixed size stays', async ({
  app,
  page,
}) => {
  const slow = looping(`for (int i = 0; i < (uTime < 100.0 ? 400 : 1); i++) ${work}`);
  await app.visit('?preset=solid-colour');
  const full = (await app.picture()).width;
  const width = async () => (await app.picture()).width;
  await app.open({ fragment: slow });
  await expect(page.getByText(/Slow shader: drawing at \d+% resolution/)).toBeVisible();
  expect(await width()).toBeLessThan(full);
  await page.getByLabel('Time in seconds').fill('200');
  await app.button('Play').click();
  await expect(page.getByText('Slow shader')).toBeHidden();
  expect(await width()).toBe(full);

  const calls = await app.countCalls('blitFramebuffer');
  await app.visit('?preset=solid-colour&size=300x200');
  await app.open({ fragment: slow });
  await expect.poll(async () => (await calls()).blitFramebuffer).toBeGreaterThan(4);
  expect(await width()).toBe(300);
});

test('points that each cover the canvas do not freeze the page, and none is lost in batches', async ({
  app,
  page,
}) => {
  const points = (size) => `#version 300 es
flat out int id;
void main() {
  id = gl_VertexID;
  gl_Position = vec4((vec2(id % 200, id / 200) + 0.5) / 100.0 - 1.0, 0.0, 1.0);
  gl_PointSize = ${size};
}`;
  const sketch = {
    vertex: points('1.0'),
    fragment: fragment('colour = vec4(id % 200, id / 200, 50, 255) / 255.0;', 'flat in int id;'),
    geometry: { shape: 'none', primitive: 'points', count: 40_000 },
    drawing: { blend: 'additive' },
  };
  await app.visit('?preset=solid-colour');
  await app.open({ ...sketch, canvas: { size: [200, 200] } });
  const expected = Array.from({ length: 40_000 }, (_, id) => [id % 200, Math.floor(id / 200), 50]);
  const { at } = await app.picture();
  expect(expected.filter((pixel) => String(at(...pixel)) !== String(pixel))).toEqual([]);

  // Drawn in one go, this is nine billion fragments.
  await app.open(sketch);
  await app.replace(points('1000.0'), 'vertex');
  await expect(page.getByText(/Slow shader: drawing at \d+% resolution/)).toBeVisible();
  await app.replace(points('1.0'), 'vertex');
  await expect(page.getByText('Slow shader')).toBeHidden();
  await app.drawn();
});

for (const [cause, uniform, size, change] of [
  ['a transform', 'uMatrix', 'uMatrix[0][0]', (page) => page.getByLabel('Scale x').fill('1000')],
  [
    'a click',
    'uMouse',
    'uMouse.x > 0.0 ? 1000.0 : 1.0',
    (page) => page.getByLabel('Shader output').click(),
  ],
]) {
  test(`points that become huge by ${cause} do not freeze the page`, async ({ app, page }) => {
    await app.visit('?preset=solid-colour');
    await app.open({
      vertex: `#version 300 es
uniform mat4 uMatrix;
uniform vec2 uMouse;
void main() {
  gl_Position = vec4(0, 0, 0, 1);
  gl_PointSize = ${size};
}`,
      fragment: green,
      geometry: { shape: 'none', primitive: 'points', count: 40_000 },
      transform: [{ kind: 'scale' }],
    });
    await page.getByRole('tab', { name: 'Transform' }).click();
    await page.evaluate((uniform) => {
      const { drawArrays } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.drawArrays = function (mode, first, count) {
        const program = this.getParameter(this.CURRENT_PROGRAM);
        const place = this.getUniformLocation(program, uniform);
        const [, , width, height] = this.getParameter(this.VIEWPORT);
        if (place && this.getUniform(program, place)[0] > 1)
          window.firstFragments ??= count * width * height;
        drawArrays.call(this, mode, first, count);
      };
    }, uniform);
    await change(page);
    await expect(page.getByText(/Slow shader: drawing at \d+% resolution/)).toBeVisible();
    // A draw cannot be cancelled. All of the points at full size are ten billion fragments.
    expect(await page.evaluate(() => window.firstFragments)).toBeLessThan(5e8);
  });
}

test('a sketch whose first frame never finished starts held', async ({ app, page, context }) => {
  await app.visit('?preset=solid-colour&size=400x300');
  await app.choose({ 'heavy.frag': counting('90000') });
  await expect(page.getByText('% of the frame is drawn')).toBeVisible();
  const address = page.url().replace('400x300', '4x4');
  const session = await context.newCDPSession(page);
  await Promise.all([page.waitForEvent('crash'), void session.send('Page.crash').catch(() => {})]);

  const again = new Playground(await context.newPage());
  await again.visit(address);
  await expect(again.status).toHaveText(/^Held: it did not finish/);
  // So it does by any other way in.
  await again.open({ fragment: green });
  await again.drawn();
  await again.choose({ 'heavy.frag': counting('90000') });
  await expect(again.status).toHaveText(/^Held: it did not finish/);
  await again.button('Run anyway').click();
  await again.expectColour(bytesOf(90_000));
  await again.page.reload();
  await again.drawn();
});

test('a lost context comes back with everything in it, and a second loss holds the sketch', async ({
  app,
  page,
}) => {
  await app.visit('?preset=coloured-triangles&size=64x64&time=1');
  const before = await app.picture();
  const extension = await app.canvas.evaluateHandle((canvas) =>
    canvas.getContext('webgl2').getExtension('WEBGL_lose_context'),
  );
  async function loseAndRestore() {
    await extension.evaluate((lose) => lose.loseContext());
    await expect(app.status).not.toHaveText(/^Paused/);
    await extension.evaluate((lose) => lose.restoreContext());
  }
  await loseAndRestore();
  await app.drawn();
  expect((await app.picture()).data.equals(before.data)).toBe(true);

  await loseAndRestore();
  await app.frames();
  await expect(page.getByText('Held: it keeps resetting the GPU')).toHaveCount(2);
  await app.button('Run anyway').click();
  await app.drawn();
  expect((await app.picture()).data.equals(before.data)).toBe(true);
});

test('a context that is lost during start-up leaves the editor working, and comes back', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (...args) {
      const context = getContext.apply(this, args);
      if (args[0] === 'webgl2' && !window.loser) {
        window.loser = context.getExtension('WEBGL_lose_context');
        window.loser.loseContext();
      }
      return context;
    };
  });
  // A preset is the last thing in the page, so the loss is reported before the player starts.
  await page.goto('./?preset=solid-colour');
  await expect(page.getByText('The browser reset its graphics')).toBeVisible();
  await app.replace(green);
  expect(await app.text()).toBe(green);
  await page.evaluate(() => window.loser.restoreContext());
  await app.expectColour([0, 255, 0]);
});

test('a canvas that the device cannot draw whole is held until it is smaller', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    const { getParameter } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === this.MAX_RENDERBUFFER_SIZE ? 2048 : getParameter.call(this, name);
    };
  });
  await app.visit('?preset=solid-colour');
  await app.open({ fragment: green, canvas: { size: [2049, 2] } });
  await expect(app.status).toHaveText('Held: the canvas is too large for this device');
  await page.locator('#size-button').click();
  await page.getByRole('spinbutton', { name: 'Width' }).fill('2048');
  await page.keyboard.press('Enter');
  await app.drawn();
  await app.expectColour([0, 255, 0], 2047, 1);

  // Four times the room is 2,560 pixels, but a size that follows the room gives way.
  await app.open({ fragment: green, canvas: { size: 'fit', pixelRatio: 4 } });
  await app.drawn();
  expect(await app.canvas.evaluate(({ width }) => width)).toBe(2048);
});

test('calls that multiply without any loop are held', async ({ app }) => {
  await app.visit('?preset=solid-colour');
  const functions = Array.from(
    { length: 30 },
    (_, n) => `float f${n + 1}(float x) { return f${n}(x) + f${n}(x * 2.0); }`,
  );
  await app.open({
    fragment: fragment(
      'colour = vec4(f30(gl_FragCoord.x));',
      `float f0(float x) { return sin(x); }\n${functions.join('\n')}`,
    ),
  });
  await expect(app.status).toHaveText(/^Held: the shader is too large/);
});

test('time is still exact to the frame after ten hours', async ({ app }) => {
  await app.visit('?preset=solid-colour&size=4x4&time=36000');
  await app.open({
    fragment:
      'uniform float uTime;\nvoid main() { gl_FragColor = vec4(floor((uTime - 36000.0) * 60.0 + 0.5) / 25.5); }',
  });
  for (let frame = 1; frame <= 4; frame++) {
    await app.button('Step one frame').click();
    await app.expectColour([frame * 10, frame * 10, frame * 10]);
  }
});
