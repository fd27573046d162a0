import { AxeBuilder } from '@axe-core/playwright';
import { expect, fragment, test } from './playground.ts';

const bytes = (...parts) => parts.map((part) => Math.round(part * 255));
const field = (app, name) => app.page.getByRole('textbox', { name, exact: true });

/** One column of the picture for each colour. */
const columns = (colours, globals) =>
  fragment(
    `vec3 all[] = vec3[](${colours.join(', ')});\ncolour = vec4(all[int(gl_FragCoord.x)], 1.0);`,
    globals,
  );

test('every kind of control sets its uniform without compiling, and a link carries them all', async ({
  app,
  page,
  stranger,
}) => {
  const calls = await app.countCalls('compileShader', 'linkProgram');
  await app.visit('?preset=solid-colour&size=8x8&time=0');
  await app.open({
    fragment: columns(
      [
        'vec3(uLevel / 10.0, float(uCount) / 10.0, uOn)',
        'vec3(uPlace, uFlags.y)',
        'uTint.rgb * uTint.a',
        'vec3(uRotation, 0.0)',
        'vec3(uGrid[2][0], uGrid[0][1], uGrid[1][1])',
        'vec3(uWeights[0], uWeights[9], uLamps[1].power)',
        'uLamps[0].colour',
        'uWay',
      ],
      `uniform float uLevel; // 0..4 = 1
uniform int uCount;
uniform bool uOn;
uniform bvec2 uFlags;
uniform vec2 uPlace; // 0..1 step 0.25
uniform vec4 uTint;
uniform vec2 uRotation;
uniform mat3x2 uGrid;
uniform float uWeights[10];
uniform vec3 uWay;
struct Lamp { vec3 colour; float power; };
uniform Lamp uLamps[2];`,
    ),
  });
  await app.expectColour(bytes(0.1, 0, 0), 0, 0);
  const compiled = await calls();

  async function clickAt(name, x, y) {
    const pad = page.getByRole('img', { name });
    const { width } = await pad.boundingBox();
    await pad.click({ position: { x: width * x, y: width * y } });
  }
  const slider = (name) => page.getByRole('slider', { name, exact: true });
  await slider('uLevel').fill('3');
  await app.expectColour(bytes(0.3, 0, 0), 0, 0);
  // The field goes beyond the slider's range.
  await field(app, 'uLevel value').fill('8');
  await slider('uCount').press('ArrowRight');
  await page.getByRole('checkbox', { name: 'uOn' }).check();
  await page.getByRole('checkbox', { name: 'uFlags y' }).check();
  await clickAt('uPlace pad', 0.72, 0.72);
  await page.getByLabel('uTint', { exact: true }).fill('#ff8040');
  await field(app, 'uTint a').fill('1.0 / 2.0');
  await clickAt('uRotation dial', 0.9, 0.1);
  await expect(field(app, 'uRotation angle')).toHaveValue(/^4[456]$/);
  await field(app, 'uRotation angle').fill('30');
  await field(app, 'uGrid row 1 column 3').fill('0.6');
  await field(app, 'uGrid row 2 column 1').fill('0.2');
  await expect(slider('uWeights[9]')).toHaveCount(0);
  await page.getByText('10 values').click();
  await slider('uWeights[9]').fill('0.4');
  await slider('uLamps[1].power').fill('0.7');
  await page.getByLabel('uLamps[0].colour', { exact: true }).fill('#102030');
  await slider('uWay z').fill('0.9');

  const expected = [
    bytes(0.8, 0.1, 1),
    bytes(0.75, 0.25, 1),
    [128, 64, 32],
    bytes(0.5, Math.sqrt(0.75), 0),
    bytes(0.6, 0.2, 1),
    bytes(0, 0.4, 0.7),
    [16, 32, 48],
    bytes(0, 0, 0.9),
  ];
  for (const [x, colour] of expected.entries()) await app.expectColour(colour, x, 0);
  expect(await calls()).toEqual(compiled);
  expect((await new AxeBuilder({ page }).include('#drawer').analyze()).violations).toEqual([]);

  const other = await stranger();
  await other.visit(await app.share());
  for (const [x, colour] of expected.entries()) await other.expectColour(colour, x, 0);
  await expect(field(other, 'uLevel value')).toHaveValue('8');
});

test('a value outlives half-typed code and recompiles, and can be reset and undone', async ({
  app,
  page,
}) => {
  const source = (declaration, body) => fragment(`colour = vec4(${body}, 1.0);`, declaration);
  await app.visit('?preset=solid-colour&size=8x8&time=0');
  await expect(page.getByText('No controls yet')).toBeVisible();
  await app.replace(source('uniform float uRed; // 0..1 = 0.2', 'uRed, 0.0, 0.0'));
  const red = field(app, 'uRed value');
  await red.fill('0.6');
  await app.expectColour(bytes(0.6, 0, 0));

  await app.replace(source('uniform flo', 'uRed, 0.0, 0.0'));
  await expect(app.status).toHaveText(/^Error/);
  await expect(red).toHaveValue('0.6');
  await red.fill('0.8');
  await app.expectColour(bytes(0.8, 0, 0));
  await app.replace(source('uniform float uRed; // 0..1 = 0.2', '0.0, uRed, 0.0'));
  await app.expectColour(bytes(0, 0.8, 0));

  await red.fill('sin(uTime)');
  await expect(red).toHaveAccessibleDescription(/cannot follow time/);
  await app.button('Reset uRed').click();
  await expect(page.getByRole('slider', { name: 'uRed' })).toBeFocused();
  await app.expectColour(bytes(0, 0.2, 0));
  await page.keyboard.press('ControlOrMeta+z');
  await app.expectColour(bytes(0, 0.8, 0));
});

test('a supplied uniform can be set by hand, and bound again', async ({ app, page }) => {
  await app.visit('?preset=solid-colour&size=8x8&time=4');
  await app.open({ fragment: fragment('colour = vec4(uTime / 10.0, 0.0, 0.0, 1.0);') });
  await app.button('Set uTime by hand').click();
  await expect(field(app, 'uTime value')).toHaveValue('4');
  await page.getByRole('slider', { name: 'uTime' }).fill('9');
  await app.expectColour(bytes(0.9, 0, 0));
  await app.button('Bind uTime again').click();
  await app.expectColour(bytes(0.4, 0, 0));
});

test('a panel that fails leaves the editor working', async ({ stranger }) => {
  const app = await stranger();
  await app.visit('?preset=solid-colour&size=8x8');
  await app.focus();
  await app.page.getByRole('tab', { name: 'Geometry' }).click();
  // The Uniforms panel needs this to render.
  const groupBy = await app.page.evaluateHandle(() => Map.groupBy);
  await app.page.evaluate(() => delete Map.groupBy);
  await app.page.getByRole('tab', { name: 'Uniforms' }).click();
  await expect(app.alert).toContainText('A part of the page failed');
  await groupBy.evaluate((original) => void (Map.groupBy = original));
  await app.replace(fragment('colour = vec4(0, 0, 1, 1);'));
  await app.expectColour([0, 0, 255]);
});
