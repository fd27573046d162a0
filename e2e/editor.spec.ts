import { expect, fragment, test } from './playground.ts';

const varyingVertex = `#version 300 es
in vec3 aPosition;
out float vGlow;
void main() {
  vGlow = 0.2;
  gl_Position = vec4(aPosition.xy * 2.0 - 1.0, 0.0, 1.0);
}
`;
const varyingFragment = fragment('  colour = vec4(vGlow, 0, 0, 1);', 'in float vGlow;');

async function start(app, sketch) {
  await app.visit('?preset=solid-colour&size=64x64&time=0.4');
  await app.open(sketch);
}

async function command(page, name) {
  await page.keyboard.press('F1');
  await page.keyboard.insertText(name);
  await expect(page.getByRole('option').first()).toContainText(name);
  await page.keyboard.press('Enter');
}

const suggestion = (page, name) =>
  page.locator('.suggest-widget.visible .monaco-list-row', { hasText: name }).first();

test('completes names with Tab, and leaves Enter and numbers alone', async ({ app, page }) => {
  const { keyboard } = page;
  await start(app, { fragment: fragment('  vec2 place = vec2(0.2, 0.6);\n') });
  await app.moveTo(9, 1);
  await keyboard.type('colour = vec4(pla');
  await expect(page.locator('.parameter-hints-widget')).toContainText('vec4(');
  await expect(suggestion(page, 'place')).toBeVisible();
  await keyboard.press('Tab');
  await keyboard.type('.');
  await expect(suggestion(page, 'xy')).toBeVisible();
  await expect(suggestion(page, 'xyz')).toBeHidden();
  await keyboard.type('yx, uPixelR');
  await expect(suggestion(page, 'uPixelRatio')).toBeVisible();
  await keyboard.press('Tab');
  await keyboard.type(', 1.); colo');
  await expect(suggestion(page, 'colour')).toBeVisible();
  await keyboard.press('Enter');
  expect(await app.text()).toContain('colour = vec4(place.yx, uPixelRatio, 1.); colo\n');

  await app.replace((await app.text()).replace('; colo\n', ';'));
  expect(await app.text()).toContain('uniform float uTime;\nuniform float uPixelRatio;\n');
  await app.expectColour([153, 51, 255]);
});

test('explains built-ins with a plot, and keeps comments as text', async ({ app, page }) => {
  const comment = '``` ![x](nowhere.png) [y](nowhere) <img src=z> **b** www.example.test';
  await start(app, {
    fragment: fragment(
      '  colour = vec4(fract(GAIN * uTime));',
      `const float GAIN = 1.0 / 4.0; // ${comment}`,
    ),
  });
  const hover = page.locator('.monaco-hover:visible');
  const hoverAt = async (column) => {
    await app.moveTo(8, column);
    // A hover that opens under the resting pointer takes that for a move away from the word.
    await page.mouse.move(0, 0);
    await keys(page, 'ControlOrMeta+k', 'ControlOrMeta+i');
  };
  await hoverAt(19);
  await expect(hover).toContainText('A ramp from 0 to 1');
  await expect(hover.locator('img')).toBeVisible();
  await expect(hover.locator('img')).toHaveJSProperty('naturalWidth', 248);

  await hoverAt(25);
  await expect(hover).toContainText('const float GAIN = 0.25');
  await expect(hover).toContainText(comment);
  await expect(hover.locator('a, img, strong')).toHaveCount(0);
});

async function keys(page, ...presses) {
  for (const press of presses) await page.keyboard.press(press);
}

test('follows and renames a varying across both stages', async ({ app, page }) => {
  await start(app, { vertex: varyingVertex, fragment: varyingFragment });
  const renameTo = async (name) => {
    await app.moveTo(8, 19);
    await app.rename(name);
  };
  await renameTo('aPosition');
  await expect(page.locator('.monaco-editor-overlaymessage')).toContainText(
    "'aPosition' already means something else in the vertex shader.",
  );
  await renameTo('vHeat');
  await expect(page.locator('.view-line', { hasText: 'vHeat' }).first()).toBeAttached();
  expect(await app.text('vertex')).toBe(varyingVertex.replaceAll('vGlow', 'vHeat'));
  expect(await app.text()).toBe(varyingFragment.replaceAll('vGlow', 'vHeat'));
  await app.drawn();
  await app.expectColour([51, 0, 0]);

  await app.moveTo(6, 12);
  await page.keyboard.press('F12');
  await expect(app.editor('vertex')).toBeFocused();
  await keys(page, 'Shift+End', 'ControlOrMeta+c');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('vHeat;');

  await app.moveTo(8, 19);
  await page.keyboard.press('Shift+F12');
  await expect(page.locator('.peekview-title')).toContainText('References (4)');
});

test('a renamed uniform keeps its value', async ({ app }) => {
  await start(app, {
    fragment: fragment('colour = vec4(level);', 'uniform float level;'),
    uniforms: [{ name: 'level', value: [0.2] }],
  });
  await app.moveTo(8, 16);
  await app.rename('tone');
  await expect.poll(() => app.text()).toContain('vec4(tone)');
  await app.drawn();
  await app.expectColour([51, 51, 51]);
});

test('applies quick fixes from the keyboard, in either source', async ({ app, page }) => {
  await start(app, { fragment: varyingFragment.replace('1);', '1)') });
  const fix = async (line, title) => {
    await app.moveTo(line, 5);
    await expect(page.locator('.squiggly-error:visible').first()).toBeVisible();
    await page.keyboard.press('ControlOrMeta+.');
    await expect(page.locator('.action-widget')).toContainText(title);
    await page.keyboard.press('Enter');
  };
  await fix(8, ';');
  await expect(app.problems).toHaveText([/vGlow/]);
  await fix(6, 'to the vertex shader');
  await expect(app.editor('vertex')).toBeFocused();
  await app.drawn();
  expect(await app.text('vertex')).toContain('out float vGlow;');
});

test('formats, outlines, folds and dims, and lets the keyboard leave', async ({ app, page }) => {
  const messy = fragment(
    '#if 0\nskipped();\n#endif\ncolour=vec4( half_(1.0) ) ;// grey',
    'float half_(float x){\nreturn x/2.0;}',
  );
  await start(app, { fragment: messy });
  await expect(page.locator('.inactive-code', { hasText: 'skipped' })).toBeVisible();
  await app.focus();
  await page.keyboard.press('Shift+Alt+f');
  await expect(page.locator('.view-line', { hasText: /x\s\/\s2/ })).toBeVisible();
  expect(await app.text()).toBe(
    fragment(
      '#if 0\n  skipped();\n#endif\n  colour = vec4(half_(1.0)); // grey',
      'float half_(float x) {\n  return x / 2.0;\n}',
    ),
  );

  await page.keyboard.press('ControlOrMeta+Shift+o');
  await page.keyboard.insertText('half');
  await expect(page.getByRole('option')).toHaveText([/half_/]);
  await page.keyboard.press('Enter');
  await command(page, 'Fold All');
  await expect(page.locator('.view-line', { hasText: 'return' })).toBeHidden();

  await keys(page, 'Escape', 'Tab');
  await expect(app.editor()).not.toBeFocused();
  expect(await app.text()).toContain('\nfloat half_(float x) {\n');
});
