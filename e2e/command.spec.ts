import { readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { PNG } from 'pngjs';
import { test } from './command.ts';
import { decodeClip, expectPicture, hostile, strays, smallWindow } from './exporting.ts';
import { expect, fragment, Playground, quadVertex } from './playground.ts';

test.use(smallWindow);

const solid = (rgb) => fragment(`colour = vec4(vec3(${rgb}) / 255.0, 1);`);

test('the page follows the files, and saves to them', async ({ app, page, shell }) => {
  const windows = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
  const onDisk = (name = 'a.frag') => readFileSync(shell.path(name), 'utf8');
  shell.write({ 'a.frag': `${solid('10, 20, 30')}// ${hostile}`, 'a.vert': quadVertex });
  await app.visit(`${await shell.serve(['a.frag', 'a.vert'])}?size=16x16`);
  await app.expectColour([10, 20, 30]);
  expect(await app.text()).toBe(onDisk());

  shell.write({ 'a.frag': solid('40, 50, 60') });
  await app.expectColour([40, 50, 60]);
  for (const red of [70, 80]) {
    shell.write({ 'a.frag~': windows(solid(`${red}, 0, 0`)) });
    renameSync(shell.path('a.frag~'), shell.path('a.frag'));
    await app.expectColour([red, 0, 0]);
  }

  await app.replace(solid('0, 90, 0'));
  await app.expectColour([0, 90, 0]);
  await page.keyboard.press('ControlOrMeta+s');
  await expect.poll(onDisk).toBe(windows(solid('0, 90, 0')));
  await expect(app.button('Save a.frag')).toBeHidden();
  expect(onDisk('a.vert')).toBe(quadVertex);

  // The disk wins, and undo has what it replaced.
  await app.replace(solid('0, 0, 99'));
  await app.expectColour([0, 0, 99]);
  const latin = Buffer.from(`${solid('1, 2, 3')}// café`, 'latin1');
  shell.write({ 'a.frag': latin });
  await app.expectColour([1, 2, 3]);
  await expect(app.alert).toContainText('a.frag changed on disk');
  await page.keyboard.press('ControlOrMeta+z');
  await app.expectColour([0, 0, 99]);
  await app.button('Save a.frag').click();
  await expect(app.alert).toContainText('not UTF-8');

  await app.button('New').click();
  await page.keyboard.press('ControlOrMeta+s');
  await expect(app.alert).toContainText('This sketch is not a.frag');
  expect(readFileSync(shell.path('a.frag'))).toEqual(latin);

  rmSync(shell.path('a.frag'));
  await expect(app.alert).toContainText('There is no file a.frag');
  shell.write({ 'a.frag': solid('5, 6, 7') });
  await app.expectColour([5, 6, 7]);
  // A hidden tab gives up its connection, and catches up when it is shown.
  const hide = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await Promise.all([
    page.waitForEvent('requestfailed', (one) => /events/.test(one.url())),
    hide(true),
  ]);
  shell.write({ 'a.frag': solid('8, 9, 10') });
  await hide(false);
  await app.expectColour([8, 9, 10]);
  // A link still opens its own sketch.
  const other = new Playground(await page.context().newPage());
  await other.visit(`${new URL(page.url()).origin}/?preset=gradient&size=8x8`);
  await expect(other.title).not.toHaveValue('a');
  await other.page.close();
  shell.servers[0].kill();
  await expect(app.alert).toContainText('no longer running');
});

test('what the page set outlives a reload, and a change of the file', async ({
  app,
  page,
  shell,
}) => {
  const tinted = (green) =>
    fragment(`colour = vec4(red, ${green}, 0, 1);`, 'uniform float red; // 0..1 = 0.2');
  shell.write({ 'a.frag': tinted(0) });
  const address = `${await shell.serve(['a.frag'])}?size=16x16`;
  await app.visit(address);
  await app.expectColour([51, 0, 0]);
  await page.getByRole('slider', { name: /^red/ }).press('End');
  await app.replace(tinted(0.2));
  await app.expectColour([255, 51, 0]);
  await page.reload();
  await app.expectColour([255, 51, 0]);
  await expect(app.button('Save a.frag')).toBeVisible();
  // Chromium loses an entry's state if the address changes just as the reload begins.
  await page.addInitScript(() => history.replaceState(null, ''));
  await expect(page).toHaveURL(/#v1/);
  await page.reload();
  await app.expectColour([255, 51, 0]);
  await expect(app.button('Save a.frag')).toBeVisible();

  await page.goto('about:blank');
  shell.write({ 'a.frag': tinted(0.4) });
  await app.visit(address);
  await app.expectColour([255, 102, 0]);
  await app.button('New').click();
  shell.write({ 'a.frag': tinted(0.6) });
  await app.expectColour([255, 153, 0]);
});

test('saving a sketch file is not taken for a change on disk', async ({ app, page, shell }) => {
  const sources = { vertex: quadVertex, fragment: solid('10, 20, 30') };
  shell.write({ 'a.json': JSON.stringify({ version: 1, sources }) });
  await app.visit(`${await shell.serve(['a.json'])}?size=16x16`);
  await app.replace(solid('40, 50, 60'));
  // The file had no such field, so the page and the server may order the fields differently.
  await app.button(/^Dialect/).click();
  await page.getByRole('combobox', { name: 'Read the code as' }).selectOption('WebGL 1');
  await page.keyboard.press('Escape');
  await app.button('Save a.json').click();
  await expect(app.button('Save a.json')).toBeHidden();
  expect(JSON.parse(readFileSync(shell.path('a.json'), 'utf8')).dialect).toBe('webgl1');
  await expect(app.alert).toBeHidden();
  await app.editor().press('ControlOrMeta+z');
  await app.expectColour([10, 20, 30]);
});

test('the server answers only its own page, and only for the named files', async ({ shell }) => {
  shell.write({ 'a.frag': solid('1, 1, 1'), 'secret.frag': 'secret' });
  const address = await shell.serve(['a.frag']);
  const ask = (method, path, headers = {}, body = undefined) =>
    new Promise((done) =>
      request(address, { method, path, headers }, (response) =>
        done(response.destroy().statusCode),
      ).end(body),
    );
  const [, version] = /"version":"(\w+)"/.exec(await (await fetch(address)).text());
  const save = (path, headers) =>
    ask('PUT', path, { 'If-Match': version, ...headers }, solid('2, 2, 2'));
  expect(new URL(address).hostname).toBe('127.0.0.1');
  expect([
    await ask('GET', '/', { Host: 'example.org' }),
    await ask('GET', '/files/events', { Origin: 'https://example.org' }),
    await save('/files/0', { Origin: 'http://127.0.0.1:1' }),
    await save('/files/0', { Origin: 'null' }),
    await ask('GET', '/secret.frag'),
    await ask('GET', '/../package.json'),
    await save('/files/1'),
    await save('/files/secret.frag'),
  ]).toEqual([403, 403, 403, 403, 404, 404, 405, 405]);

  shell.write({ 'a.frag': solid('3, 3, 3') });
  expect(await save('/files/0')).toBe(409);
  expect(readFileSync(shell.path('a.frag'), 'utf8')).toBe(solid('3, 3, 3'));
});

test('render writes an image from a link and a video from a file', async ({ app, page, shell }) => {
  shell.write({
    'ramp.frag': fragment('colour = uTime * texture(grey, vec2(0));', 'uniform sampler2D grey;'),
    'grey.png': PNG.sync.write({ width: 1, height: 1, data: Buffer.from([128, 128, 128, 255]) }),
  });
  const rendered = Promise.all([
    shell.run([
      'render',
      'https://example.org/?preset=cube-perspective&time=1.5',
      '-o',
      'cube.png',
      '--size',
      '96x64',
    ]),
    shell.run(
      'render ramp.frag grey.png -o ramp.mp4 --size 32x32 --time 0.4 --duration 1 --fps 5'.split(
        ' ',
      ),
    ),
  ]);
  await app.visit('?preset=cube-perspective&size=96x64&time=1.5&embed');
  expect(await rendered).toMatchObject([
    { status: 0, out: 'Wrote cube.png (96x64).\n' },
    { status: 0, out: 'Wrote ramp.mp4 (32x32, 5 frames).\n' },
  ]);
  // The command uses a GPU if there is one, and its edges need not be the same.
  const [cube, live] = [PNG.sync.read(readFileSync(shell.path('cube.png'))), await app.picture()];
  expectPicture(cube, live, 2);
  const { count, first, last } = await decodeClip(page, readFileSync(shell.path('ramp.mp4')));
  expect([
    count,
    strays(first, () => [51, 51, 51], 5),
    strays(last, () => [153, 153, 153], 5),
  ]).toEqual([5, [], []]);
});

test('each failure is one line, with its status', async ({ shell, baseURL }) => {
  const files = {
    'a.frag': solid('1, 1, 1'),
    'bad.frag': fragment('colour = nothing;'),
    'old.png': 'old',
    'photo.frag': fragment('colour = texture(photo, vec2(0));', 'uniform sampler2D photo;'),
  };
  shell.write(files);
  const { port } = new URL(baseURL);
  const cases = [
    [`--port ${port} --no-open`, 1, `Port ${port} is in use`],
    ['--port many', 2, '--port takes a number'],
    ['--fast', 2, 'no option --fast'],
    ['absent.frag', 2, 'no file absent.frag'],
    ['a.frag bad.frag', 2, 'both fragment shaders'],
    ['render absent.frag -o a.png', 2, 'no file absent.frag'],
    ['render photo.frag -o a.png', 2, 'Nothing feeds photo.'],
    ['render a.frag', 2, '--output'],
    ['render a.frag -o a.jpg', 2, 'must end in .png'],
    ['render a.frag -o none/a.png', 2, 'no folder none'],
    ['render a.frag -o a.png --size 20000x1', 2, '16,384'],
    ['render a.frag -o a.mp4 --time 1,5', 2, '--time takes a number'],
    ['render bad.frag -o old.png', 1, "bad.frag:8:10 error 'nothing' is not declared"],
    ['render a.frag -o old.png', 1, 'no browser', { CHROMIUM_PATH: shell.path('chrome') }],
  ];
  for (const [line, status, message, env] of cases) {
    const { err, ...rest } = await shell.run(line.split(' '), { env });
    expect
      .soft({ ...rest, lines: err.split('\n') }, line)
      .toEqual({ status, out: '', lines: [expect.stringContaining(message), ''] });
  }
  expect(readdirSync(shell.folder).sort()).toEqual(Object.keys(files));
  expect(readFileSync(shell.path('old.png'), 'utf8')).toBe('old');
  expect(await shell.run(['render', '--help'])).toMatchObject({
    status: 0,
    out: expect.stringContaining('--fps'),
  });
});
