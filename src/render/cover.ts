const coverAll = `#version 300 es
void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }`;

/** A fragment shader of our own, run over whatever is bound, with one texture to read. */
export class Cover {
  readonly #program: WebGLProgram;
  readonly #gl: WebGL2RenderingContext;

  constructor(gl: WebGL2RenderingContext, fragment: string) {
    this.#gl = gl;
    this.#program = gl.createProgram();
    const attach = (type: GLenum, text: string): void => {
      const shader = gl.createShader(type);
      if (!shader) return;
      gl.shaderSource(shader, text);
      gl.compileShader(shader);
      gl.attachShader(this.#program, shader);
      gl.deleteShader(shader);
    };
    attach(gl.VERTEX_SHADER, coverAll);
    attach(gl.FRAGMENT_SHADER, fragment);
    gl.linkProgram(this.#program);
  }

  /** Puts the program in use, so that the uniform can be set. */
  uniform(name: string): WebGLUniformLocation | null {
    this.#gl.useProgram(this.#program);
    return this.#gl.getUniformLocation(this.#program, name);
  }

  draw(texture: WebGLTexture | null): void {
    const gl = this.#gl;
    for (const flag of [gl.CULL_FACE, gl.BLEND, gl.DEPTH_TEST]) gl.disable(flag);
    gl.useProgram(this.#program);
    gl.bindVertexArray(null);
    gl.activeTexture(gl.TEXTURE0);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.bindSampler(0, null);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }
}
