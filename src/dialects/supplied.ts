/** What the player can feed a uniform with. */
export type Supply =
  | 'resolution'
  | 'time'
  | 'mouse'
  | 'unitMouse'
  | 'dragMouse'
  | 'frame'
  | 'delta'
  | 'date'
  | 'pixelRatio'
  | 'frameRate'
  | 'sampleRate'
  | 'surfaceSize'
  | 'texelSize'
  | 'camera'
  | 'channelSize'
  | 'channelTime'
  | 'matrix'
  | 'projection'
  | 'view'
  | 'model'
  | 'modelView'
  | 'normalMatrix';

export interface SuppliedUniform {
  supply: Supply;
  /** Ours first, then those of other playgrounds. */
  names: readonly string[];
  /** The types that it adapts to, the usual one first. */
  types: readonly string[];
  description: string;
}

const matrices = ['mat4', 'mat3', 'mat2'];

export const suppliedUniforms: readonly SuppliedUniform[] = [
  {
    supply: 'resolution',
    names: ['uResolution', 'u_resolution', 'resolution', 'iResolution', 'canvasSize'],
    types: ['vec2', 'vec3', 'ivec2', 'uvec2'],
    description: 'The size of the drawing buffer, in pixels.',
  },
  {
    supply: 'time',
    names: ['uTime', 'time', 'u_time', 'iTime'],
    types: ['float'],
    description: 'Seconds since the sketch started.',
  },
  {
    supply: 'mouse',
    names: ['uMouse', 'u_mouse'],
    types: ['vec2', 'vec3', 'vec4'],
    description: 'The pointer in drawing-buffer pixels, with y up; z is 1 while a button is down.',
  },
  {
    supply: 'unitMouse',
    names: ['mouse'],
    types: ['vec2'],
    description: 'The pointer from 0 to 1 across the canvas, with y up.',
  },
  {
    supply: 'dragMouse',
    names: ['iMouse'],
    types: ['vec4', 'vec3', 'vec2'],
    description:
      'The last dragged pixel in xy, and where the drag began in zw: z is positive while held, w on the first frame only.',
  },
  {
    supply: 'frame',
    names: ['uFrame', 'u_frame', 'iFrame'],
    types: ['int', 'uint', 'float'],
    description: 'Frames since the sketch started.',
  },
  {
    supply: 'delta',
    names: ['uDelta', 'u_delta', 'iTimeDelta'],
    types: ['float'],
    description: 'Seconds since the previous frame.',
  },
  {
    supply: 'date',
    names: ['uDate', 'u_date', 'iDate'],
    types: ['vec4'],
    description: 'Year, month from 0, day of the month, and seconds since midnight.',
  },
  {
    supply: 'pixelRatio',
    names: ['uPixelRatio'],
    types: ['float'],
    description: 'Drawing-buffer pixels per CSS pixel.',
  },
  {
    supply: 'frameRate',
    names: ['iFrameRate'],
    types: ['float'],
    description: 'Frames in a second, going by the previous frame.',
  },
  {
    supply: 'sampleRate',
    names: ['iSampleRate'],
    types: ['float'],
    description: 'Samples in a second of sound: 44,100.',
  },
  {
    supply: 'surfaceSize',
    names: ['uSurfaceSize', 'surfaceSize'],
    types: ['vec2'],
    description: 'The size of the canvas, in units of its height.',
  },
  {
    supply: 'texelSize',
    names: ['texelSize'],
    types: ['vec2'],
    description: 'The size of one pixel, where the canvas runs from 0 to 1.',
  },
  {
    supply: 'camera',
    names: ['cameraPosition'],
    types: ['vec3'],
    description: 'Where the look-at steps put the eye.',
  },
  {
    supply: 'matrix',
    names: ['uMatrix', 'u_matrix', 'uModelViewProjectionMatrix'],
    types: matrices,
    description: 'The whole transform stack. As a mat3 it is the 2D form, acting on (x, y, 1).',
  },
  {
    supply: 'projection',
    names: ['uProjection', 'clipFromEye', 'projectionMatrix', 'uProjectionMatrix'],
    types: matrices,
    description: 'The projection steps of the transform stack.',
  },
  {
    supply: 'view',
    names: ['uView', 'eyeFromWorld', 'viewMatrix', 'uViewMatrix'],
    types: matrices,
    description: 'The look-at steps of the transform stack.',
  },
  {
    supply: 'model',
    names: ['uModel', 'worldFromModel', 'modelMatrix', 'uModelMatrix'],
    types: matrices,
    description: 'The steps of the transform stack that are neither projection nor look-at.',
  },
  {
    supply: 'modelView',
    names: ['uModelView', 'eyeFromModel', 'modelViewMatrix', 'uModelViewMatrix'],
    types: matrices,
    description: 'The view matrix times the model matrix.',
  },
  {
    supply: 'normalMatrix',
    names: ['normalMatrix', 'uNormalMatrix'],
    types: ['mat3', 'mat4'],
    description: 'The inverse transpose of the model-view matrix, for turning normals.',
  },
];

/** Uniforms that describe a channel go by a pattern, which gives the name of its sampler. */
const channelUniforms: (SuppliedUniform & { pattern: RegExp })[] = [
  {
    supply: 'channelSize',
    pattern:
      /^(iChannel)Resolution\[([0-3])\]$|^(u_tex\d+|u_buffer\d|u(?:Image|Texture)\d*)Resolution$/,
    names: [],
    types: ['vec2', 'vec3'],
    description: 'The size in pixels of what the sampler of this name reads.',
  },
  {
    supply: 'channelTime',
    pattern: /^(iChannel)Time\[([0-3])\]$/,
    names: [],
    types: ['float'],
    description: 'Seconds into the video or sound that the sampler of this name reads.',
  },
];

const channelUniform = (name: string): (typeof channelUniforms)[number] | undefined =>
  channelUniforms.find(({ pattern }) => pattern.test(name));

export const describedSampler = (name: string): string =>
  channelUniform(name)!.pattern.exec(name)!.slice(1).join('');

const byName = new Map(
  suppliedUniforms.flatMap((uniform) => uniform.names.map((name) => [name, uniform] as const)),
);

/** What feeds a uniform of this name, if it can take this type. Otherwise the user does. */
export function suppliedUniform(name: string, type?: string): SuppliedUniform | undefined {
  const uniform = byName.get(name) ?? channelUniform(name);
  return type === undefined || uniform?.types.includes(type) ? uniform : undefined;
}

/** A macro named this and then a uniform's name says what feeds it, as twigl's `t` is `uTime`. */
export const aliasMacro = '_fr_as_';

export const supplyOf = (uniform: {
  name: string;
  alias?: string;
  type: string;
}): SuppliedUniform | undefined => suppliedUniform(uniform.alias ?? uniform.name, uniform.type);
