/** Null where the browser has no WebGL2. A second call gives the same context. */
export function createContext(canvas: HTMLCanvasElement): WebGL2RenderingContext | null {
  // Without this the browser never restores a lost context.
  canvas.addEventListener('webglcontextlost', (event) => event.preventDefault());
  return canvas.getContext('webgl2', {
    alpha: false,
    antialias: false,
    // A still picture is drawn once, and must still be there to be copied or saved.
    preserveDrawingBuffer: true,
  });
}

export interface Capabilities {
  /** The name of the GPU, or of the software that stands in for it. */
  device: string;
  /** Whether it can draw into 32-bit floats, as buffers need. */
  drawsFloats: boolean;
  /** Many Apple devices cannot. There the shader does it, as plan/float-filter.ts tells. */
  filtersFloats: boolean;
  parallel: KHR_parallel_shader_compile | null;
  /** The longest side that can be drawn in one piece. WebGL2 promises only 2,048 pixels. */
  longestSide: number;
}

/** Also turns on the extensions, as a restored context needs again. */
export function capabilitiesOf(gl: WebGL2RenderingContext): Capabilities {
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  return {
    device: String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER)),
    drawsFloats: gl.getExtension('EXT_color_buffer_float') !== null,
    filtersFloats: gl.getExtension('OES_texture_float_linear') !== null,
    parallel: gl.getExtension('KHR_parallel_shader_compile'),
    longestSide: Math.min(
      gl.getParameter(gl.MAX_TEXTURE_SIZE),
      gl.getParameter(gl.MAX_RENDERBUFFER_SIZE),
      // A lost context answers null.
      ...(gl.getParameter(gl.MAX_VIEWPORT_DIMS) ?? []),
    ),
  };
}
