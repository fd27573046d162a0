import { globSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Lines } from '../glsl/lines.ts';
import { rewrite } from '../glsl/rewrite.ts';
import { LanguageService } from '../language/service.ts';
import { detectedDialect, passesOf } from '../plan/passes.ts';
import { stockVertex } from '../sketch/stages.ts';

function codeOf(fragment, more = {}, dialect = undefined) {
  const code = { sources: { vertex: '', fragment, ...more }, channels: [], dialect };
  code.sources.vertex ||= stockVertex(code);
  return code;
}

const located = (code) => new LanguageService().problems(code).located;
const problems = (code) =>
  located(code).map(({ source, start, severity, message }) => {
    const { line, column } = new Lines(code.sources[source]).position(start);
    return `${source}:${line}:${column} ${severity} ${message}`;
  });
const errors = (code) => problems(code).filter((problem) => problem.includes(' error '));

const image = (body = 'c = vec4(p / iResolution.xy, iTime, 1);') =>
  `void mainImage(out vec4 c, vec2 p) {\n${body}\n}\n`;
const oldMain = (colour) => `void main() { gl_FragColor = vec4(${colour}); }`;
const threeVertex = `varying vec2 vUv;
vec3 bend(vec3 position) { return position + normal; }
void main() { vUv = uv; gl_Position = projectionMatrix * modelViewMatrix * vec4(bend(position), 1); }`;

test('three.js’s old lookups are all known', () => {
  const lookups = [
    'texture2DProj(map, vec3(1))',
    'texture2DProjLodEXT(map, vec3(1), 0.)',
    'texture2DGradEXT(map, vec2(0), vec2(0), vec2(0))',
    'textureCubeLodEXT(sky, vec3(PI_HALF), EPSILON)',
  ];
  const fragment = `#include <common>\nuniform sampler2D map; uniform samplerCube sky;\n${oldMain(lookups.join(' + '))}`;
  expect(errors(codeOf(fragment, { vertex: threeVertex }))).toEqual([]);
});

describe('detects and completes', () => {
  test.each([
    ['shadertoy', 'its entry', image()],
    [
      'shadertoy',
      'an entry that is a macro',
      '#define mainImage(o, u) o.xy = u /= iResolution.xy // end \\',
    ],
    [
      'shadertoy',
      'a macro that renames the entry',
      `#define mainImage one(out vec4, vec2); ${image('one(c, p);').replaceAll('\n', ' ')} void one\n${image()}`,
    ],
    ['shadertoy', 'a main in a comment', `// void main() {}\n/* void main() {} */${image()}`],
    ['shadertoy', 'a main that is skipped', `${image()}#ifdef DESKTOP\nvoid main() {}\n#endif`],
    [
      'shadertoy',
      'its inputs pasted along',
      `uniform vec3 iResolution;\nuniform float iChannelTime[4];\n${image()}`,
    ],
    [
      'shadertoy',
      'inputs that are skipped',
      `#ifndef HW_PERFORMANCE\nuniform float iTime;\n#endif\n${image()}`,
    ],
    [
      'shadertoy',
      'its own header',
      `#version 300 es\n#extension GL_OES_standard_derivatives : enable\n${image()}`,
    ],
    [
      'sandbox',
      'a ported mainImage',
      `uniform float time;\n${image('c = vec4(time);')}void main() { mainImage(gl_FragColor, gl_FragCoord.xy); }`,
    ],
    [
      'three',
      'a fragment shader alone, with the old spellings and the new functions',
      `varying vec2 vUv;\nuniform sampler2D map;\n${oldMain('texture(map, vUv) + fwidth(vUv.x)')}`,
    ],
    [
      'webgl1',
      'its own function of a newer name',
      `varying vec2 vUv;\nfloat round(float x) { return x; }\n${oldMain('round(vUv.x)')}`,
    ],
    [
      'sandbox',
      'the surface',
      `varying vec2 surfacePosition;\n${oldMain('surfacePosition, 0, 1')}`,
    ],
    [
      'sandbox',
      'a late extension',
      `uniform float time;\n#extension GL_OES_standard_derivatives : enable\n${oldMain('fwidth(time)')}`,
    ],
    ['glslCanvas', 'its uniforms', `uniform float u_time;\n${oldMain('u_time')}`],
    ['twigl', 'geek mode', `precision highp float;\nuniform vec2 r;\n${oldMain('r, r')}`],
    ['twigl', 'geeker mode', oldMain('gl_FragCoord.xy / r, t, m.x')],
    [
      'twigl',
      'geeker mode with its own helper',
      `float hsv(float x) { return x; }\nvoid main() { o = vec4(hsv(t)); }`,
    ],
    [
      'twigl',
      'geekest mode',
      'for (float i, e; i++ < 9.;) o.rgb += hsv(e, snoise3D(FC.xyz * rotate3D(t, FC.xyz)), f); // end',
    ],
    [
      'twigl',
      'geekest mode in 1.00',
      'gl_FragColor = texture2D(b, FC.xy / r) + snoise2D(m) * snoise4D(FC) * fwidth(PI2);',
    ],
    ['three', 'a fragment that reads the camera', oldMain('cameraPosition, 1')],
    ['webgl1', 'the old output', oldMain('1')],
    [
      'plain',
      'a comment that names another',
      '// mainImage\nout vec4 c;\nvoid main() { c = vec4(1); }',
    ],
  ])('%s by %s', (dialect, _, fragment) => {
    expect(detectedDialect(codeOf(fragment).sources)).toBe(dialect);
    expect(errors(codeOf(fragment))).toEqual([]);
  });

  test.each([
    [
      'old and new spellings mixed',
      `varying vec2 vUv; uniform sampler2D map;\n${oldMain('texture(map, vUv) + texture2D(map, round(vUv))')}`,
    ],
    [
      'a sampler called texture',
      `varying vec2 vUv; uniform sampler2D texture;\n${oldMain('texture2D(texture, fwidth(vUv))')}`,
    ],
    [
      'chunks',
      `#include <common>\nvoid main() {\ngl_FragColor = vec4(saturate(PI));\n  #include <tonemapping_fragment>\n  #include <colorspace_fragment>\n}`,
    ],
  ])('three.js with %s', (_, fragment) => {
    const code = codeOf(fragment, { vertex: threeVertex });
    expect(detectedDialect(code.sources)).toBe('three');
    expect(errors(code)).toEqual([]);
  });

  test('nothing in a preset', () => {
    for (const folder of globSync('presets/*')) {
      const [vertex, fragment] = ['vert', 'frag'].map((ending) =>
        readFileSync(`${folder}/shader.${ending}`, 'utf8'),
      );
      const pass = passesOf(codeOf(fragment, { vertex })).at(-1);
      expect([pass.vertex.text, pass.fragment.text]).toEqual([vertex, fragment]);
    }
  });
});

test.each([
  ['shadertoy', image()],
  ['glslCanvas', `precision mediump float;\nuniform float u_time;\n${oldMain('u_time')}`],
  [
    'plain',
    '#version 300 es\nprecision highp float;\nout vec4 o;\nvoid main() { float t; o = vec4(t); }',
  ],
  ['twigl', 'vec2 p = FC.xy / r;\no = vec4(p, sin(t), 1);'],
])('%s stays detected when any one character is missing', (dialect, text) => {
  for (let at = 0; at < text.length; at++) {
    const fragment = text.slice(0, at) + text.slice(at + 1);
    expect(detectedDialect({ vertex: '', fragment }), fragment).toBe(dialect);
  }
});

test('a chosen dialect overrules detection', () => {
  const fragment = 'out vec4 c;\nvoid main() { c = vec4(iTime); }';
  expect(errors(codeOf(fragment))).toHaveLength(1);
  expect(errors(codeOf(fragment, {}, 'shadertoy'))).toEqual([]);
  expect(errors(codeOf(image(), {}, 'plain'))).not.toEqual([]);
});

test('glslCanvas draws a buffer for each macro that the source tests', () => {
  const fragment = `uniform sampler2D u_buffer0;\n#ifdef BUFFER_0\n${oldMain('1')}\n#elif defined( BUFFER_2 )\n${oldMain('oops')}\n#else\n${oldMain('0')}\n#endif`;
  expect(passesOf(codeOf(fragment)).map(({ name }) => name)).toEqual([
    'bufferA',
    'bufferC',
    'fragment',
  ]);
  expect(errors(codeOf(fragment))).toEqual([expect.stringMatching(/^fragment:5:35 error 'oops'/)]);
});

describe('problems speak of the user’s own text', () => {
  test.each([
    [
      image('c = vec4(iTme);'),
      {},
      "fragment:2:10 error 'iTme' is not declared. Did you mean 'iTime'?",
    ],
    [image('float a;\nfloat a;'), {}, "fragment:3:7 error 'a' is already declared on line 2."],
    [
      `float k;\n${image()}`,
      { common: '\nfloat k;' },
      "fragment:1:7 error 'k' is already declared on line 2 of Common.",
    ],
    [
      `float iTime;\n${image()}`,
      {},
      "fragment:1:7 error 'iTime' is already declared by the dialect.",
    ],
    [
      image('gl_FragColor = vec4(1);'),
      {},
      "fragment:2:1 error GLSL ES 3.00 has no 'gl_FragColor'. It writes to an 'out' variable, here 'c'.",
    ],
    [image().slice(0, -2), {}, "fragment:1:36 error This '{' has no closing '}'."],
    [
      image().replace('mainImage', 'mainimage'),
      {},
      'fragment:1:6 error A Shadertoy shader starts at',
    ],
    [image('').replace('vec4', 'vec3'), {}, 'fragment:1:6 error A Shadertoy shader starts at'],
    ['o = vec4(1);\no.x = 2;', {}, 'fragment:2:7 error'],
    ['o = vec4(1)', {}, 'fragment:1:1'],
    [
      '#include <common>\nvoid main() {\nint a;\nint a;\n}',
      { vertex: threeVertex },
      "fragment:4:5 error 'a' is already declared on line 3.",
    ],
  ])('%j', (fragment, more, expected) => {
    expect(errors(codeOf(fragment, more))).toEqual([expect.stringContaining(expected)]);
  });

  test('and never of what was supplied', () => {
    for (const fragment of [image(), 'o = FC;']) {
      const code = codeOf(fragment);
      expect(problems(code)).toEqual([]);
      const { suggestions } = new LanguageService().complete({
        code,
        source: 'fragment',
        offset: 0,
      });
      expect(suggestions.filter(({ label }) => label.startsWith('_'))).toEqual([]);
    }
  });

  test('however the text is damaged', () => {
    const texts = fc.constantFrom(image(), 'for (float i; i++ < 9.;) o += FC / r.x;', threeVertex);
    const scraps = fc.constantFrom(
      '',
      '/*',
      '\\',
      '}',
      '{',
      '(',
      '#if 0\n',
      '#version 100\n',
      'main',
    );
    const check = (text, at, length, scrap) => {
      const damaged =
        text.slice(0, at % text.length) + scrap + text.slice((at % text.length) + length);
      const code =
        text === threeVertex ? codeOf(oldMain('1'), { vertex: damaged }) : codeOf(damaged);
      for (const { source, start, end } of located(code))
        expect(0 <= start && start <= end && end <= code.sources[source].length).toBe(true);
    };
    fc.assert(fc.property(texts, fc.nat(), fc.nat(12), scraps, check), { seed: 7, numRuns: 150 });
  });
});

test.each([
  [
    'Convert the vertex shader to GLSL ES 3.00',
    image(),
    'attribute vec2 aPosition;\nvoid main() { gl_Position = vec4(aPosition, 0, 1); }',
  ],
  [
    'Convert the vertex shader to GLSL ES 1.00',
    oldMain('1'),
    '#version 300 es\nlayout(location = 0) in vec4 aPosition;\nvoid main() { gl_Position = aPosition; }',
  ],
  [
    'Replace the vertex shader with one that matches',
    oldMain('1'),
    '#version 300 es\nvoid main() { gl_Position = vec4(gl_VertexID); }',
  ],
])('an edited vertex source that does not link gets “%s”', (title, fragment, vertex) => {
  const [fix] = located(codeOf(fragment, { vertex }))[0].fixes;
  expect(fix).toMatchObject({ title, source: 'vertex' });
  expect(errors(codeOf(fragment, { vertex: rewrite(vertex, fix.edits).text }))).toEqual([]);
});
