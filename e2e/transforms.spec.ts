import { runInNewContext } from 'node:vm';
import { AxeBuilder } from '@axe-core/playwright';
import { glMatrix, mat4 } from 'gl-matrix';
import { expect, fragment, test } from './playground.ts';

const white = fragment('colour = vec4(1.0);');
const vertex = (declaration, position) =>
  `#version 300 es\nin vec2 a_position;\n${declaration}\nvoid main() { gl_Position = ${position}; }\n`;
const byMat3 = vertex('uniform mat3 uMatrix;', 'vec4((uMatrix * vec3(a_position, 1.0)).xy, 0, 1)');
const byMat4 = vertex('uniform mat4 uMatrix;', 'uMatrix * vec4(a_position, 0, 1)');

const move =
  (dx, dy) =>
  ([x, y]) => [x + dx, y + dy];
const grow =
  (sx, sy) =>
  ([x, y]) => [x * sx, y * sy];
const turn =
  (degrees) =>
  ([x, y]) => {
    const [sin, cos] = [Math.sin, Math.cos].map((part) => part((degrees * Math.PI) / 180));
    return [x * cos - y * sin, x * sin + y * cos];
  };
const chain =
  (...steps) =>
  (point) =>
    steps.reduce((at, step) => step(at), point);

/** Points just inside the corners of the F, then just outside them. */
const probes = [
  ...[
    [4, 4],
    [96, 4],
    [96, 26],
    [63, 86],
    [4, 146],
    [26, 146],
  ].map((at) => [at, 255]),
  ...[
    [-4, 4],
    [104, 4],
    [96, 34],
    [71, 86],
    [4, 154],
    [34, 146],
  ].map((at) => [at, 0]),
];

/** The red of some pixels, counted from the top left. It spares encoding the whole picture. */
const redsAt = (app, points) =>
  app.canvas.evaluate((canvas, points) => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', {
      willReadFrequently: true,
    });
    copy.drawImage(canvas, 0, 0);
    return points.map(([x, y]) => {
      const [red, , , alpha] = copy.getImageData(Math.floor(x), Math.floor(y), 1, 1).data;
      return alpha ? red : undefined;
    });
  }, points);

/** `place` takes the F's own coordinates to pixels, with y down. */
async function expectF(app, place) {
  await expect
    .poll(
      () =>
        redsAt(
          app,
          probes.map(([point]) => place(point)),
        ),
      { intervals: [20] },
    )
    .toEqual(probes.map(([, red]) => red));
}

const field = (app, name) => app.page.getByRole('textbox', { name, exact: true });
const order = (app) =>
  app.page
    .getByRole('group', { name: /^Step / })
    .evaluateAll((steps) => steps.map((step) => step.ariaLabel.slice(5)).join(', '));

async function add(app, label, values = {}) {
  await app.button('Add step').press('Enter');
  await app.button(`Add ${label}`).press('Enter');
  for (const [name, value] of Object.entries(values))
    await field(app, `${label} ${name}`).fill(String(value));
}

async function middle(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Leaves the button down. */
async function drag({ mouse }, from, to) {
  await mouse.move(...from);
  await mouse.down();
  await mouse.move(...to, { steps: 3 });
}

const openF = (app, transform, source = byMat3) =>
  app.open({ vertex: source, fragment: white, geometry: { shape: 'f' }, transform });

const start = (app) => app.visit('?preset=solid-colour&size=600x400&time=2');

test('steps built by hand place the F, as a mat3 and as a mat4, in any order', async ({
  app,
  page,
}) => {
  await start(app);
  await openF(app, []);
  await page.getByRole('tab', { name: 'Transform' }).click();
  await expect(page.getByText('No steps yet')).toBeVisible();
  await add(app, 'Pixel projection');
  await add(app, 'Scale', { x: 1.5, y: 1.25 });
  await add(app, 'Rotate', { angle: '10.0 * uTime' });
  await add(app, 'Translate', { x: 200, y: 40 });
  const [scale, rotate, translate] = [grow(1.5, 1.25), turn(20), move(200, 40)];
  await expectF(app, chain(scale, rotate, translate));
  await expect(page.getByText('uMatrix = P · T · R · S')).toBeVisible();
  await expect(page.getByRole('table', { name: 'Matrix of Rotate' }).getByRole('cell')).toHaveText(
    '0.94 −0.34 0 0.34 0.94 0 0 0 1'.split(' '),
  );
  await expect(field(app, 'Translate z')).toHaveCount(0);

  await app.button('Reorder Translate').press('ArrowUp');
  await expect(app.button('Reorder Translate')).toBeFocused();
  await expectF(app, chain(scale, translate, rotate));

  const [x, y] = await middle(app.button('Reorder Translate'));
  await drag(page, await middle(app.button('Reorder Scale')), [x, y + 15]);
  await page.mouse.up();
  expect(await order(app)).toBe('1: Translate, 2: Scale, 3: Rotate, 4: Pixel projection');
  await expectF(app, chain(translate, scale, rotate));

  await app.replace(byMat4, 'vertex');
  await expect(page.getByRole('table', { name: 'Resulting matrix' }).getByRole('cell')).toHaveCount(
    16,
  );
  await page.getByRole('switch', { name: 'Apply Rotate' }).click();
  await expectF(app, chain(translate, scale));
  await app.button('Remove Scale').click();
  await expectF(app, translate);
  await page.keyboard.press('ControlOrMeta+z');
  await expectF(app, chain(translate, scale));
  await app.button('Redo a panel change').click();
  await expectF(app, translate);
});

test('the fragment stage gets the matrix, and what is copied is the same matrix', async ({
  app,
  page,
}) => {
  const paint = (type, product) =>
    fragment(`colour = vec4((${product}).xyz, 1.0);`, `uniform ${type} uMatrix;`);
  const bytes = (...parts) => parts.map((part) => Math.round(part * 255));
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());

  await start(app);
  await app.open({ fragment: fragment('colour = vec4(0.0);'), transform: [{ kind: 'rotate' }] });
  await expect(page.getByText('These steps do nothing yet')).toBeVisible();
  await app.replace(paint('mat3', 'uMatrix * vec3(0.5, 0.0, 1.0)'));
  await field(app, 'Rotate angle').fill('30');
  await add(app, 'Shear', { x: 0.4 });
  await add(app, 'Matrix', { 'row 2 column 3': 0.2 });
  const [x, y] = turn(30)([0.5, 0]);
  await app.expectColour(bytes(x + 0.4 * y, y + 0.2, 1));

  await app.replace(paint('mat4', 'uMatrix * vec4(0.5, 0.0, 0.0, 1.0)'));
  await app.button('3D').click();
  await add(app, 'Translate', { z: 0.6 });
  const expected = bytes(x + 0.4 * y, y + 0.2, 0.6);
  await app.expectColour(expected);

  await app.button('Copy as gl-matrix').click();
  const drawn = [];
  runInNewContext(await clipboard(), { mat4, glMatrix, draw: (matrix) => drawn.push(matrix) });
  expect(drawn.map((m) => bytes(...[0, 1, 2].map((row) => m[row] / 2 + m[12 + row])))).toEqual([
    expected,
  ]);

  await app.button('Copy as GLSL').click();
  const copied = await clipboard();
  await app.open({ fragment: fragment(`colour = ${copied} * vec4(0.5, 0.0, 0.0, 1.0);`) });
  await app.expectColour(expected);
});

test('a field at fault says why, and the picture keeps its last good value', async ({
  app,
  page,
}) => {
  await start(app);
  await openF(app, [
    { kind: 'scale' },
    { kind: 'matrix' },
    { kind: 'translate', x: 90, y: 60 },
    { kind: 'pixels' },
  ]);
  const faults = [
    ['Translate x', '30.0 * wobble', /wobble/],
    ['Translate y', 'alert(1)', /alert/],
    ['Translate y', '', /\w/],
    ['Scale x', '0', /singular/],
    ['Matrix row 2 column 2', '0', /singular/],
    ['Scale y', 'uTime + '.repeat(40), /at most 256 characters/],
  ];
  for (const [name, text, message] of faults) {
    const input = field(app, name);
    await input.fill(text);
    await expect(input).toHaveAttribute('aria-invalid', 'true');
    await expect(input).toHaveAccessibleDescription(message);
    await app.frames();
    await expectF(app, move(90, 60));
    await input.press('Escape');
    await expect(input).toHaveAttribute('aria-invalid', 'false');
  }
  await field(app, 'Translate x').press('Shift+ArrowUp');
  await page.keyboard.press('ArrowDown');
  await expectF(app, move(99, 60));
});

test('steps move in and out of a repeat, which refuses too many copies', async ({ app, page }) => {
  await start(app);
  await openF(app, [{ kind: 'translate', x: 120, y: 20 }, { kind: 'pixels' }]);
  await add(app, 'Repeat', { copies: 4 });
  await app.button('Reorder Translate').press('ArrowDown');
  expect(await order(app)).toBe('1: Repeat, 1.1: Translate, 2: Pixel projection');
  await expect(page.getByText('uMatrix = P · (T)k')).toBeVisible();
  for (const copy of [1, 2, 3, 4]) await expectF(app, move(120 * copy, 20 * copy));

  await field(app, 'Repeat copies').fill('5000');
  await expect(field(app, 'Repeat copies')).toHaveAccessibleDescription(/1 to 1024/);
  await app.button('Reorder Translate').press('ArrowDown');
  expect(await order(app)).toBe('1: Repeat, 2: Translate, 3: Pixel projection');
  await app.expectColour([0, 0, 0], 244, 400 - 44);
});

/** Waits until the GPU has nothing left to do, as the player keeps only one frame in flight. */
async function rest(app) {
  const draws = () => app.page.evaluate(() => calls.drawElements);
  let before;
  do {
    before = await draws();
    // Reading the picture waits for the GPU.
    await redsAt(app, [[0, 0]]);
    await app.frames();
  } while (before !== (await draws()));
}

/** Notes what happens from now on. What it gives back says what did. */
async function watch(page) {
  await page.evaluate(() => {
    // React hangs new props on an element each time that it renders it, changed or not.
    const props = (element) =>
      element[Object.keys(element).find((key) => key.startsWith('__reactProps'))];
    // The mark that says "Saved" is no panel, and changes when the save is done.
    const elements = [...document.querySelectorAll('body :not(.saving, .saving *)')].map((each) => [
      each,
      props(each),
    ]);
    const compiles = calls.compileShader;
    const draws = [];
    const watching = new AbortController();
    const { signal } = watching;
    let before;
    addEventListener('pointermove', () => (before = calls.drawElements), { capture: true, signal });
    addEventListener(
      'pointermove',
      () => requestAnimationFrame(() => draws.push(calls.drawElements - before)),
      { signal },
    );
    window.report = () => {
      watching.abort();
      const rendered = elements
        .filter(([each, was]) => props(each) !== was)
        .map(
          ([each]) => each.closest('.uniform, .transform, .handles')?.className ?? each.outerHTML,
        );
      return { rendered: [...new Set(rendered)], draws, compiles: calls.compileShader - compiles };
    };
  });
  return () => page.evaluate(() => report());
}

test('a drag draws within a frame, compiles nothing, renders no other panel, and is one undo', async ({
  app,
  page,
}) => {
  await app.countCalls('compileShader', 'drawElements');
  await start(app);
  await openF(
    app,
    [{ kind: 'translate', x: 100, y: 60 }, { kind: 'pixels' }],
    vertex(
      'uniform mat3 uMatrix; uniform vec2 uShift; uniform float uSize; // 0.5..2 = 1',
      'vec4((uMatrix * vec3(a_position * uSize + 20.0 * uShift, 1.0)).xy, 0, 1)',
    ),
  );
  await expect(app.editor()).toBeAttached();
  await expect(page.getByRole('tabpanel', { name: 'Uniforms' })).toBeVisible();
  await page.getByRole('tab', { name: 'Transform' }).click();
  await app.button('Handles').click();
  const controls = [
    ['Transform', field(app, 'Translate x'), ['handles', 'transform']],
    ['Transform', app.button('Move handle'), ['handles', 'transform']],
    ['Uniforms', app.button('Turn handle'), ['handles']],
    ['Uniforms', page.getByRole('slider', { name: 'uSize' }), ['uniform']],
    ['Uniforms', page.getByRole('img', { name: 'uShift pad' }), ['uniform']],
  ];
  for (const [panel, control, rendered] of controls) {
    await page.getByRole('tab', { name: panel }).click();
    const [x, y] = await middle(control);
    await drag(page, [x, y], [x + 10, y + 10]);
    await rest(app);
    const report = await watch(page);
    for (const by of [20, 30]) {
      await page.mouse.move(x + by, y + by);
      await rest(app);
    }
    expect(await report()).toEqual({ rendered, draws: [1, 1], compiles: 0 });
    if (control === controls[0][1]) await expectF(app, move(130, 60));
    await page.mouse.up();
    await app.button('Undo a panel change').click();
    await expectF(app, move(100, 60));
    await expect(app.button('Undo a panel change')).toBeDisabled();
  }
});

test('each step has a ghost, which pointing picks out, and a link carries the stack', async ({
  app,
  page,
  stranger,
}) => {
  await start(app);
  await app.open({ vertex: byMat3, fragment: white, geometry: { shape: 'triangle' } });
  await page.getByRole('tab', { name: 'Geometry' }).click();
  await app.button('F').click();
  await app.button('Add a pixel projection').click();
  await expect(app.button('Edit as a table')).toBeFocused();
  await page.getByRole('tab', { name: 'Transform' }).click();
  await add(app, 'Scale', { x: 'uTime' });
  await add(app, 'Translate', { x: 150, y: 40 });
  await app.button('Handles').click();

  const canvas = await app.canvas.boundingBox();
  const ghost = (letter) => page.locator('.ghost').filter({ hasText: letter });
  const bounds = (letter) =>
    ghost(letter)
      .locator('path')
      .last()
      .evaluate((path, scale) => {
        const { x, y, width, height } = path.getBBox();
        return [x, y, width, height].map((part) => Math.round(part * scale) + 0);
      }, 600 / canvas.width);
  expect(await bounds('S')).toEqual([0, 0, 200, 150]);
  expect(await bounds('T')).toEqual([150, 40, 200, 150]);
  await page.getByRole('group', { name: 'Step 1: Scale' }).hover();
  await expect(ghost('T')).toHaveCSS('opacity', '0.4');
  await page.getByRole('group', { name: 'Product' }).getByText('T', { exact: true }).hover();
  await expect(ghost('S')).toHaveCSS('opacity', '0.4');
  await expect(ghost('T')).toHaveCSS('opacity', '1');

  await expect(page.locator('.overview')).toBeHidden();
  await field(app, 'Translate x').fill('-150');
  await expect(page.locator('.overview [data-kind=translate]')).toBeVisible();
  await field(app, 'Translate x').fill('150');

  const other = await stranger({ viewport: { width: 500, height: 300 }, deviceScaleFactor: 2 });
  const link = new URL(await app.share());
  link.search = '?time=3&embed';
  await other.visit(link.href);
  await expectF(other, chain(grow(3, 1), move(150, 40)));
  // On a denser screen the F is as large.
  await expect(other.canvas).toHaveJSProperty('width', 500);
});

test('handles move, turn and scale the F, and draw nothing into the picture', async ({
  app,
  page,
}) => {
  await start(app);
  await openF(app, [{ kind: 'translate', x: 200, y: 100 }, { kind: 'pixels' }]);
  const plain = (await app.picture()).data;
  await expect(app.button('Move handle')).toHaveCount(0);
  await app.button('Handles').click();
  const box = await app.canvas.boundingBox();
  const onPage = chain(grow(box.width / 600, box.height / 400), move(box.x, box.y));
  const near = (point) => point.map((part) => expect.closeTo(part, -0.4));
  expect(await middle(app.button('Move handle'))).toEqual(near(onPage([200, 100])));
  expect((await app.picture()).data.equals(plain)).toBe(true);
  const under = await page.evaluate(
    (at) => document.elementFromPoint(...at).ariaLabel,
    onPage([200, 200]),
  );
  expect(under).toBe('Shader output');

  async function pull(name, to) {
    await drag(page, await middle(app.button(name)), to);
    await expect.poll(() => middle(app.button(name))).toEqual(near(to));
    await page.mouse.up();
  }
  await pull('Move handle', onPage([330, 120]));
  await expectF(app, move(330, 120));
  await pull('Turn handle', onPage([330, 220]));
  await expectF(app, chain(turn(90), move(330, 120)));

  const centre = onPage([330, 120]);
  const [x, y] = await middle(app.button('Scale handle'));
  await pull('Scale handle', [centre[0] + (x - centre[0]) * 1.5, centre[1] + (y - centre[1]) * 2]);
  await expectF(app, chain(turn(90), grow(1.5, 2), move(330, 120)));
  await app.button('Move handle').press('Shift+ArrowRight');
  await expectF(app, chain(turn(90), grow(1.5, 2), move(350, 120)));
});

test('a pattern in the fragment stage follows its handle', async ({ app, page }) => {
  const spot = `vec2 uv = (2.0 * gl_FragCoord.xy - uResolution) / uResolution.y;
colour = vec4(step(length((uMatrix * vec3(uv, 1.0)).xy), 0.06));`;
  await start(app);
  await app.open({
    fragment: fragment(spot, 'uniform mat3 uMatrix;'),
    transform: [
      { kind: 'scale', x: 2, y: 3 },
      { kind: 'rotate', angle: 40 },
      { kind: 'translate' },
    ],
  });
  await app.button('Handles').click();
  const [x, y] = await middle(app.button('Move handle'));
  await drag(page, [x, y], [x + 120, y - 70]);
  await app.expectColour([255, 255, 255], 420, 270);
  await app.expectColour([0, 0, 0]);
});

test('dragging orbits a cube, unless the shader reads the pointer', async ({ app, page }) => {
  await start(app);
  const cube = (globals, tint) => ({
    vertex: `#version 300 es
in vec3 aPosition, aNormal; uniform mat4 uMatrix; out vec3 vNormal;
void main() { vNormal = aNormal; gl_Position = uMatrix * vec4(aPosition, 1.0); }`,
    fragment: fragment(
      `colour = vec4(vNormal * 0.4 + 0.4 + ${tint}, 1.0);`,
      `in vec3 vNormal; ${globals}`,
    ),
    geometry: { shape: 'cube' },
    drawing: { depthTest: true },
  });
  const face = (...normal) => normal.map((part) => 102 + 102 * part);
  const [x, y] = await middle(app.canvas);
  async function swipe(dx, dy, from = [x, y]) {
    await drag(page, from, [from[0] + dx, from[1] + dy]);
    await page.mouse.up();
  }

  await app.open({ ...cube('', '0.0'), transform: [{ kind: 'lookAt' }, { kind: 'perspective' }] });
  await app.expectColour(face(0, 0, 1));
  await swipe(180, 0);
  await app.expectColour(face(-1, 0, 0));
  await expect(field(app, 'Look at eye x')).toHaveValue('-5');

  await app.open({
    ...cube('uniform vec3 uMouse;', '0.2 * uMouse.z'),
    transform: [{ kind: 'orthographic' }],
  });
  await app.button('Handles').click();
  await drag(page, [x, y], [x, y + 180]);
  await app.expectColour(face(0, 0, 1).map((part) => part + 51));
  await page.mouse.up();
  await page.keyboard.down('Alt');
  await swipe(0, 180);
  await page.keyboard.up('Alt');
  await app.expectColour(face(0, 1, 0));
  await swipe(0, -360, await middle(app.button('Orbit handle')));
  await app.expectColour(face(0, -1, 0));
});

test('a projection and its handles follow the canvas as it resizes', async ({ app, page }) => {
  await app.visit('?preset=solid-colour&time=0');
  await openF(app, [{ kind: 'translate', x: 120, y: 80 }, { kind: 'pixels' }]);
  await app.button('Handles').click();
  await page.setViewportSize({ width: 1000, height: 800 });
  await expect(app.canvas).toHaveJSProperty('width', 500);
  await expectF(app, move(120, 80));
  const matrix = page.getByRole('table', { name: 'Matrix of Pixel projection' });
  await expect(matrix.getByRole('cell').first()).toHaveText('.004');
  const { x, y } = await app.canvas.boundingBox();
  expect(await middle(app.button('Move handle'))).toEqual(
    [x + 120, y + 80].map((part) => expect.closeTo(part, 0)),
  );
});

test('a finger reorders steps on a phone', async ({ stranger }) => {
  const phone = await stranger({
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
  });
  await phone.visit('?preset=matrix-order&size=8x8&time=0');
  await phone.page.getByRole('tab', { name: 'Transform' }).tap();
  const from = await middle(phone.button('Reorder Translate'));
  const to = await middle(phone.button('Reorder Rotate'));
  const screen = await phone.page.context().newCDPSession(phone.page);
  const touch = (type, ...touchPoints) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x: from[0], y: from[1] });
  await touch('touchMove', { x: to[0], y: to[1] - 20 });
  await touch('touchEnd');
  await expect.poll(() => order(phone)).toBe('1: Scale, 2: Translate, 3: Rotate');
  expect(await phone.page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test('each lesson opens on its panel, and axe finds no fault there', async ({ app, page }) => {
  const lessons = [
    ['hierarchy', 'Transform', 'light', 1],
    ['matrix-tiling', 'Transform', 'dark', 0],
    ['scale', 'Uniforms', 'light', 0],
    ['coloured-triangles', 'Geometry', 'dark', 0],
  ];
  for (const [id, panel, colorScheme, handles] of lessons) {
    await page.emulateMedia({ colorScheme });
    await app.visit(`?preset=${id}&size=160x120&time=1`);
    await expect(page.getByRole('tabpanel', { name: panel })).toBeVisible();
    await expect(app.button('Move handle')).toHaveCount(handles);
    if (id === 'matrix-tiling') await app.button('Add step').click();
    const axe = new AxeBuilder({ page }).include('#drawer').include('#over-stage');
    expect((await axe.analyze()).violations).toEqual([]);
  }
  await app.button('Previous').click();
  await expect(app.title).toHaveValue('Hierarchy');
  await expect(page.getByRole('tabpanel', { name: 'Transform' })).toBeVisible();
  await app.button('Hide the panels').click();
  await expect(page.getByRole('tabpanel', { name: 'Transform' })).toHaveCount(0);
});
