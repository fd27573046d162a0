import { expect, fragment, quadVertex, test } from './playground.ts';

const red = fragment('colour = vec4(1.0, 0.0, 0.0, 1.0);');

test.beforeEach(({ app }) => app.visit('?preset=solid-colour&size=32x32'));

test('a fragment error is named once, in place, with a marker and a badge', async ({
  app,
  page,
}) => {
  await app.open({ fragment: fragment('colour = vec4(glow.x);') });
  await expect(app.status).toHaveText(/^Error/);
  await expect(app.problems).toHaveText([/^fragment:8:15 error .*glow/]);
  await expect(page.locator('.squiggly-error')).toHaveCount(1);
  await expect(page.getByRole('tab', { name: 'Fragment 1 error' })).toBeVisible();
  await expect(page.getByRole('tab', { name: 'Vertex', exact: true })).toBeVisible();
});

test('a click on a vertex error brings its source forward and puts the caret on it', async ({
  app,
  page,
}) => {
  const vertex = quadVertex.replace('aPosition.xy', 'corner');
  await app.open({ vertex, fragment: red });
  await expect(app.problems).toHaveText([/^vertex:3:34 error .*corner/]);
  await expect(app.editor('fragment')).toBeAttached();
  await app.problems.getByText('vertex:3:34').click();
  await expect(app.editor('vertex')).toBeFocused();
  await page.keyboard.type('X');
  expect(await app.text('vertex')).toBe(vertex.replace('corner', 'Xcorner'));
});

test('several errors in both stages are all listed, in order', async ({ app }) => {
  await app.open({
    vertex: quadVertex.replace('0.0, 1.0', 'depth, 1.0'),
    fragment: fragment('float a = first;\nfloat b = second;\ncolour = vec4(a, b, 0.0, 1.0);'),
  });
  await expect(app.problems).toHaveText([
    /^vertex:3:\d+ error .*depth/,
    /^fragment:8:11 error .*first/,
    /^fragment:9:11 error .*second/,
  ]);
});

test('a link error stands on the declarations in both stages', async ({ app }) => {
  await app.open({
    vertex: `#version 300 es\nin vec3 aPosition;\nout vec2 tint;\nvoid main() { tint = aPosition.xy; gl_Position = vec4(aPosition, 1.0); }`,
    fragment: fragment('colour = vec4(tint, 1.0);', 'in vec3 tint;'),
  });
  await expect(app.status).toHaveText(/^Error/);
  await expect(app.problems).toHaveText([
    /^vertex:3:\d+ error .*tint/,
    /^fragment:6:\d+ error .*tint/,
  ]);
});

test('a varying that the vertex stage lacks is named', async ({ app }) => {
  await app.open({
    vertex: quadVertex,
    fragment: fragment('colour = vec4(shade);', 'in float shade;'),
  });
  await expect(app.problems).toHaveText([/^fragment:6:\d+ error .*shade/]);
});

const headers = {
  'no #version and no precision': [
    'out vec4 colour;\nvoid main() {\n  colour = vec4(oops);\n}',
    '3:17',
  ],
  'GLSL ES 1.00 with no precision': ['void main() {\n  gl_FragColor = vec4(oops);\n}', '2:23'],
  'comments above #version': [
    `// mine\n\n/* two\nlines */\n${fragment('colour = vec4(oops);')}`,
    '12:15',
  ],
  'a #line directive': [fragment('#line 400\ncolour = vec4(oops);'), '9:15'],
  'an endless loop': [fragment('while (uTime > 0.0) {}\ncolour = vec4(oops);'), '9:15'],
  'an emoji earlier on the line': [fragment('/* 🙂 */ colour = vec4(oops);'), '8:24'],
};
for (const [name, [source, place]] of Object.entries(headers)) {
  test(`an error is on the user's own line with ${name}`, async ({ app }) => {
    await app.open({ fragment: source });
    await expect(app.problems.filter({ hasText: / error / })).toHaveText([
      new RegExp(`^fragment:${place} error .*oops`),
    ]);
  });
}

test("with no analysis, the browser's own errors are still placed", async ({ app, page }) => {
  await page.route('**/language-worker*', (route) => route.abort());
  await page.reload();
  for (const [source, place] of Object.values(headers)) {
    await app.open({ fragment: source });
    await expect(app.problems).toHaveText([
      new RegExp(`^fragment:${place} error 'oops': undeclared`),
    ]);
  }
  await app.open({
    vertex: quadVertex,
    fragment: fragment('colour = vec4(shade);', 'in float shade;'),
  });
  await expect(app.problems).toHaveText([
    /^fragment:6:10 error .*shade(` has static-use| does not match)/,
  ]);
});

test('an error that only the browser finds is shown', async ({ app }) => {
  // No GPU has this many uniform slots, which the language itself does not forbid.
  await app.open({
    fragment: fragment('colour = many[int(gl_FragCoord.x)];', 'uniform vec4 many[60000];'),
  });
  await expect(app.status).toHaveText(/^Error/);
  await expect(app.problems).toHaveText([/^fragment:\d+:\d+ error .*(uniforms|too large)/i]);
});

test('the last good picture keeps running, marked, until the error is mended', async ({
  app,
  page,
}) => {
  await app.open({ fragment: fragment('colour = vec4(1.0, fract(uTime), 0.0, 1.0);') });
  await app.moveTo(8, 1);
  await page.keyboard.type('oops ');
  await expect(app.status).toHaveText(/^Error/);
  await expect(page.getByText('Out of date:')).toBeVisible();
  const green = async () => (await app.picture()).at(5, 5)[1];
  await expect.poll(green).not.toBe(await green());
  expect((await app.picture()).at(5, 5)[0]).toBe(255);

  // The caret stayed where it was, so five backspaces undo the damage.
  for (let count = 0; count < 5; count++) await page.keyboard.press('Backspace');
  await expect(app.status).toHaveText(/^Running/);
  await expect(app.problems).toHaveCount(0);
  await expect(page.getByText('Out of date:')).toBeHidden();
  await expect(page.locator('.squiggly-error')).toHaveCount(0);
});

test('an error follows its line when a comment is typed above it', async ({ app, page }) => {
  await app.open({ fragment: fragment('colour = vec4(oops);') });
  await app.moveTo(6, 1);
  await page.keyboard.type('// a\n');
  await expect(app.problems).toHaveText([/^fragment:9:15 error/]);
});

test('the raw log is one click away', async ({ app, page }) => {
  await app.open({ fragment: fragment('colour = vec4(oops);') });
  await app.button('Compiler log').click();
  await expect(page.getByText("ERROR: 0:8: 'oops' : undeclared identifier")).toBeVisible();
});

test('a quick fix in the list mends the code in one click, and can be undone', async ({
  app,
  page,
}) => {
  await app.open({ fragment: fragment('float level = 1;\ncolour = vec4(0.0, level, 0.0, 1.0);') });
  await app.problems.getByRole('button', { name: "Fix: Change to '1.0'" }).click();
  await app.expectColour([0, 255, 0]);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(app.status).toHaveText(/^Error/);
});

test('a quick fix that is clicked before the editor has loaded is made, once', async ({
  app,
  page,
}) => {
  const { promise: clicked, resolve } = Promise.withResolvers();
  await page.route('**/editors-*.js', (route) => clicked.then(() => route.continue()));
  await page.reload();
  await app.drawn();
  const source = (level) =>
    fragment(`float level = ${level};\ncolour = vec4(0.0, level, 0.0, 1.0);`);
  await app.open({ fragment: source('1') });
  await app.problems.getByRole('button', { name: "Fix: Change to '1.0'" }).dblclick();
  await expect(app.editor()).not.toBeAttached();
  resolve();
  await app.expectColour([0, 255, 0]);
  expect(await app.text()).toBe(source('1.0'));
});

test('a jump that waits for the editor is dropped once another sketch is open', async ({
  app,
  page,
}) => {
  const { promise: opened, resolve } = Promise.withResolvers();
  await page.route('**/editors-*.js', (route) => opened.then(() => route.continue()));
  await page.reload();
  await app.drawn();
  await app.open({ fragment: red, sources: { bufferA: fragment('colour = missing;') } });
  await app.problems.getByRole('button', { name: /^bufferA/ }).click();
  await app.open({ fragment: red });
  resolve();
  await expect(app.editor()).toBeAttached();
  await expect(page.getByRole('tab', { name: 'Fragment', selected: true })).toBeVisible();
});

test('an attribute that nothing feeds is named', async ({ app }) => {
  await app.open({ vertex: quadVertex.replaceAll('aPosition', 'corner'), fragment: red });
  await expect(app.problems).toHaveText([
    /^vertex:2:9 warning Nothing feeds the attribute 'corner'/,
  ]);
});

test('a long list takes its room from the note, and the editor stays put', async ({
  app,
  page,
}) => {
  await app.visit('?preset=solid-colour&size=64x64');
  const editors = page.locator('#editors');
  const before = await editors.boundingBox();
  await app.focus();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.insertText('\nvec4 sum() { return vec4(one, two, three, four); }');
  await expect(app.problems).toHaveCount(4);
  await expect(app.problems.nth(2)).toBeInViewport({ ratio: 0.9 });
  await expect(app.button('Next')).toBeInViewport({ ratio: 1 });
  expect(await editors.boundingBox()).toEqual(before);
});
