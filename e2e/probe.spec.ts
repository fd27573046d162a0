import AxeBuilder from '@axe-core/playwright';
import { expect, fragment, test } from './playground.ts';

const size = 16;
const address = `?preset=solid-colour&size=${size}x${size}&time=0`;
const readout = ({ page }) => page.getByLabel('Probe value', { exact: true });

/** Selects the last place where some code stands, with the editor's own search, and probes it. */
async function probe(app, code, source = 'fragment') {
  const { keyboard } = app.page;
  const editor = app.editor(source);
  await ((await editor.isVisible()) ? editor.focus() : app.focus(source));
  await keyboard.press('ControlOrMeta+End');
  await keyboard.press('ControlOrMeta+f');
  await keyboard.insertText(code);
  await keyboard.press('Shift+Enter');
  await keyboard.press('Escape');
  await keyboard.press('Alt+KeyI');
}

async function point(app, x, y, click) {
  const box = await app.canvas.boundingBox();
  await app.page.mouse.move(box.x + x, box.y + size - 1 - y);
  if (click) await app.page.mouse.click(box.x + x, box.y + size - 1 - y);
}

/** The readout must name exactly these 32-bit values. */
async function expectValue(app, x, y, expected) {
  await point(app, x, y);
  const exact = (value) => (Number.isInteger(value) ? value : Math.fround(value));
  if (typeof expected === 'string')
    return expect.poll(() => readout(app).textContent(), { intervals: [20] }).toBe(expected);
  await expect
    .poll(
      async () =>
        (await readout(app).textContent()).split(/[,|]/).map((text) => exact(Number(text || NaN))),
      { intervals: [20] },
    )
    .toEqual(expected.map(exact));
}

test('each scalar, vector and matrix type gives its exact value', async ({ app, page }) => {
  const calls = await app.countCalls('linkProgram', 'drawElements');
  await app.visit(address);
  const [x, y] = [3, 12];
  const cases = [
    ['float', 'p.x * -1e6', [-3.5e6]],
    ['vec2', 'p * 0.1', [3.5 * Math.fround(0.1), 12.5 * Math.fround(0.1)]],
    ['vec3', 'vec3(p, -p.x)', [3.5, 12.5, -3.5]],
    ['vec4', 'p.xyyx / 1024.0', [3.5, 12.5, 12.5, 3.5].map((value) => value / 1024)],
    ['int', '-2147483640 - i.x', [-2147483643]],
    ['ivec2', 'i * 16777217', [3 * 16777217, 12 * 16777217]],
    ['ivec3', '-i.xyx', [-3, -12, -3]],
    ['ivec4', 'i.xxyy - 5', [-2, -2, 7, 7]],
    ['uint', '0xffffffffu - uint(i.x)', [2 ** 32 - 4]],
    ['uvec2', 'uvec2(i) << 28', [3 * 2 ** 28, 12 * 2 ** 28]],
    ['uvec3', 'uvec3(i, 65536)', [3, 12, 65536]],
    ['uvec4', 'uvec4(i, i + 1)', [3, 12, 4, 13]],
    ['bool', 'i.x < i.y', 'true'],
    ['bvec2', 'equal(i, ivec2(3))', 'true, false'],
    ['bvec3', 'bvec3(i - 3, 0)', 'false, true, false'],
    ['bvec4', 'bvec4(0, i, 0)', 'false, true, true, false'],
    ['mat2', 'mat2(p, 1, 2)', [3.5, 12.5, 1, 2]],
  ];
  const lines = cases.map(([type, code], at) => `; ${type} v${at} =\n${code}`).join('\n');
  await app.open({
    fragment: fragment(
      `vec2 p = gl_FragCoord.xy; ivec2 i = ivec2(p);\n${lines}\n; colour = vec4(0.2, 0.4, 0.6, 1);`,
    ),
  });
  await expectValue(app, x, y, 'x 3, y 12: #336699 (0.200, 0.400, 0.600)');
  const link = await app.share();
  // Each case stands alone on every other line.
  await app.moveTo(8, 1);
  for (const [, , expected] of cases) {
    for (const key of ['Home', 'ArrowDown', 'ArrowDown', 'Shift+End', 'Alt+KeyI'])
      await page.keyboard.press(key);
    await expectValue(app, x, y, expected);
  }

  const before = await calls();
  await expectValue(app, 9, 1, [9.5, 1.5, 1, 2]);
  expect(await calls()).toEqual(before);
  expect(await app.share()).toBe(link);
  await page.keyboard.press('Escape');
  await app.expectColour([51, 102, 153]);
});

test('a probe works under branches, in loops, calls, macros and constants, and follows edits', async ({
  app,
  page,
}) => {
  await app.visit(address);
  await app.open({
    fragment: fragment(
      `vec2 p = floor(gl_FragCoord.xy);
float sum = 0.0;
for (int i = 0; i < int(p.x); i++) { if (i != 1) sum += float(i) * 10.0; }
colour = vec4(halved(p.x) + halved(sum) + SQ(p.y - 20.0) + uTime * 4.0);
float odd = p.y < 8.0 ? sqrt(p.x - 8.0) : 1.0 / (p.y - 8.0);
if (p.y > 12.0) discard;`,
      `#define SQ(x) ((x) * (x))
const float part = 1.0 / 2.0;
float halved(float whole) { if (whole < 3.0) return 0.0; return whole * part; }`,
    ),
  });
  const iteration = page.getByRole('spinbutton', { name: /Iteration|Call/ });

  await probe(app, 'float(i) * 10.0');
  await expectValue(app, 6, 2, [50]);
  await expectValue(app, 0, 2, 'not reached');
  await iteration.fill('3');
  await expectValue(app, 6, 2, [30]);
  await iteration.fill('1');
  await expectValue(app, 6, 2, 'not reached');

  await probe(app, 'whole * part');
  await expectValue(app, 4, 2, [25]);
  await expectValue(app, 2, 2, 'not reached');
  await iteration.fill('0');
  await expectValue(app, 4, 2, [2]);
  const hatched = await app.picture();
  expect([hatched.at(1, 0), hatched.at(1, 7)]).toEqual([
    [58, 61, 70],
    [107, 112, 125],
  ]);

  await probe(app, '1.0 / 2.0');
  await expectValue(app, 4, 2, [0.5]);

  // Its last pixel is discarded, and its values run from -20 to -5.
  await probe(app, 'p.y - 20.0');
  await expectValue(app, 4, 15, [-5]);
  await expect(page.getByRole('group', { name: 'Legend' })).toHaveText('-20 20');
  await app.expectColour([0xbf, 0xe9, 0xff], 4, 0);
  await app.expectColour([0x2f, 0x7f, 0xe0], 4, 10);
  // The probed code is still selected.
  await app.editor().focus();
  for (const key of ['ArrowRight', 'ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
  await page.keyboard.type('0');
  await expectValue(app, 4, 15, [-185]);

  await probe(app, 'odd');
  await expectValue(app, 2, 2, 'NaN');
  await expectValue(app, 2, 8, 'Infinity');
  await app.expectColour([255, 0, 255], 2, 2);
  await app.expectColour([0, 255, 102], 2, 8);

  await probe(app, 'uTime * 4.0');
  await page.getByLabel('Time in seconds').fill('2.5');
  await expectValue(app, 2, 2, [10]);

  await probe(app, 'vec2');
  await expect(app.alert).toHaveText(/'vec2' is a type/);
});

test('a variable that a header or a return assigns shows its new value', async ({ app, page }) => {
  await app.visit(address);
  await app.open({
    fragment: fragment(
      `float x = floor(gl_FragCoord.x), near = -1.0, found = -1.0, far = 0.0;
if ((near = x * 2.0) > 0.0 && trace(x, found)) colour = vec4(tripled(x));
for (int i = 0; i * 5 < 15; far += x) i++;
float lost = x < 8.0 ? sqrt(x - 8.0) : 0.0;
if (x < 8.0) colour.g = lost + 1.0;
for (int n = 0; ; n++) if (float(n) * 0.5 > x) discard;`,
      `bool trace(float x, out float t) { t = x + 100.0; return true; }
float tripled(float part) { return part *= 3.0; }`,
    ),
  });
  for (const [code, value] of Object.entries({ near: 8, found: 104, part: 12, far: 12 })) {
    await probe(app, code);
    await expectValue(app, 4, 2, [value]);
  }
  await probe(app, 'i * 5');
  await expectValue(app, 4, 2, [15]);
  await page.getByRole('spinbutton', { name: 'Iteration' }).fill('1');
  await expectValue(app, 4, 2, [5]);
  // Only the `discard` ends this loop.
  await probe(app, 'float(n) * 0.5');
  await expectValue(app, 4, 2, [4.5]);
  await probe(app, 'lost + 1.0');
  await expect(page.getByRole('group', { name: 'Legend' })).toHaveText(/^ NaN not reached$/);

  await page.keyboard.press('F1');
  await page.keyboard.insertText('controls of the probe');
  await page.getByRole('option', { name: /controls of the probe/ }).click();
  await expect(app.button('Pin a NaN pixel')).toBeFocused();
  await app.button('Stop probing').press('Enter');
  await expect(app.button('Probe')).toBeFocused();
});

test('a range can be locked and typed, and a lone NaN pinned', async ({ app, page }) => {
  await app.visit('?preset=solid-colour&size=100x70&time=0');
  await app.open({
    fragment: fragment(
      'vec2 p = floor(gl_FragCoord.xy);\nfloat level = uLevel + 0.0001 * sqrt(distance(p, vec2(71, 38)) - 0.5);\ncolour = vec4(level);',
      'uniform float uLevel; // 0..100 = 9.99',
    ),
  });
  const field = (name) => page.getByRole('textbox', { name, exact: true });
  const legend = page.getByRole('group', { name: 'Legend' });
  await app.editor().press('ControlOrMeta+End');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Home');
  await app.button('Probe').click();
  await page.getByLabel('Component').selectOption('x');
  await expect(legend).toContainText('-10 10');
  await app.button('Lock the range').click();
  await field('uLevel value').fill('5');
  await app.expectColour([0xe0, 0x66, 0x2f]);
  await field('uLevel value').fill('-30');
  await expect(legend).toContainText('some lie beyond');
  await field('End of the range').fill('60');
  await expect(field('Start of the range')).toHaveValue('-60');
  await app.expectColour([0x2f, 0x7f, 0xe0]);
  await app.button('Lock the range').click();
  await expect(legend).toContainText('-50 50');

  await app.button('Pin a NaN pixel').click();
  await expect(page.locator('.pinned-value').first()).toHaveText(/p\s=\s71,\s38/);
});

test('a pin on a fine mesh gives the nearest surface, without drawing it all for each value', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    const { drawElements } = WebGL2RenderingContext.prototype;
    window.corners = 0;
    WebGL2RenderingContext.prototype.drawElements = function (mode, count, ...rest) {
      window.corners += count;
      return drawElements.call(this, mode, count, ...rest);
    };
  });
  await app.visit(address);
  const lines = Array.from({ length: 40 }, (_, at) => `float z${at} = floor(vZ * 10.0);`);
  await app.open({
    vertex: `#version 300 es
in vec3 position; uniform mat4 uMatrix; out float vZ;
void main() { gl_Position = uMatrix * vec4(position, 1); gl_Position.z = abs(gl_Position.z - 0.55); vZ = gl_Position.z; }`,
    fragment: fragment(`${lines.join('\n')}\ncolour = vec4(1);`, 'in float vZ;'),
    geometry: { shape: 'plane', detail: 64 },
    // Three planes, of which the second is the nearest.
    transform: [{ kind: 'repeat', steps: [{ kind: 'translate', z: 0.25 }] }],
    drawing: { depthTest: true },
  });
  const before = await page.evaluate(() => corners);
  await app.canvas.click({ modifiers: ['Alt'] });
  await expect(page.locator('.pinned-value').first()).toHaveText(/^\sz0\s=\s0$/);
  // The picture and the search take a few frames' worth, not one for each value.
  const whole = 3 * 64 * 64 * 6;
  expect((await page.evaluate(() => corners)) - before).toBeLessThan(20 * whole);
});

test('probes and pins wait for code that runs, and end with their code', async ({ app, page }) => {
  const calls = await app.countCalls('linkProgram');
  const counting = (step) =>
    fragment(`float t = 0.0;\nwhile (t < 9.0) t += ${step} gl_FragCoord.x;\ncolour = vec4(t);`);
  await app.visit(address);
  await app.open({ fragment: counting('-') });
  await expect(app.status).toHaveText(/^Held/);
  const before = await calls();
  await probe(app, 'gl_FragCoord.x');
  await expect(app.alert).toHaveText(/is held, since a loop does not end/);
  expect(await calls()).toEqual(before);
  await app.moveTo(9, 22);
  await page.keyboard.press('Delete');
  await expectValue(app, 4, 2, [4.5]);

  // A drag is not a click.
  await page.mouse.down();
  await point(app, 12, 2);
  await page.mouse.up();
  await expectValue(app, 12, 2, [12.5]);
  await expect(page.locator('.pin-mark')).toHaveCount(0);

  await app.moveTo(9, 1);
  await page.keyboard.press('ControlOrMeta+Shift+k');
  await expect(app.button('Stop probing')).toBeHidden();

  await page.keyboard.insertText('@');
  await expect(app.status).toHaveText(/^Error/);
  await app.canvas.click({ modifiers: ['Alt'] });
  await expect(app.alert).toHaveText(/has an error/);
  await app.focus();
  await page.keyboard.press('Backspace');
  await expect(page.locator('.pinned-value').first()).toBeVisible();
  await expect(app.alert).toBeHidden();
});

test('a sketch outlasts more probes than the cache holds, and a vertex loop under one', async ({
  app,
  page,
}) => {
  const numbers = Array.from({ length: 33 }, (_, at) => at);
  await app.visit(address);
  await app.open({
    fragment: fragment('colour = vec4(0.2, 0.4, 0.6, 1);'),
    sources: { bufferA: fragment(numbers.map((at) => `colour = vec4(${at});`).join('\n')) },
  });
  await app.moveTo(8, 15, 'Buffer A');
  for (const at of numbers) {
    await page.keyboard.press('Alt+KeyI');
    await page.waitForFunction(
      (at) => document.querySelector('.probe-bar')?.textContent.startsWith(`int ${at}-`),
      at,
    );
    await page.keyboard.press('ArrowDown');
  }
  await page.keyboard.press('Escape');
  await app.expectColour([51, 102, 153]);

  // While a buffer is probed, the vertex source is run only for its table.
  await probe(app, 'vec4(32)', 'Buffer A');
  await page.getByRole('tab', { name: 'Inspect' }).click();
  await app.button('Vertices').click();
  const table = page.getByRole('region', { name: 'Table of vertices' });
  await expect(table).toContainText('All 4 vertices are inside');
  await app.replace(
    '#version 300 es\nin vec4 aPosition; void main() { gl_Position = aPosition; while (gl_Position.w > 0.0) gl_Position.x++; }',
    'vertex',
  );
  await expect(table).toBeHidden();
});

test('a probe works in any pass, stage and dialect, and leaves feedback alone', async ({
  app,
  page,
}) => {
  await app.visit(address);
  await app.open({
    fragment:
      'void mainImage(out vec4 o, vec2 p) { o = texelFetch(iChannel0, ivec2(p), 0) / 10.0; }',
    sources: {
      common: 'float next(float count) { return count + 1.0; }',
      bufferA:
        'void mainImage(out vec4 o, vec2 p) { float last = texelFetch(iChannel0, ivec2(p), 0).r; o = vec4(next(last)); }',
    },
    channels: ['fragment', 'bufferA'].map((pass) => ({
      pass,
      sampler: 'iChannel0',
      input: { kind: 'pass', pass: 'bufferA' },
    })),
  });
  await probe(app, 'last', 'Buffer A');
  await expectValue(app, 2, 2, [0]);
  await app.button('Step one frame').click();
  await expectValue(app, 2, 2, [1]);
  await probe(app, 'count + 1.0', 'common');
  await expectValue(app, 2, 2, [2]);
  await page.keyboard.press('Escape');
  await app.expectColour([51, 51, 51]);

  await app.open({
    vertex:
      'attribute vec2 position;\nvoid main() { gl_Position = vec4(position * 1.0, 0.0, 1.0); }',
    fragment: `#extension GL_OES_standard_derivatives : enable
precision mediump float; uniform float list[3];
void main() { for (int i = 0; i < 3; i++) gl_FragColor += list[2 - i] + dFdx(gl_FragCoord.x * 3.0); }`,
  });
  await probe(app, '2 - i');
  await page.getByRole('spinbutton', { name: 'Iteration' }).fill('0');
  await expectValue(app, 2, 2, [2]);
  await probe(app, 'dFdx');
  await expectValue(app, 2, 2, [3]);
  await probe(app, 'position * 1.0', 'vertex');
  await expectValue(app, 3, 12, [3.5 / 8 - 1, 12.5 / 8 - 1]);
});

test('pinned values go with the text that a paste replaces', async ({ app, page }) => {
  await app.visit(address);
  await app.open({ fragment: fragment('float before = 1.0;\ncolour = vec4(before);') });
  await app.canvas.click({ modifiers: ['Alt'] });
  const values = page.locator('.pinned-value');
  await expect(values.first()).toHaveText(/before/);
  await app.replace(fragment('colour = missing;'));
  await expect(app.status).toHaveText(/^Error/);
  await expect(values).toHaveCount(0);
  await app.replace(fragment('float after = 1.0;\ncolour = vec4(after);'));
  await expect(values.first()).toHaveText(/after/);
});

test('a pinned pixel annotates each assignment, for one compile', async ({ app, page }) => {
  const calls = await app.countCalls('linkProgram');
  await app.visit(address);
  await app.open({
    fragment: fragment(
      'vec2 p = floor(gl_FragCoord.xy);\nconst int n = 7;\nfor (int i = 0; i < 1; p.y *= twice(uTime)) i++;\nif (p.x > 8.0) p = vec2(0);\ncolour = vec4(p, n, 1);',
      'float twice(float t) { float result = 2.0 * t; return result; }',
    ),
  });
  const before = (await calls()).linkProgram;
  const notes = async () =>
    (await page.locator('.pinned-value').allTextContents()).join('').replaceAll(/\s/g, '');
  await page.keyboard.down('Alt');
  await point(app, 3, 5, true);
  await page.keyboard.up('Alt');
  await expect.poll(notes).toBe('p=3,5n=7p.y=0;i=1notreachedcolour=3,0,7,1');
  await page.getByLabel('Time in seconds').fill('1.5');
  await expect.poll(notes).toBe('p=3,5n=7p.y=15;i=1notreachedcolour=3,15,7,1');
  await page.getByRole('tab', { name: 'Inspect' }).click();
  await page.getByLabel('Pinned x').fill('9');
  await expect.poll(notes).toBe('p=9,5n=7p.y=15;i=1p=0,0colour=0,0,7,1');
  await app.moveTo(6, 25);
  await expect.poll(notes).toBe('result=3');
  expect((await calls()).linkProgram).toBe(before + 1);
  // The values stay live while one line is being changed.
  await page.keyboard.insertText('@');
  await page.getByLabel('Time in seconds').fill('2');
  await expect.poll(notes).toBe('result=4');
  await app.button('Unpin').click();
  await expect.poll(notes).toBe('');
});

test('the loupe, the graph, the vertices and the heat map', async ({ app, page }) => {
  await app.visit(`?preset=fract-ramp&size=${size}x${size}&time=0`);
  await app.button('See fract(uv)').click();
  await page.getByLabel('Component').selectOption('x');
  await point(app, 4, 4);
  const saw = Array.from({ length: size }, (_, x) => ((x + 0.5) / size + 0.5) % 1);
  const heights = async () => {
    const path = await page
      .getByRole('img', { name: 'Graph' })
      .locator('.curve')
      .first()
      .getAttribute('d');
    return [...(path ?? '').matchAll(/ ([\d.]+)/g)].map(([, y]) => 1 - y);
  };
  await expect.poll(heights).toEqual(saw.map((value) => expect.closeTo(value, 3)));
  // The graph does not wait for the canvas to show the one component.
  await expect(page.getByRole('group', { name: 'Legend' })).toHaveText('-1 1');
  const { at } = await app.picture();
  const loupe = (canvas) => [...canvas.getContext('2d').getImageData(9, 5, 1, 1).data].slice(0, 3);
  await expect
    .poll(() => page.getByRole('img', { name: 'Loupe' }).evaluate(loupe))
    .toEqual(at(8, 4));
  expect((await new AxeBuilder({ page }).include('#view').analyze()).violations).toEqual([]);

  await app.open({
    vertex: `#version 300 es
in vec2 aPosition; flat out int vIndex; out vec2 vUv;
void main() { vIndex = -int(aPosition.x); vUv = aPosition / 4.0; gl_Position = vec4(aPosition * vec2(3, 1) - 1.0, 0, 1); }`,
    fragment: fragment(
      'for (int i = 0; i < int(gl_FragCoord.x); i++) for (int j = 0; j < 2; j++) colour.r++;',
    ),
  });
  await page.getByRole('tab', { name: 'Inspect' }).click();
  await app.button('Vertices').click();
  const table = page.getByRole('region', { name: 'Table of vertices' });
  await expect(table).toContainText('2 of 4 vertices are outside');
  const corner = table.getByRole('row').filter({ hasText: '0.25, 0.25' });
  await expect(corner.locator('th, td')).toHaveText([
    /outside/,
    '1, 1',
    '2, 0, 0, 1',
    '-1',
    '0.25, 0.25',
  ]);

  await app.button('Cost').click();
  await expect(page.locator('.cost')).toContainText(/Fragment\d+\.\d\d ms|does not let pages time/);
  await app.button('Loop heat map').click();
  await expectValue(app, 5, 5, [15]);
  await expect(page.getByRole('group', { name: 'Legend' })).toHaveText('0 50 not reached');
});
