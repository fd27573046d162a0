import { type Dialect, missing } from './dialect.ts';
import type { Survey } from './survey.ts';

const camera = 'mat4 viewMatrix, vec3 cameraPosition';
const uniforms = {
  vertex: `mat4 modelMatrix, mat4 modelViewMatrix, mat4 projectionMatrix, mat3 normalMatrix, ${camera}`,
  fragment: camera,
};

/** three.js compiles the old spellings as 3.00, so a shader may mix the two. */
const spellings = {
  vertex: ['attribute in', 'varying out'],
  fragment: ['varying in', 'gl_FragColor pc_fragColor', 'gl_FragDepthEXT gl_FragDepth'],
};
const lookups = ['2D', 'Cube', '2DProj'].flatMap((kind) =>
  ['', 'Lod', 'Grad'].map(
    (how) => `texture${kind}${how && `${how}EXT`} texture${kind.replace(/2D|Cube/, '')}${how}`,
  ),
);

/** The chunks that stand alone. A renderer starts with no tone mapping, and sRGB output. */
const includes = new Map([
  [
    'common',
    `#define PI ${Math.PI}\n#define PI2 ${2 * Math.PI}\n#define PI_HALF (PI / 2.)\n#define RECIPROCAL_PI (1. / PI)\n#define RECIPROCAL_PI2 (1. / PI2)\n#define EPSILON 1e-6\n#define saturate(x) clamp(x, 0., 1.)`,
  ],
  ['tonemapping_fragment', ''],
  [
    'colorspace_fragment',
    'gl_FragColor.rgb = mix(12.92 * gl_FragColor.rgb, 1.055 * pow(max(gl_FragColor.rgb, 0.), vec3(1. / 2.4)) - .055, step(.0031308, gl_FragColor.rgb));',
  ],
]);

/** Whoever declares one of these wrote for the WebGL 1 renderer. */
const oldNames = 'texture|sample|filter|round|inverse|transpose';

const newFunctions =
  'texture|textureLod|textureSize|texelFetch|fwidth|dFdx|dFdy|round|trunc|tanh|inverse|transpose';

/** With no header, and `vUv`, the old spellings beside the new functions compile nowhere else. */
const mixesVersions = (fragment: Survey): boolean =>
  fragment.has('varying', 'vec2', 'vUv') &&
  !fragment.has('precision|extension') &&
  fragment.find(newFunctions, '\\(').some(([, name]) => !fragment.declares(name!));

/** A `ShaderMaterial`. A `RawShaderMaterial` declares everything, and so needs no dialect. */
export const three: Dialect = {
  matches: ({ vertex, fragment }) =>
    (!vertex.has('version|aPosition|a_position') &&
      vertex.has('position') &&
      (vertex.assumes('projectionMatrix|modelViewMatrix') ||
        (!vertex.has('attribute') && vertex.assumes('position')))) ||
    (!fragment.has('version') &&
      (fragment.has('colorspace_fragment|tonemapping_fragment') ||
        fragment.assumes('cameraPosition') ||
        mixesVersions(fragment))),

  wrap(stage, sources) {
    const source = sources[stage];
    const modern = !Object.values(sources).some((one) =>
      one.has('float|vec[234]|mat[234]|sampler2D', oldNames),
    );
    const macros = modern ? [...spellings[stage], ...lookups] : [];
    const prelude = [
      '#extension GL_OES_standard_derivatives : enable',
      ...macros.map((macro) => `#define ${macro}`),
      `precision highp float; ${missing(source, 'uniform', uniforms[stage])}`,
      stage === 'vertex'
        ? missing(source, modern ? 'in' : 'attribute', 'vec3 position, vec3 normal, vec2 uv')
        : modern && source.has('gl_FragColor|pc_fragColor')
          ? 'out vec4 pc_fragColor;'
          : '',
    ].join('\n');
    return { modern, prelude, includes };
  },
};
