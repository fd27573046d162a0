import { advice } from '../messages.ts';

const sizes = ['2', '3', '4'];

/** What HLSL, Metal, WGSL, C, p5.js and desktop GLSL call things that GLSL ES has too. */
export const foreignNames: ReadonlyMap<string, string> = new Map([
  ...Object.entries({
    frac: 'fract',
    lerp: 'mix',
    atan2: 'atan',
    rsqrt: 'inversesqrt',
    fmod: 'mod',
    ddx: 'dFdx',
    ddy: 'dFdy',
    dpdx: 'dFdx',
    dpdy: 'dFdy',
    tex2D: 'texture',
    texCUBE: 'texture',
    fabs: 'abs',
    fmin: 'min',
    fmax: 'max',
    sinf: 'sin',
    cosf: 'cos',
    sqrtf: 'sqrt',
    powf: 'pow',
    ln: 'log',
    normalise: 'normalize',
    constrain: 'clamp',
    dist: 'distance',
    mag: 'length',
    double: 'float',
    half: 'float',
    fixed: 'float',
    f32: 'float',
    i32: 'int',
    u32: 'uint',
    long: 'int',
    short: 'int',
    boolean: 'bool',
    True: 'true',
    False: 'false',
  }),
  ...sizes.flatMap((n) =>
    Object.entries({
      [`float${n}`]: `vec${n}`,
      [`half${n}`]: `vec${n}`,
      [`fixed${n}`]: `vec${n}`,
      [`dvec${n}`]: `vec${n}`,
      [`vec${n}f`]: `vec${n}`,
      [`Vector${n}`]: `vec${n}`,
      [`int${n}`]: `ivec${n}`,
      [`uint${n}`]: `uvec${n}`,
      [`bool${n}`]: `bvec${n}`,
      [`float${n}x${n}`]: `mat${n}`,
    }),
  ),
]);

/** The texture functions of 1.00, by their names in 3.00. */
export const newLookups: ReadonlyMap<string, string> = new Map(
  ['2D', '2DProj', 'Cube'].flatMap((shape) =>
    ['', 'Lod', 'LodEXT', 'GradEXT'].map(
      (form) =>
        [
          `texture${shape}${form}`,
          `texture${shape === '2DProj' ? 'Proj' : ''}${form.replace('EXT', '')}`,
        ] as const,
    ),
  ),
);

/** Functions that GLSL spells as an expression of their arguments. */
export const foreignIdioms: ReadonlyMap<
  string,
  { arity: number; spell: (...args: string[]) => string }
> = new Map(
  Object.entries({
    saturate: { arity: 1, spell: (x: string) => `clamp(${x}, 0.0, 1.0)` },
    mul: { arity: 2, spell: (x: string, y: string) => `(${x} * ${y})` },
    log10: { arity: 1, spell: (x: string) => `(log(${x}) / log(10.0))` },
    sq: { arity: 1, spell: (x: string) => `(${x} * ${x})` },
    rcp: { arity: 1, spell: (x: string) => `(1.0 / ${x})` },
  }),
);

/** What other languages have built in and GLSL lacks, with what to do instead. */
export const absentNames: ReadonlyMap<string, string> = new Map(
  Object.entries({
    'random rand noise': advice.random,
    'print println printf console alert': advice.print,
    'fill stroke background circle ellipse rect line': advice.draw,
    'rgb rgba color hsl hsv': advice.colour,
    map: advice.map,
    millis: advice.time,
    createVector: advice.vector,
  }).flatMap(([names, text]) => names.split(' ').map((name) => [name, text] as const)),
);

/** The globals of p5.js, as a shader here spells them. */
export const p5Values: ReadonlyMap<string, string> = new Map(
  Object.entries({
    width: 'uResolution.x',
    height: 'uResolution.y',
    mouseX: 'uMouse.x',
    mouseY: 'uMouse.y',
    frameCount: 'uFrame',
  }),
);

export const constants: ReadonlyMap<string, number> = new Map(
  Object.entries({
    PI: Math.PI,
    pi: Math.PI,
    M_PI: Math.PI,
    TAU: 2 * Math.PI,
    TWO_PI: 2 * Math.PI,
    HALF_PI: Math.PI / 2,
  }),
);
