import { PNG } from 'pngjs';
import { expect, test } from './playground.ts';

/** At this size and time, the pixel at (15, 5) of each ramp below has one known colour. */
const address = '?preset=solid-colour&size=40x20&time=0.5';
const bytes = (...parts) => parts.map((part) => Math.round(part * 255));
const ramp = bytes(15.5 / 40, 5.5 / 20, 0.5);

const toy = (colour) => `void mainImage(out vec4 fragColor, in vec2 fragCoord) {
  fragColor = ${colour};
}`;
const toyRamp = toy('vec4(fragCoord / iResolution.xy, iTime, 0.0)');
const old = (globals, colour) => `precision mediump float;
${globals}
void main() {
  gl_FragColor = ${colour};
}`;
const p5Vertex = `attribute vec3 aPosition;
attribute vec2 aTexCoord;
uniform mat4 uModelViewMatrix, uProjectionMatrix;
varying vec2 vTexCoord;
void main() {
  vTexCoord = aTexCoord;
  gl_Position = uProjectionMatrix * uModelViewMatrix * vec4(aPosition, 1.0);
}`;

const dialect = (app) => app.page.getByRole('button', { name: /^Dialect: / });

/** In each, the last `iTime`, `time` or other such word is also misspelt, to place an error. */
const cases = [
  ['Shadertoy', 'iTime', { fragment: toyRamp }],
  [
    'Book of Shaders',
    'u_time',
    {
      fragment: old(
        'uniform vec2 u_resolution; uniform float u_time;',
        'vec4(gl_FragCoord.xy / u_resolution, u_time, 1.0)',
      ),
    },
  ],
  [
    'GLSL Sandbox',
    'time',
    {
      fragment: old(
        'varying vec2 surfacePosition; uniform vec2 surfaceSize; uniform float time;',
        'vec4(surfacePosition / surfaceSize + 0.5, time, 1.0)',
      ),
    },
  ],
  [
    'p5.js',
    'sample',
    {
      vertex: p5Vertex,
      fragment: old(
        'varying vec2 vTexCoord; float sample = 0.5;',
        'vec4(vTexCoord.x, 1.0 - vTexCoord.y, sample, 1.0)',
      ),
    },
  ],
  [
    'three.js',
    'vUv',
    {
      vertex: 'varying vec2 vUv;\nvoid main() { vUv = uv; gl_Position = vec4(position, 1.0); }',
      fragment: old('varying vec2 vUv;', 'vec4(vUv, round(0.9) / 2.0, 1.0)'),
    },
  ],
  ['twigl', 't', { fragment: 'float e;\no += vec4(FC.xy / r, e + t, 0);' }],
  [
    'WebGL 1',
    'filter',
    {
      fragment: old(
        `uniform float filter; // 0..1 = 0.25
#extension GL_OES_standard_derivatives : enable
varying vec2 vUv;
float twice = filter * 2.0;
float max(vec2 v) { return max(v.x, v.y); }`,
        'vec4(vUv, max(fwidth(vUv)) * 10.0 * twice / 0.25 * 2.0 * filter, 1.0)',
      ),
    },
  ],
];

test('each dialect draws its picture, and has errors on its own lines', async ({ app }) => {
  await app.visit(address);
  for (const [label, word, sources] of cases) {
    await test.step(label, async () => {
      await app.open(sources);
      await app.expectColour(ramp, 15, 5);
      await expect(dialect(app)).toHaveText(label);

      const at = sources.fragment.lastIndexOf(word);
      const before = sources.fragment.slice(0, at);
      await app.open({
        ...sources,
        fragment: `${before}oops${sources.fragment.slice(at + word.length)}`,
      });
      const lines = before.split('\n');
      await expect(app.problems.filter({ hasText: ' error ' })).toHaveText([
        new RegExp(`^fragment:${lines.length}:${lines.at(-1).length + 1} error 'oops'`),
      ]);
    });
  }
});

/** No two of its pixels are alike, so a turn or a mirror shows. */
const photo = PNG.sync.write(
  Object.assign(new PNG({ width: 2, height: 2 }), {
    data: Buffer.from([250, 0, 0, 255, 0, 250, 0, 255, 0, 0, 250, 255, 90, 90, 0, 255]),
  }),
);
const textured = (colour) => old('varying vec2 vTexCoord; uniform sampler2D tex0;', colour);
const modern = (text, varying) =>
  `#version 300 es\n${text.replaceAll('attribute', 'in').replaceAll('varying', varying)}`;
const p5Pairs = {
  matrices: {
    vert: p5Vertex,
    frag: textured('vec4(texture2D(tex0, vTexCoord).rg, vTexCoord.y, 1.0)'),
  },
  doubled: {
    vert: `attribute vec3 aPosition;
      void main() {
        vec4 positionVec4 = vec4(aPosition, 1.0);
        positionVec4.xy = positionVec4.xy * 2.0 - 1.0;
        gl_Position = positionVec4;
      }`,
    frag: old('uniform sampler2D tex0;', 'texture2D(tex0, gl_FragCoord.xy / vec2(40, 20))'),
  },
  modern: {
    vert: modern(p5Vertex, 'out')
      .replace('uModelViewMatrix,', 'uViewMatrix, uModelMatrix,')
      .replace('uModelViewMatrix', 'uViewMatrix * uModelMatrix'),
    frag: modern(textured('vec4(texture(tex0, vTexCoord).rb, vTexCoord.y, 1)'), 'in')
      .replace('void', 'out vec4 colour; void')
      .replace('gl_FragColor', 'colour'),
  },
  filter: {
    frag: old(
      'varying vec2 vTexCoord; uniform sampler2D tex0; uniform vec2 canvasSize, texelSize;',
      'vec4(texture2D(tex0, vTexCoord + 3.0 * texelSize).rg, vTexCoord.y * canvasSize.y / 32.0, 1.0)',
    ),
  },
};

test('p5.js shaders draw what p5.js itself does', async ({ app, context }) => {
  const home = await context.newPage();
  await home.addScriptTag({ path: 'node_modules/p5/lib/p5.min.js' });
  const pictures = await home.evaluate(
    ([pairs, photo]) =>
      new Promise((done) => {
        void new window.p5((p) => {
          p.setup = async () => {
            p.createCanvas(40, 20, p.WEBGL);
            p.pixelDensity(1);
            p.noStroke();
            const image = await p.loadImage(`data:image/png;base64,${photo}`);
            const draw = ({ vert, frag }) => {
              p.clear();
              p.push();
              if (vert) {
                const shader = p.createShader(vert, frag);
                p.shader(shader);
                shader.setUniform('tex0', image);
                p.rect(-20, -10, 40, 20);
              } else {
                p.image(image, -20, -10, 40, 20);
                p.filter(p.createFilterShader(frag));
              }
              p.pop();
              return p.drawingContext.canvas.toDataURL().split(',')[1];
            };
            done(pairs.map(draw));
          };
        });
      }),
    [Object.values(p5Pairs), photo.toString('base64')],
  );
  await home.close();

  await app.visit(address);
  for (const [index, [name, { vert, frag }]] of Object.entries(p5Pairs).entries()) {
    const { data } = PNG.sync.read(Buffer.from(pictures[index], 'base64'));
    await app.choose({
      ...(vert && { [`${name}.vert`]: vert }),
      [`${name}.frag`]: frag,
      'photo.png': photo,
    });
    await expect(app.title).toHaveValue(name);
    const strays = async () =>
      (await app.picture()).data.filter((value, at) => Math.abs(value - data[at]) > 2).length;
    await expect.poll(strays, { message: name }).toBe(0);
  }
});

test('any sampler of GLSL Sandbox’s reads the last frame, until it gets an image', async ({
  app,
}) => {
  await app.visit(address.replace('&time=0.5', ''));
  await app.open({
    fragment: old(
      'uniform vec2 resolution; uniform sampler2D past;',
      'min(texture2D(past, gl_FragCoord.xy / resolution) + vec4(0, 0.2, 0, 1), 0.6)',
    ),
  });
  await app.expectColour([0, 153, 0]);
  await app.choose({ 'photo.png': photo });
  await app.expectColour([153, 51, 0], 0, 19);
});

test('twigl’s modes and helpers, glslCanvas’s buffers and three.js’s camera', async ({ app }) => {
  await app.visit(address);
  await app.open({
    fragment: old('uniform vec2 r; uniform float t;', 'vec4(gl_FragCoord.xy / r, t, 1)'),
  });
  await app.expectColour(ramp, 15, 5);
  // A quarter turn takes x to y, about z; and y to z, about x.
  await app.open({
    fragment: `void main() {
      vec3 turned = rotate3D(PI / 2., vec3(2, 0, 0)) * vec3(rotate2D(PI2 / 4.) * vec2(t, 0), 0);
      gl_FragColor = vec4(FC.x < 20. ? turned : hsv(1. / 12., .5, .8), 1);
    }`,
  });
  await app.expectColour(bytes(0, 0, 0.5), 5, 5);
  await app.expectColour(bytes(0.8, 0.6, 0.4), 30, 5);

  // Noise fills most of -1 to 1, and has no jumps.
  await app.open({
    fragment: `vec4 p = vec4(FC.xy * .37, FC.yx * .23), q = p + .001;
      vec3 n = vec3(snoise2D(p.xy), snoise3D(p.xyz), snoise4D(p));
      o.rgb = length(n - vec3(snoise2D(q.xy), snoise3D(q.xyz), snoise4D(q))) < .03 ? n * .45 + .5 : vec3(0);`,
  });
  const { data } = await app.picture();
  for (const part of [0, 1, 2]) {
    const values = data.filter((_, index) => index % 4 === part);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    expect([least >= 10, least < 70, most > 185, most <= 245]).toEqual([true, true, true, true]);
  }

  await app.open({
    fragment: `uniform sampler2D u_buffer0; uniform vec2 u_resolution; uniform float u_time;
void main() {
  vec2 st = gl_FragCoord.xy / u_resolution;
#ifdef BUFFER_0
  gl_FragColor = vec4(st.yx, u_time, 1.0);
#else
  gl_FragColor = texture2D(u_buffer0, st).grba;
#endif
}`,
  });
  await app.expectColour(ramp, 15, 5);

  await app.open({
    vertex: `varying vec3 vNormal;
      void main() { vNormal = normalMatrix * normal; gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0); }`,
    fragment: old(
      'varying vec3 vNormal;',
      'vec4(step(0.9, vNormal.z), cameraPosition.yz / 5.0, 1.0)',
    ),
  });
  await app.expectColour(bytes(1, 0, 0.6));
  await app.expectColour([0, 0, 0], 2, 10);
});

test('a pasted shader replaces a vertex source that was not edited, undoably', async ({
  app,
  page,
}) => {
  await app.visit(address.replace('solid-colour', 'matrix-order'));
  const [vertex, picture] = [await app.text('vertex'), (await app.picture()).data];
  await app.replace(toyRamp);
  await app.expectColour(ramp, 15, 5);
  await app.expectColour(bytes(39.5 / 40, 19.5 / 20, 0.5), 39, 19);
  await expect(app.title).toHaveValue('Pasted shader');
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(async () => (await app.picture()).data.equals(picture)).toBe(true);
  await expect(page).toHaveURL(/preset=matrix-order/);
  expect(await app.text('vertex')).toBe(vertex);

  // A preset's buffer goes and comes back too.
  await app.visit(address.replace('solid-colour', 'pond'));
  const buffer = page.getByRole('tab', { name: 'Buffer A' });
  await app.replace(toyRamp);
  await expect(buffer).toBeHidden();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(buffer).toBeVisible();
  await expect(page).toHaveURL(/preset=pond/);

  // An edited one stays.
  const edited = 'attribute vec3 position;\nvoid main() { gl_Position = vec4(position, 1.0); }';
  await app.open({ vertex: edited, fragment: old('', 'vec4(1)') });
  await app.replace(toyRamp);
  await expect(app.status).toHaveText(/^Error/);
  expect(await app.text('vertex')).toBe(edited);
  await app.button('Fix: Convert the vertex shader to GLSL ES 3.00').first().click();
  await app.expectColour(ramp, 15, 5);
});

test('Shadertoy’s JSON opens from a paste, and the dialect can be overruled', async ({
  app,
  page,
}) => {
  await app.visit(address);
  const sound = 'vec2 mainSound(int at, float time) { return vec2(0); }';
  const inputs = [
    { channel: 2, type: 'buffer', id: 'XsXGR8', sampler: { filter: 'nearest' } },
    { channel: 0, type: 'volume', id: 'v' },
  ];
  const renderpass = [
    {
      type: 'image',
      inputs,
      code: toy('texelFetch(iChannel2, ivec2(fragCoord), 0) / GAIN + texture(iChannel0, vec3(0))'),
    },
    {
      type: 'buffer',
      outputs: [{ id: 'XsXGR8' }],
      code: toy('GAIN * vec4(fragCoord / iResolution.xy, iTime, 0)'),
    },
    { type: 'common', code: '#define GAIN -9.0' },
    { type: 'sound', name: 'Sound', code: sound },
  ];
  await app.replace(JSON.stringify({ shaders: [{ info: { name: 'Tide' }, renderpass }] }));
  await expect(app.title).toHaveValue('Tide');
  await app.expectColour(ramp, 15, 5);
  await expect(app.alert).toHaveText(/without “Sound”.*Volume textures/);

  await dialect(app).click();
  const choice = page.getByRole('combobox', { name: 'Read the code as' });
  await choice.selectOption('Plain GLSL');
  await expect(app.status).toHaveText(/^Error/);
  await choice.selectOption('Automatic (Shadertoy)');
  await app.drawn();
  await page.getByRole('button', { name: /^Read “Sound”/ }).click();
  await expect(page.getByRole('dialog', { name: 'Sound' })).toContainText(sound);
});
