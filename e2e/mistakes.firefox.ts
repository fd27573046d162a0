// The analysis words these, but only where the browser refuses the code too. So each compiler must.
import mistakes from './fixtures/mistakes.json' with { type: 'json' };
import { expect, fragment, quadVertex, test } from './playground.ts';

const errors = (app) => app.problems.filter({ hasText: / error / });

test.beforeEach(({ app }) => app.visit('?preset=solid-colour&size=8x8&time=1'));

test('each common mistake is one error, at its mark, and its fix runs', async ({ app }) => {
  const plain = { vertex: quadVertex, fragment: fragment('colour = vec4(1);') };
  for (const { name, stage, source, fixed } of mistakes) {
    const before = source.split('«')[0].split('\n');
    const place = `${stage}:${before.length}:${before.at(-1).length + 1}`;
    await app.open({ ...plain, [stage]: source.replaceAll(/[«»]/g, '') });
    await expect(app.status, name).toHaveText(/^Error/);
    await expect(errors(app), name).toHaveText([new RegExp(`^${place} error `)]);
    if (!fixed) continue;
    await errors(app).getByRole('button', { name: /^Fix/ }).first().click();
    await app.drawn();
  }
});

test('with no analysis, link errors still stand on their declarations', async ({ app, page }) => {
  await page.route('**/language-worker*', (route) => route.abort());
  await page.reload();
  const pairs = [
    ['out vec2 tint;', 'in float tint;'],
    ['flat out float tint;', 'in float tint;'],
    ['uniform int tint;', 'uniform float tint;'],
    ['uniform highp float tint;', 'uniform mediump float tint;'],
  ];
  for (const [sent, received] of pairs) {
    await app.open({
      vertex: `#version 300 es\n${sent}\nvoid main() { gl_Position = vec4(float(tint)); }`,
      fragment: fragment('colour = vec4(tint);', received),
    });
    await expect(errors(app), sent).toHaveText([
      new RegExp(`^vertex:2:${sent.indexOf('tint') + 1} error .*tint`),
      new RegExp(`^fragment:6:${received.indexOf('tint') + 1} error .*tint`),
    ]);
  }
});
