import { expect, fragment, test } from './playground.ts';

const samplers = 'uniform sampler2D uBufferA, uBufferB, uPrevious; uniform int uFrame;';
const pass = (body) => fragment(`ivec2 at = ivec2(gl_FragCoord.xy);\n${body}`, samplers);
/** Adds 1 in a loop whose length is not known in advance, so that it is guarded. */
const guarded = 'float one = 0.0; while (one < uResolution.x / uResolution.x) one += 0.25;';

async function step(app, frames = 1) {
  while (frames--) {
    await app.button('Step one frame').click();
    await app.frames(3);
  }
}

test('buffers run in order, keep floats, and move on only with the frame', async ({
  app,
  page,
}) => {
  await app.visit('?preset=solid-colour&size=8x8&time=0');
  await app.open({
    fragment: pass(
      'colour = vec4(counted(texelFetch(uBufferA, at, 0).a), texelFetch(uBufferB, at, 0).rg, 1.0) / 10.0;',
    ),
    sources: {
      common: 'float counted(float stored) { return stored / -1000.0; }',
      // Far outside 0 to 1, and in alpha, which a guard must leave alone.
      bufferA: pass(
        `${guarded}\ncolour = vec4(texelFetch(uBufferB, at, 0).r, 0, 0, texelFetch(uBufferA, at, 0).a - 1000.0 * one);`,
      ),
      bufferB: pass(
        'vec4 a = texelFetch(uBufferA, at, 0);\ncolour = vec4(counted(a.a), a.r, 0, 0);',
      ),
    },
  });
  // B sees this frame of A, and A the last frame of B.
  const expectFrame = (n) => app.expectColour([25.5 * (n + 1), 25.5 * (n + 1), 25.5 * n]);
  await expectFrame(0);
  await step(app, 2);
  await expectFrame(2);

  await app.moveTo(1, 1, 'common');
  await page.keyboard.insertText('const int unused = 1;\n');
  await app.drawn();
  await expectFrame(2);
  await step(app);
  await expectFrame(3);
  const thumbnail = page.getByRole('tab', { name: 'Fragment' }).locator('canvas');
  const red = (canvas) => canvas.getContext('2d').getImageData(9, 9, 1, 1).data[0];
  await expect.poll(() => thumbnail.evaluate(red)).toBe(102);

  await app.button('Restart').click();
  await expectFrame(0);

  // Steps that come faster than frames are all taken, in turn.
  await page.evaluate(() => {
    const names = ['Restart', 'Step one frame', 'Step one frame', 'Step one frame'];
    for (const name of names) document.querySelector(`[aria-label="${name}"]`).click();
  });
  await expectFrame(3);
});

test('a resize keeps state where it is, and no frame is skipped', async ({ app, page }) => {
  await app.visit('?preset=solid-colour');
  await app.open({
    fragment: pass(
      'vec4 s = texelFetch(uBufferA, ivec2(3, 2), 0);\ncolour = vec4(s.r, s.g == float(uFrame), uFrame > 5, 1);',
    ),
    sources: {
      bufferA: pass(
        'if (at != ivec2(3, 2)) discard;\ncolour = uFrame == 0 ? vec4(0.4, 0, 0, 0) : texelFetch(uBufferA, at, 0) + vec4(0, 1, 0, 0);',
      ),
    },
  });
  await app.expectColour([102, 255, 255]);
  const { width } = await app.picture();
  await page.setViewportSize({ width: 1000, height: 600 });
  await expect.poll(async () => (await app.picture()).width).toBeLessThan(width);
  await app.frames();
  await app.expectColour([102, 255, 255]);
});

test('the previous frame keeps its alpha and its 8 bits, with or without guards', async ({
  app,
}) => {
  await app.visit('?preset=solid-colour&size=8x8&time=0');
  for (const start of ['float one = 1.0;', guarded]) {
    await app.open({
      fragment: pass(
        `${start}\nvec4 last = texelFetch(uPrevious, at, 0);\ncolour = vec4(last.a, last.g + 0.001, 0, last.a + 0.2 * one);`,
      ),
    });
    await app.expectColour([0, 0, 0]);
    await step(app, 4);
    await app.expectColour([204, 0, 0]);
    expect((await app.picture()).at(4, 4)[1]).toBe(0);
  }
});

test('each channel has its own filter and wrap', async ({ app }) => {
  await app.visit('?preset=solid-colour&size=8x8&time=0');
  const input = { kind: 'pass', pass: 'bufferA' };
  await app.open({
    fragment: fragment(
      `vec2 p = vec2(10.75, 4) / uResolution;
      colour = vec4(texture(a, p).r, texture(b, p).r, textureLod(c, p, 3.0).r, 1) / 10.0;`,
      'uniform sampler2D a, b, c;',
    ),
    sources: { bufferA: pass('colour = vec4(at.x);') },
    channels: [
      { sampler: 'a', input, filter: 'linear', wrap: 'repeat' },
      { sampler: 'b', input, filter: 'nearest', wrap: 'mirror' },
      { sampler: 'c', input, filter: 'mipmap' },
    ],
  });
  await app.expectColour([2.25 * 25.5, 5 * 25.5, 3.5 * 25.5]);
});

test('a GPU that cannot filter floats gets the same pictures, with nothing rounded', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    const { getExtension } = WebGL2RenderingContext.prototype;
    // Never enabled, the extension is truly absent: a linear sampler would read black.
    WebGL2RenderingContext.prototype.getExtension = function (name) {
      return name === 'OES_texture_float_linear' ? null : getExtension.call(this, name);
    };
  });
  await app.visit('?preset=solid-colour&size=8x8&time=0');
  const input = { kind: 'pass', pass: 'bufferA' };
  const globals =
    'uniform sampler2D a, b; float at(sampler2D s, vec2 p) { return texture(s, p).r - 4096.0; }';
  const body =
    'colour = vec4(at(a, vec2(10.75, 4.0) / 8.0), at(b, vec2(10.75, 4.0) / 8.0), at(a, gl_FragCoord.xy), 1) / 10.0;';
  const old = `${globals}\nvoid main() { ${body} }`
    .replace('texture(', 'texture2D(')
    .replace('colour', 'gl_FragColor');
  for (const stages of [
    { fragment: fragment(body, globals) },
    {
      fragment: old,
      vertex: 'attribute vec2 position; void main() { gl_Position = vec4(position, 0, 1); }',
    },
  ]) {
    await app.open({
      ...stages,
      sources: { bufferA: pass('colour = vec4(4096 + at.x);') },
      channels: [
        { sampler: 'a', input, filter: 'linear', wrap: 'repeat' },
        { sampler: 'b', input, filter: 'nearest', wrap: 'mirror' },
      ],
    });
    await app.expectColour([2.25 * 25.5, 5 * 25.5, 3.5 * 25.5]);
  }
});

test('problems, holds and renames reach Common and the buffers', async ({ app }) => {
  await app.visit('?preset=solid-colour&size=8x8&time=0');
  const parts = {
    fragment: pass('colour = texelFetch(uBufferA, at, 0) + shade();'),
    sources: {
      common: '// Shared.\nfloat shade() { return 0.2; }',
      bufferA: pass('colour = vec4(shade());'),
    },
  };
  const open = (sources) => app.open({ ...parts, sources: { ...parts.sources, ...sources } });
  const errors = app.problems.filter({ hasText: / error / });

  await open({ common: '// Shared.\nfloat shade() { return 2; }' });
  await expect(errors).toHaveText([/^common:2:24 error /]);
  await errors.getByRole('button', { name: /^Fix/ }).first().click();
  await app.expectColour([255, 255, 255]);

  await open({ bufferA: pass('colour = vec4(shad());') });
  await expect(errors).toHaveText([/^bufferA:9:15 error .*shade/]);

  await open({ bufferA: pass('colour = vec4(0);\nwhile (colour.r < 1.0) colour.g++;') });
  await expect(app.status).toHaveText(/^Held/);
  await expect(errors).toHaveText([/^bufferA:10:1 error This loop/]);

  await open({});
  await app.moveTo(9, 17, 'Buffer A');
  await app.rename('tone');
  await expect.poll(() => app.text('common')).toContain('float tone()');
  expect(await app.text()).toContain('+ tone();');
  await app.drawn();
  await app.expectColour([102, 102, 102]);
});

test('a buffer can be added, removed and brought back, and travels in links', async ({
  app,
  page,
  stranger,
}) => {
  await app.visit('?preset=solid-colour&size=8x8&time=0');
  await app.open({ fragment: pass('colour = texelFetch(uBufferA, at, 0);') });
  const choose = async (name) => {
    await app.button('Add or remove passes').click();
    await app.button(name).click();
  };
  await choose('Add Buffer A');
  await app.replace(pass('colour = vec4(0.2, 0.4, 0.6, 0.0);'), 'Buffer A');
  await app.expectColour([51, 102, 153]);
  await choose('Remove Buffer A');
  await app.expectColour([0, 0, 0]);
  await page.keyboard.press('Escape');
  await choose('Bring back Buffer A');
  await app.expectColour([51, 102, 153]);

  const other = await stranger();
  await other.visit(await app.share());
  await other.expectColour([51, 102, 153]);
});
