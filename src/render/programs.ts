import { createLRU } from 'lru.min';
import type { Stage } from '../glsl/problem.ts';
import { unlifted } from '../plan/lift.ts';
import type { CompilerOutput, StageOutput } from '../plan/log.ts';
import type { Capabilities } from './context.ts';
import { gpuDone, until } from './fence.ts';
import { activeUniforms, glslType, type Sampler, type Uniform } from './uniforms.ts';

/** Final GLSL. Two texts with one key differ only in comments and white space. */
export interface ProgramText extends Record<Stage, { text: string; key: string }> {
  /** The outputs of the vertex stage that transform feedback keeps. */
  captured?: string[];
}

export interface Attribute {
  name: string;
  type: string;
  location: number;
}

export interface Program {
  key: string;
  handle: WebGLProgram;
  uniforms: Uniform[];
  samplers: Sampler[];
  attributes: Attribute[];
}

export interface Compiled {
  /** Absent when the browser refused the text. */
  program?: Program;
  output: CompilerOutput;
}

interface Shader {
  handle: WebGLShader;
  text: string;
}

/** How far undo goes back before it costs a compile. */
const cacheSize = 32;
/** Characters. The page would be felt to stall if it waited for the compile of more. */
const longText = 50_000;

const keyOf = ({ vertex, fragment, captured }: ProgramText): string =>
  `${vertex.key}\0${fragment.key}${captured ?? ''}`;

/** Compiles and links, and does neither twice for one text. */
export class Programs {
  readonly filtersFloats: boolean;
  readonly #gl: WebGL2RenderingContext;
  readonly #parallel: KHR_parallel_shader_compile | null;
  readonly #shaders = createLRU<string, Shader>({
    max: cacheSize,
    onEviction: (_, { handle }) => this.#gl.deleteShader(handle),
  });
  readonly #programs = createLRU<string, Compiled>({
    max: cacheSize,
    onEviction: (_, { program }) => this.#gl.deleteProgram(program?.handle ?? null),
  });
  /** Refused texts are kept apart, so that half-typed code does not push out what works. */
  readonly #refused = createLRU<string, Compiled>({ max: cacheSize });

  constructor(gl: WebGL2RenderingContext, { filtersFloats, parallel }: Capabilities) {
    this.#gl = gl;
    this.filtersFloats = filtersFloats;
    this.#parallel = parallel;
  }

  cached(text: ProgramText): Compiled | undefined {
    const key = keyOf(text);
    return this.#programs.get(key) ?? this.#refused.get(key);
  }

  /** Makes a program the last to be dropped from the cache. */
  keep(program: Program): void {
    this.#programs.get(program.key);
  }

  /** Puts the result in the cache. False if the context was lost. */
  async compile(text: ProgramText): Promise<boolean> {
    const gl = this.#gl;
    const vertex = this.#shader('vertex', text);
    const fragment = this.#shader('fragment', text);
    if (!vertex || !fragment) return false;
    const handle = gl.createProgram();
    gl.attachShader(handle, vertex.handle);
    gl.attachShader(handle, fragment.handle);
    if (text.captured) gl.transformFeedbackVaryings(handle, text.captured, gl.INTERLEAVED_ATTRIBS);
    gl.linkProgram(handle);
    const parallel = this.#parallel;
    if (parallel) {
      await until(() => gl.getProgramParameter(handle, parallel.COMPLETION_STATUS_KHR) !== false);
    } else if (fragment.text.length > longText) {
      await gpuDone(gl);
    }

    const linked = Boolean(gl.getProgramParameter(handle, gl.LINK_STATUS));
    const output: CompilerOutput = {
      vertex: this.#output(vertex),
      fragment: this.#output(fragment),
      link: { ok: linked, log: linked ? '' : (gl.getProgramInfoLog(handle) ?? '') },
    };
    if (gl.isContextLost()) return false;
    const key = keyOf(text);
    if (!linked) {
      gl.deleteProgram(handle);
      this.#refused.set(key, { output });
      return true;
    }
    const uniforms = activeUniforms(gl, handle);
    const attributes = activeAttributes(gl, handle);
    this.#programs.set(key, { program: { key, handle, ...uniforms, attributes }, output });
    return true;
  }

  #shader(stage: Stage, { [stage]: { text, key } }: ProgramText): Shader | undefined {
    const gl = this.#gl;
    const known = this.#shaders.get(stage + key);
    if (known) return known;
    const handle = gl.createShader(stage === 'vertex' ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER);
    if (!handle) return undefined;
    gl.shaderSource(handle, text);
    gl.compileShader(handle);
    this.#shaders.set(stage + key, { handle, text });
    return { handle, text };
  }

  #output({ handle, text }: Shader): StageOutput {
    const gl = this.#gl;
    const ok = Boolean(gl.getShaderParameter(handle, gl.COMPILE_STATUS));
    return { ok, log: gl.getShaderInfoLog(handle) ?? '', text };
  }
}

function activeAttributes(gl: WebGL2RenderingContext, program: WebGLProgram): Attribute[] {
  const length: number = gl.getProgramParameter(program, gl.ACTIVE_ATTRIBUTES);
  return Array.from({ length }, (_, index) => gl.getActiveAttrib(program, index))
    .filter((active) => active !== null)
    .map(({ name, type }) => ({
      name: unlifted(name),
      type: glslType(gl, type)!,
      location: gl.getAttribLocation(program, name),
    }))
    .filter(({ location }) => location >= 0);
}
