import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { test } from './command.ts';
import { exported, strays, smallWindow } from './exporting.ts';
import { expect, fragment, Playground } from './playground.ts';

test.use({ ...smallWindow, serviceWorkers: 'allow' });

const controlled = (page) =>
  expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe('activated');

async function stop(server) {
  server.closeAllConnections();
  await new Promise((done) => server.close(done));
}

/** Makes the site another release, in which every file that loads on use has another name. */
function release(site) {
  const md5 = () =>
    createHash('md5')
      .update(readFileSync(`${site}/index.html`))
      .digest('hex');
  const before = md5();
  const old = readdirSync(`${site}/assets`).filter((name) => /^(gif|video)-.*\.js$/.test(name));
  expect(old).toHaveLength(2);
  for (const name of old) renameSync(`${site}/assets/${name}`, `${site}/assets/next-${name}`);
  const change = (path, edit) =>
    writeFileSync(`${site}/${path}`, edit(readFileSync(`${site}/${path}`, 'utf8')));
  change('index.html', (text) => text.replace('<body>', '<body data-release="next">'));
  change('service-worker.js', (text) =>
    old.reduce((all, name) => all.replace(name, `next-${name}`), text.replace(before, md5())),
  );
}

test('from a sub-path, it installs, outlasts an update and works with no network', async ({
  app,
  page,
  context,
  shell,
}) => {
  const site = shell.path('any/where');
  cpSync('dist', site, { recursive: true });
  const files = sirv(shell.folder, { dev: true });
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    files(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const address = `http://127.0.0.1:${server.address().port}/any/where/`;

  await app.visit(`${address}?preset=gradient&size=16x16`);
  await controlled(page);
  const place = (part) => requests.findIndex((url) => url.includes(part));
  expect(Math.min(place('service-worker'), place('manifest') >>> 0)).toBeGreaterThan(
    place('editors-'),
  );
  expect(requests.filter((url) => !url.startsWith('/any/where/'))).toEqual([]);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  const { errors, manifest } = await devtools.send('Page.getAppManifest');
  expect([errors, manifest.startUrl, manifest.display, manifest.icons.length]).toEqual([
    [],
    address,
    'kStandalone',
    3,
  ]);

  await app.replace(fragment('colour = vec4(1, 0, 0, 1);'));
  await page.evaluate(() => (window.untouched = true));
  release(site);
  const second = await context.newPage();
  await new Playground(second).visit(`${address}?preset=gradient&size=16x16&embed`);
  await expect(second.locator('body')).toHaveAttribute('data-release', 'next');
  await second.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => second.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');
  await second.close();

  // The first tab still loads its own release's code, which the server no longer has.
  await stop(server);
  rmSync(site, { recursive: true });
  expect((await exported(app, 'GIF', { Length: 0.1 })).toString('latin1', 0, 6)).toBe('GIF89a');
  expect(await page.evaluate(() => window.untouched)).toBe(true);

  await page.reload();
  await app.expectColour([255, 0, 0]);
  await app.replace(fragment('colour = 1;'));
  await expect(app.problems).toContainText([/fragment:8:\d+ error/]);
  await app.replace(fragment('colour = vec4(0, 1, 0, 1);'));
  await app.expectColour([0, 255, 0]);
  expect(strays(await exported(app, 'PNG', {}), () => [0, 255, 0])).toEqual([]);

  // With no tab left, the new release takes over and the old copy goes. A page of the same origin
  // watches that from outside the site, since one inside would keep the old release in use.
  const outside = new URL('/outside', address).href;
  await page.route(outside, (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(outside);
  const changeover = async (address) => {
    const { waiting, active } = await navigator.serviceWorker.getRegistration(address);
    return [waiting?.state, active.state, (await caches.keys()).length];
  };
  await expect.poll(() => page.evaluate(changeover, address)).toEqual([undefined, 'activated', 1]);
  await page.goto(`${address}?embed&size=8x8`);
  await expect(page.locator('body')).toHaveAttribute('data-release', 'next');
});

test('the copy never stands in for served files', async ({ app, page, shell }) => {
  const address = await shell.serve([]);
  await app.visit(`${address}?preset=gradient&size=16x16`);
  await controlled(page);
  shell.servers[0].kill();
  await once(shell.servers[0], 'exit');

  shell.write({ 'a.frag': fragment('colour = vec4(1, 0, 0, 1);') });
  await shell.serve(['a.frag'], { port: new URL(address).port });
  await app.visit(address);
  await app.expectColour([255, 0, 0]);
  shell.write({ 'a.frag': fragment('colour = vec4(0, 0, 1, 1);') });
  await app.expectColour([0, 0, 255]);
  await page.reload();
  await app.expectColour([0, 0, 255]);
  await controlled(page);
});
