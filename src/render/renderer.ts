import type { Stage } from '../glsl/problem.ts';
import type { Binding, Inputs } from '../plan/bindings.ts';
import { guardModes, guardUniforms } from '../plan/guards.ts';
import type { Drawing } from '../sketch/drawing.ts';
import { corners, type Mesh, primitivesOf } from '../sketch/geometry/mesh.ts';
import type { PassName } from '../sketch/sources.ts';
import type { Matrices } from '../sketch/transform/stack.ts';
import { type Buffer, Buffers } from './buffers.ts';
import { capabilitiesOf } from './context.ts';
import { measureLoopLimit } from './loop-limit.ts';
import { type Mark, Marks } from './marks.ts';
import { Programs, type Program } from './programs.ts';
import { type Feed, Samplers } from './samplers.ts';
import { Surface, type Tile } from './surface.ts';
import type { Uniform } from './uniforms.ts';
import { Vertices } from './vertices.ts';

/** All that one pass draws in one frame. */
export interface Scene {
  program: Program;
  bindings: Binding<Uniform>[];
  inputs: Inputs;
  copies: Matrices[];
  mesh: Mesh;
  drawing: Drawing;
  feeds: Feed[];
  guarded: boolean;
  /** Where the result is kept, if it is. */
  buffer?: Buffer;
  pass: PassName;
  /** Whether it goes to the canvas. */
  shown: boolean;
  /** A discarded pixel keeps its value from the previous frame. */
  keepsDiscarded?: boolean;
}

/** The loop rounds that one run of each stage may take. */
export type Budget = Record<Stage, number>;

/** A run of a scene's points, lines or triangles, counted on through all of its copies. */
export type Batch = [from: number, to: number];

/** Owns every GPU resource of one context. A restored context gets a new renderer. */
export class Renderer {
  readonly gl: WebGL2RenderingContext;
  readonly programs: Programs;
  /** True when the processor stands in for a GPU. */
  readonly software: boolean;
  readonly buffers: Buffers;
  readonly samplers: Samplers;
  readonly drawsFloats: boolean;
  readonly longestSide: number;
  /** Set while the passes are being timed. */
  timer?: (pass: PassName, draw: () => void) => void;
  /** The quad of the buffers, and the sketch's own geometry. */
  readonly #vertices: Record<'quad' | 'geometry', Vertices>;
  readonly #marks: Marks;
  /** Where a frame is drawn, tile by tile, until it is known to be whole and right. */
  #offscreen?: Surface;
  #thumbnail?: Surface;
  #loopLimit?: number;

  constructor(gl: WebGL2RenderingContext) {
    const capabilities = capabilitiesOf(gl);
    const { device, drawsFloats, filtersFloats, longestSide } = capabilities;
    this.gl = gl;
    this.programs = new Programs(gl, capabilities);
    this.buffers = new Buffers(gl);
    this.samplers = new Samplers(gl, filtersFloats);
    this.drawsFloats = drawsFloats;
    this.longestSide = longestSide;
    this.#vertices = { quad: new Vertices(gl), geometry: new Vertices(gl) };
    this.#marks = new Marks(gl);
    this.software = /swiftshader|llvmpipe|softpipe|basic render/i.test(device);
    if (!/llvmpipe/i.test(device)) this.#loopLimit = Infinity;
  }

  /** Past this many rounds the driver ends a loop itself, so no guard would see it run on. */
  get loopLimit(): number {
    return (this.#loopLimit ??= measureLoopLimit(this.gl));
  }

  /** Draws a whole pass that has no guards, and shows it. */
  draw(scene: Scene): void {
    if (scene.buffer) this.#useSurface(scene);
    else this.useCanvas(scene.inputs);
    this.#paint(scene);
    if (scene.buffer) this.present(scene);
  }

  /** Draws part of a pass out of sight. `present` shows it. */
  drawTile(scene: Scene, tile: Tile, budget: Budget, batch?: Batch): void {
    const { floats } = this.#useSurface(scene, tile);
    const { draw, blend, sheer, data } = guardModes;
    // A clear fragment still counts where its depth or its alpha is kept.
    const blending = scene.drawing.depthTest || scene.buffer ? blend : sheer;
    this.#guard(scene, budget, floats ? data : scene.drawing.blend === 'off' ? draw : blending);
    this.#paint(scene, batch);
  }

  /** Waits for the tile just drawn, and gives a pixel of it that spent its budget. */
  findMark(scene: Scene, tile: Tile, usualMs: number): Promise<Mark | undefined> {
    return this.#marks.find(this.#surfaceOf(scene), tile, scene.drawing.blend !== 'off', usualMs);
  }

  /** Tries whether any vertex, or any fragment on one pixel, spends its budget. */
  tryBudget(scene: Scene, pixel: Tile, budget: Budget, stage: Stage): Promise<Mark | undefined> {
    const surface = this.#useSurface(scene, pixel);
    if (stage === 'vertex') this.gl.viewport(...pixel);
    this.#guard(scene, budget, guardModes[stage]);
    const drawing: Drawing = { ...scene.drawing, blend: 'off', depthTest: false };
    this.#paint({ ...scene, drawing }, undefined, stage === 'vertex' ? 'points' : undefined);
    return this.#marks.read(surface, pixel);
  }

  present(scene: Scene): void {
    const drawn = this.#surfaceOf(scene);
    const whole = scene.buffer?.current ?? drawn;
    if (whole !== drawn) {
      whole.bind();
      drawn.copy();
    }
    if (!scene.shown) return;
    this.useCanvas(scene.inputs);
    whole.copy();
  }

  /** A small copy of what a pass drew last, bottom row first. */
  async thumbnail(pass: PassName, width: number, height: number): Promise<ImageData> {
    const { gl } = this;
    const small = (this.#thumbnail = Surface.fit(this.#thumbnail, gl, width, height, false));
    small.bind();
    if (pass === 'fragment') {
      const canvas: Tile = [0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight];
      gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
      gl.blitFramebuffer(...canvas, ...small.whole, gl.COLOR_BUFFER_BIT, gl.LINEAR);
    } else {
      this.buffers.get(pass)?.current.copy(small.whole);
    }
    return new ImageData((await small.read()) as ImageDataArray, width, height);
  }

  /** In bytes, a guard's mark takes over alpha. So a frame that is read again goes through floats. */
  #surfaceOf({ buffer, guarded, drawing, inputs }: Scene): Surface {
    const floats = Boolean(buffer) && guarded && drawing.blend === 'off' && this.drawsFloats;
    if (buffer && (buffer.current.floats || !floats)) return buffer.current;
    this.#offscreen = Surface.fit(this.#offscreen, this.gl, inputs.width, inputs.height, floats);
    return this.#offscreen;
  }

  #useSurface(scene: Scene, tile?: Tile): Surface {
    const surface = this.#surfaceOf(scene);
    surface.bind(tile, scene.drawing.depthTest);
    return surface;
  }

  /** Resizing clears the canvas, so it waits until there is something to show. */
  useCanvas({ width, height }: Inputs): void {
    const { gl } = this;
    if (gl.canvas.width !== width) gl.canvas.width = width;
    if (gl.canvas.height !== height) gl.canvas.height = height;
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.disable(gl.SCISSOR_TEST);
    gl.viewport(0, 0, width, height);
  }

  #guard({ program }: Scene, budget: Budget, mode: number): void {
    const settings = [budget.vertex, budget.fragment, mode];
    this.gl.useProgram(program.handle);
    program.uniforms.find(({ name }) => name === guardUniforms)?.set(settings);
  }

  #paint(scene: Scene, [from, to]: Batch = [0, Infinity], primitive = scene.mesh.primitive): void {
    const { program, bindings, inputs, copies, mesh, drawing } = scene;
    this.#apply(drawing);
    if (from === 0) this.#clear(scene);
    this.gl.useProgram(program.handle);
    for (const feed of scene.feeds) this.samplers.bind(feed);
    const vertices = this.#vertices[scene.pass === 'fragment' ? 'geometry' : 'quad'];
    vertices.bind(mesh, program);
    const each = primitivesOf(mesh);
    const vertexAt = (place: number, copy: number): number =>
      Math.min(Math.max(place - copy * each, 0), each) * corners[mesh.primitive];
    let fed = false;
    for (const [copy, matrices] of copies.entries()) {
      const [first, end] = [vertexAt(from, copy), vertexAt(to, copy)];
      if (first === end) continue;
      for (const { uniform, perCopy, read } of bindings) {
        if (!fed || perCopy) uniform.set(read(inputs, matrices));
      }
      fed = true;
      const draw = (): void => vertices.draw(primitive, first, end - first);
      if (this.timer) this.timer(scene.pass, draw);
      else draw();
    }
  }

  #clear({ drawing: { clear, depthTest }, keepsDiscarded, buffer }: Scene): void {
    const { gl } = this;
    const [red, green, blue] = clear;
    gl.clearColor(red, green, blue, 1);
    gl.clear(gl.COLOR_BUFFER_BIT | (depthTest ? gl.DEPTH_BUFFER_BIT : 0));
    if (keepsDiscarded) buffer?.previous.copy();
  }

  #apply({ blend, depthTest, cull }: Drawing): void {
    const { gl } = this;
    const toggle = (flag: GLenum, on: boolean): void => (on ? gl.enable(flag) : gl.disable(flag));
    toggle(gl.DEPTH_TEST, depthTest);
    toggle(gl.CULL_FACE, cull !== 'none');
    gl.cullFace(cull === 'front' ? gl.FRONT : gl.BACK);
    toggle(gl.BLEND, blend !== 'off');
    gl.blendFunc(gl.SRC_ALPHA, blend === 'additive' ? gl.ONE : gl.ONE_MINUS_SRC_ALPHA);
    // The canvas is opaque, so stored alpha is free to mark a spent budget with 0.
    gl.blendEquationSeparate(gl.FUNC_ADD, gl.MIN);
  }
}
