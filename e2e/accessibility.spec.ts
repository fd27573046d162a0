import { AxeBuilder } from '@axe-core/playwright';
import { expect, fragment, test } from './playground.ts';

const still = 'size=200x200&time=1';

/** Checks every rule in light, and again in dark those that depend on colour. */
async function expectAccessible(page, part = 'html') {
  const check = () => new AxeBuilder({ page }).setLegacyMode().include(part);
  for (const [colorScheme, axe] of [
    ['light', check().options({ resultTypes: ['violations'] })],
    ['dark', check().withRules(['color-contrast', 'link-in-text-block'])],
  ]) {
    await page.emulateMedia({ colorScheme });
    await expect(
      page.locator(`.monaco-editor.${colorScheme === 'dark' ? 'vs-dark' : 'vs'}`).first(),
    ).toBeAttached();
    const { violations } = await axe.analyze();
    expect
      .soft(
        violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
        ),
      )
      .toEqual([]);
  }
}

test('axe finds no fault in the page, its menus or its dialogs', async ({ app, page }) => {
  await app.visit(`?preset=matrix-order&${still}`);
  await app.focus();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.insertText('\nfloat whole = 1;');
  await expect(app.problems).toHaveCount(1);
  await expectAccessible(page);

  for (const name of ['Open', 'Share', /^Dialect/, /^Canvas size/]) {
    await app.button(name).click();
    await expectAccessible(page, '.popover:popover-open');
    await page.keyboard.press('Escape');
  }

  await app.button('Keyboard shortcuts').click();
  await expectAccessible(page, 'dialog');
  await page.keyboard.press('Escape');

  // A large deletion leaves an earlier version.
  await app.focus();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('Delete');
  await app.button('Library').click();
  await expect(app.button('Earlier versions')).toBeVisible();
  await expectAccessible(page, 'dialog');
  await app.button('Earlier versions').click();
  await expect(page.getByRole('region', { name: 'Text of this version' })).toBeVisible();
  await expectAccessible(page, 'dialog');
  await page.keyboard.press('Escape');

  await app.open({ fragment: fragment('while (uTime > 0.0) colour += 1.0;') });
  await expect(app.button('Run anyway')).toBeVisible();
  await app.choose({ 'cut.json': '{' });
  await expect(app.alert).toBeVisible();
  await expectAccessible(page);

  await app.button('Presets').click();
  await expectAccessible(page, 'dialog');
});

/** Presses Tab until the focus is on `target`, leaving the editor as its users do. */
async function tabTo(target, key = 'Tab') {
  const page = target.page();
  await expect(target).toBeAttached();
  const element = await target.elementHandle();
  for (let presses = 0; presses < 60; presses++) {
    const place = await element.evaluate((wanted) => {
      if (document.activeElement === wanted) return 'there';
      return document.activeElement.closest('.monaco-editor') && 'editor';
    });
    if (place === 'there') return;
    if (place === 'editor') await page.keyboard.press('Escape');
    await page.keyboard.press(key);
  }
  await expect(target).toBeFocused();
}

const expectFocusKept = (page) => expect(page.locator(':focus:enabled')).toHaveCount(1);

test('the main tasks need only the keyboard, and the focus is never lost', async ({
  app,
  page,
}) => {
  const { keyboard } = page;
  async function use(target, direction) {
    await tabTo(target, direction);
    await keyboard.press('Enter');
  }
  await app.visit(`?preset=solid-colour&${still}`);
  await expect(app.editor()).toBeAttached();
  await use(app.button('Presets'));
  await use(page.getByRole('button', { name: /A vector mismatch/ }));
  await expect(app.button('Presets')).toBeFocused();

  await use(page.getByRole('button', { name: /^Fix: .*vec3/ }).first());
  await app.drawn();
  await expect(app.editor('vertex')).toBeFocused();

  const before = await app.picture();
  await tabTo(page.getByLabel('offset x', { exact: true }), 'Shift+Tab');
  await keyboard.press('Shift+ArrowUp');
  await expect.poll(async () => (await app.picture()).data.equals(before.data)).toBe(false);
  await use(app.button('Undo a panel change'), 'Shift+Tab');
  await expect(app.button('Undo a panel change')).toBeDisabled();
  await expectFocusKept(page);

  for (const step of ['Translate', 'Rotate']) {
    await keyboard.press('F1');
    await keyboard.insertText('Add a transform step');
    await expect(page.getByRole('option', { name: /^Add a transform step/ })).toBeVisible();
    await keyboard.press('Enter');
    await use(app.button(`Add ${step}`));
    await expect(app.button(`Reorder ${step}`)).toBeFocused();
  }
  await keyboard.press('ArrowUp');
  await expect(page.getByRole('group', { name: 'Step 1: Rotate' })).toBeVisible();
  await expect(app.button('Reorder Rotate')).toBeFocused();

  await use(app.button('Share'), 'Shift+Tab');
  await keyboard.press('Tab');
  await expect(page.getByRole('textbox', { name: 'Share link' })).toBeFocused();
  await keyboard.press('Escape');
  await expect(app.button('Share')).toBeFocused();

  await use(app.button('Export'), 'Shift+Tab');
  const download = page.waitForEvent('download');
  await use(app.button('Export PNG'));
  expect((await download).suggestedFilename()).toMatch(/\.png$/);
  await expectFocusKept(page);
  await keyboard.press('Escape');
  await expect(app.button('Export')).toBeFocused();
});

test('the shortcuts are listed, and work from inside the editor', async ({ app, page }) => {
  await app.visit('?preset=solid-colour&size=64x64');
  await app.focus();
  await page.keyboard.press('Alt+p');
  await expect(app.status).toHaveText('Paused');

  await page.keyboard.press('Shift+F1');
  const list = page.getByRole('dialog', { name: 'Keyboard shortcuts' });
  await expect(list).toContainText(/Play or pause(Alt|Option)P/);
  await expect(list).toContainText(/FormatShift(Alt|Option)F/);
  await expect(list).toContainText(/Step up(Alt|Option)↑/);
  await expect(list.locator('dd:empty')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect(app.editor()).toBeFocused();

  await page.keyboard.press('F1');
  await page.keyboard.insertText('Play or pause');
  await expect(page.getByRole('option', { name: /^Play or pause, (Alt|Option)\+P/ })).toBeVisible();
});

test.describe('by touch', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  /** Drags a finger from the middle of an element. */
  async function swipe(target, across, down) {
    await target.tap({ trial: true });
    const { x, y, width, height } = await target.boundingBox();
    const screen = await target.page().context().newCDPSession(target.page());
    const at = (share) => ({ x: x + width / 2 + share * across, y: y + height / 2 + share * down });
    const touch = (type, ...touchPoints) =>
      screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', at(0));
    for (const share of [0.5, 1]) await touch('touchMove', at(share));
    // The finger rests before it lifts. Otherwise it flings, and the next tap only stops that.
    const timestamp = Date.now() / 1000 + 0.1;
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
  }

  test('a long line wraps, and still does after a pin has gone', async ({ app, page }) => {
    await app.visit(`?preset=solid-colour&${still}`);
    await app.open({ fragment: fragment(`colour = vec4(1); // ${'and on '.repeat(9)}to the end`) });
    const end = page.locator('.view-line').getByText(/end$/);
    await expect(end).toBeInViewport({ ratio: 1 });
    await app.canvas.click({ modifiers: ['Alt'] });
    await expect(page.locator('.pinned-value').first()).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(page.locator('.pinned-value')).toHaveCount(0);
    await expect(end).toBeInViewport({ ratio: 1 });
  });

  test('a finger works a swatch, the pointer, a slider, a handle and a splitter', async ({
    app,
    page,
  }) => {
    await app.visit(`?preset=solid-colour&${still}`);
    await page.locator('.swatch:visible').tap();
    await swipe(page.getByRole('slider', { name: 'Saturation and brightness' }), 0, 100);
    await app.expectColour([0, 0, 0]);
    await page.keyboard.press('Enter');

    await app.open({
      fragment: fragment(
        'colour = vec4(level, step(150.0, uMouse.x), 0, 1);',
        'uniform float level; // 0..1 = 0.5\nuniform vec2 uMouse;',
      ),
    });
    await swipe(app.canvas, 80, 0);
    await app.expectColour([128, 255, 0]);

    await page.getByRole('tab', { name: 'Uniforms' }).tap();
    const slider = page.getByRole('slider', { name: 'level' });
    await expect(slider).toBeInViewport();
    await expect(app.canvas).toBeInViewport({ ratio: 1 });
    await swipe(slider, 150, 0);
    await app.expectColour([255, 255, 0]);
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

    await app.visit(`?preset=matrix-order&${still}`);
    await page.getByRole('tab', { name: 'Transform' }).tap();
    const x = page.getByRole('group', { name: /Translate$/ }).getByLabel(/\bx$/);
    const from = Number(await x.inputValue());
    await swipe(app.button('Move handle'), -40, 0);
    await expect(x).toHaveValue(String(from - 40));

    await page.setViewportSize({ width: 1000, height: 700 });
    const splitter = page.getByRole('separator', { name: 'Width of the picture' });
    await swipe(splitter, -100, 0);
    await expect(splitter).toHaveAttribute('aria-valuenow', '40');
  });
});
