import AxeBuilder from '@axe-core/playwright';
import { addressOf } from '../src/sketch/address.ts';
import { createSketch } from '../src/sketch/sketch.ts';
import { hostile, smallWindow } from './exporting.ts';
import { expect, fragment, Playground, quadVertex, test } from './playground.ts';

test.use(smallWindow);

test('the snippet shows the canvas alone, and draws only while it is in view', async ({
  app,
  page,
  stranger,
  baseURL,
}) => {
  await app.visit('?time=0&size=32x32');
  await app.open({ fragment: fragment('colour = vec4(1, 0.2, step(1e6, uTime), 1);') });
  await app.title.fill(hostile);
  await app.button('Share').click();
  const snippet = await page.getByLabel('To embed it in a page').inputValue();

  const reader = await stranger({ serviceWorkers: 'allow' });
  const host = reader.page;
  const fetched = [];
  host.on('response', (response) => fetched.push(response));
  await reader.countCalls('drawElements');
  await host.addInitScript(() => {
    window.touched = [];
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
      Object.defineProperty(window, name, { get: () => void window.touched.push(name) });
  });
  // On the same origin, the browser itself does nothing to stop a frame that is out of view.
  const post = `${baseURL}post`;
  await host.route(post, (route) =>
    route.fulfill({
      contentType: 'text/html; charset=utf-8',
      body: `${snippet}<p style="margin-top: 400vh">End</p>`,
    }),
  );
  await host.goto(post);
  await expect(host.locator('iframe')).toHaveAttribute('title', hostile);
  const frame = await (await host.locator('iframe').elementHandle()).contentFrame();
  const embed = new Playground(frame);
  await expect(embed.status).toHaveText('Running');
  await embed.expectColour([255, 51, 0]);
  expect(await embed.picture()).toMatchObject({ width: 640, height: 360 });

  const draws = () => frame.evaluate(() => window.calls.drawElements);
  await host.getByText('End').scrollIntoViewIfNeeded();
  await expect(embed.status).toHaveText('Paused');
  await reader.frames();
  const before = await draws();
  await reader.frames(10);
  expect(await draws()).toBe(before);
  await host.locator('iframe').scrollIntoViewIfNeeded();
  await expect.poll(draws).toBeGreaterThan(before + 2);
  await embed.button('Pause').click();
  await expect(embed.status).toHaveText('Paused');

  expect(await frame.evaluate(() => [window.touched, window.ran, parent.ran])).toEqual([
    [],
    undefined,
    undefined,
  ]);
  expect(await frame.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  const scripts = fetched.filter((response) => response.url().endsWith('.js'));
  expect(
    Buffer.concat(await Promise.all(scripts.map((script) => script.body()))).length,
  ).toBeLessThan(20_000);

  const [tab] = await Promise.all([
    host.waitForEvent('popup'),
    frame.getByRole('link', { name: 'Open in Fractile' }).click(),
  ]);
  await expect(tab).toHaveURL(baseURL + new URL(frame.url()).hash);
});

test('the reader of an embed can move its uniforms and its steps', async ({ app, page }) => {
  const sketch = createSketch({
    sources: {
      vertex: quadVertex,
      fragment: fragment(
        'colour = vec4(uRed, uMatrix[2].x, uBlue, 1);',
        'uniform mat3 uMatrix; uniform bool uBlue; uniform float uRed; // 0..1 = 0.2',
      ),
    },
    transform: [{ kind: 'translate', x: 0.4 }],
  });
  const { hash } = addressOf(sketch, 'https://example.com/', () => undefined);
  await app.visit(`?embed&size=8x8${hash}`);
  await app.button('Controls').click();
  await page.getByRole('slider', { name: 'uRed' }).fill('0.8');
  await page.getByRole('slider', { name: 'Translate x' }).fill('0.6');
  await page.getByRole('checkbox', { name: 'uBlue' }).check();
  await app.expectColour([204, 153, 255]);
  await app.button('Reset').click();
  await app.expectColour([51, 102, 0]);
  await expect(page.getByRole('slider', { name: 'uRed' })).toHaveValue('0.2');
});

test('an embed starts paused for reduced motion, and says when its link is damaged', async ({
  app,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.setViewportSize({ width: 200, height: 120 });
  await app.visit('?preset=julia&embed');
  await expect(app.status).toHaveText('Paused');
  expect(
    (await new AxeBuilder({ page }).disableRules('page-has-heading-one').analyze()).violations,
  ).toEqual([]);
  await app.button('Play').click();
  await expect(app.status).toHaveText('Running');

  await app.visit('?embed#v1-500-abc');
  await expect(app.alert).toContainText('cut short');
});
