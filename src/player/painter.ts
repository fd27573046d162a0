import { type Stage, stages } from '../glsl/problem.ts';
import type { Plan } from '../plan/plan.ts';
import { gpuDone } from '../render/fence.ts';
import type { Batch, Budget, Renderer, Scene } from '../render/renderer.ts';
import type { Tile } from '../render/surface.ts';
import { Batches, primitivesIn } from './batches.ts';
import { atDriverLimit, type Hold, holds } from './hold.ts';

/** Operations of `Cost` in a millisecond: on two processor cores, on a modest GPU, on one pixel. */
const speeds = { software: 6e6, gpu: 150e6, lane: 1.2e6 };
/** A draw cannot be cancelled, so none may take longer than this even if every loop runs out. */
const worstDrawMs = 800;
/** A frame that usually takes longer than two of these is drawn in tiles, to let the page paint. */
const tileMs = 100;
/** What a fragment costs besides its shader, in operations. */
const fragmentOverhead = 30;
/** Geometry is drawn in batches if it has this many times the primitives that are safe to draw. */
const crowding = 4;
const firstBudget = 128;
/** The rounds after which a loop is held: fewer if they are heavy, but never under the least. */
const rounds = { most: 1_000_000, least: 65_536 };
const longestVertexMs = 5000;

export type Outcome =
  | { kind: 'drawn'; ms: number | undefined }
  | { kind: 'cancelled' }
  /** The frame was given up; `ms` is what it would have taken. */
  | { kind: 'slow'; ms: number }
  | { kind: 'held'; hold: Hold };

export interface Job {
  scene: Scene;
  plan: Plan;
  /** Multiplies every limit. It is above 1 after "Run anyway". */
  allowance: number;
  /** Frames are quick and another pass follows, so one wait at the end will do for both. */
  hurried: boolean;
  /** The longest frame worth finishing. */
  patienceMs: number;
  /** Called between tiles with the share that is done; false cancels the frame. */
  proceed(done: number): boolean;
}

/** Draws the frames of one program, in pieces short enough that the page never freezes. */
export class Painter {
  readonly #renderer: Renderer;
  readonly #speed: number;
  readonly #budget: Budget = { vertex: firstBudget, fragment: firstBudget };
  readonly #batches = new Batches(tileMs);
  /** The driver generates code during the first draw, which so says nothing of later ones. */
  #warm = false;
  #msPerPixel?: number;
  /** Once set it stays, since a change of target would make the driver generate code again. */
  #tiled = false;

  constructor(renderer: Renderer) {
    this.#renderer = renderer;
    this.#speed = renderer.software ? speeds.software : speeds.gpu;
  }

  get warm(): boolean {
    return this.#warm;
  }

  async paint(job: Job): Promise<Outcome> {
    const { scene, plan } = job;
    // Tiles divide the pixels, but every one of them runs all the vertices.
    const vertexMs = (verticesOf(scene) * plan.shaders.vertex.cost.operations) / this.#speed;
    if (vertexMs > longestVertexMs * job.allowance)
      return { kind: 'held', hold: holds.slow(vertexMs) };
    const pixels = scene.inputs.width * scene.inputs.height;
    this.#tiled ||=
      plan.guarded ||
      this.#tilePixels(job) * (this.#warm ? 2 : 1) < pixels ||
      this.#isCrowded(job, pixels);
    if (this.#tiled) return this.#paintTiles(job);

    const started = performance.now();
    this.#renderer.draw(scene);
    if (job.hurried && this.#warm) return { kind: 'drawn', ms: 0 };
    await gpuDone(this.#renderer.gl, (this.#msPerPixel ?? 0) * pixels);
    const ms = this.#warm ? performance.now() - started : undefined;
    this.#warm = true;
    this.#msPerPixel = ms && ms / pixels;
    return { kind: 'drawn', ms };
  }

  /** A budget that one pixel gets by on. Undefined if it never ends. */
  async budgetAt(pixel: Tile, job: Job): Promise<Budget | undefined> {
    for (const stage of stages) {
      if (job.plan[stage].loops.length > 0 && (await this.#fit(stage, pixel, job)))
        return undefined;
    }
    return this.#budget;
  }

  async #paintTiles(job: Job): Promise<Outcome> {
    const { scene, plan } = job;
    const { width, height } = scene.inputs;
    const renderer = this.#renderer;
    const vertexHold =
      plan.vertex.loops.length > 0 && (await this.#fit('vertex', [0, 0, 1, 1], job));
    if (vertexHold) return { kind: 'held', hold: vertexHold };

    const timed = { ms: 0, pixels: 0 };
    let [x, y] = [0, 0];
    while (y < height) {
      const tile = nextTile(x, y, width, height, this.#tilePixels(job));
      const started = performance.now();
      const wasWarm = this.#warm;
      const batched = this.#isCrowded(job, tile[2] * tile[3]);
      if (batched) {
        const givenUp = await this.#paintBatches(job, tile);
        if (givenUp) return givenUp;
      } else {
        renderer.drawTile(scene, tile, this.#budget);
      }
      let mark;
      const usualMs = batched ? 0 : (this.#msPerPixel ?? 0) * tile[2] * tile[3];
      if (plan.fragment.loops.length > 0) mark = await renderer.findMark(scene, tile, usualMs);
      else if (!batched) await gpuDone(renderer.gl, usualMs);
      this.#warm = true;

      if (mark) {
        // The tile is drawn again, perhaps smaller, with a budget that suits the marked pixel.
        const hold =
          this.#raise('fragment', mark.loop, job) ??
          (await this.#fit('fragment', [mark.x, mark.y, 1, 1], job));
        if (hold) return { kind: 'held', hold };
      } else {
        [x, y] = x + tile[2] < width ? [x + tile[2], y] : [0, y + tile[3]];
        if (wasWarm) {
          timed.ms += performance.now() - started;
          timed.pixels += tile[2] * tile[3];
          this.#msPerPixel = timed.ms / timed.pixels;
        }
      }
      if (y >= height) break;
      if (!job.proceed(y / height)) return { kind: 'cancelled' };
      const ms = (timed.ms / timed.pixels) * width * height;
      if (timed.ms > 2 * tileMs && ms > job.patienceMs) return { kind: 'slow', ms };
    }
    renderer.present(scene);
    return {
      kind: 'drawn',
      ms: timed.pixels ? (timed.ms / timed.pixels) * width * height : undefined,
    };
  }

  /** Draws one tile, and says why if the frame was given up. */
  async #paintBatches(job: Job, tile: Tile): Promise<Outcome | undefined> {
    const { scene } = job;
    const { width, height } = scene.inputs;
    const pixels = tile[2] * tile[3];
    const share = pixels / (width * height);
    const draw = async (batch: Batch): Promise<boolean> => {
      const wasWarm = this.#warm;
      this.#renderer.drawTile(scene, tile, this.#budget, batch);
      await gpuDone(this.#renderer.gl);
      this.#warm = true;
      return wasWarm;
    };
    const safe = this.#safeFragments(job) / pixels;
    for await (const { done, wholeMs } of this.#batches.run(scene, safe, draw)) {
      if (!job.proceed(tile[1] / height + done * share)) return { kind: 'cancelled' };
      const ms = (wholeMs ?? 0) / share;
      if (ms > job.patienceMs) return { kind: 'slow', ms };
    }
    return undefined;
  }

  /** Raises a stage's budget until one pixel, or every vertex, gets by on it. */
  async #fit(stage: Stage, pixel: Tile, job: Job): Promise<Hold | undefined> {
    for (;;) {
      const mark = await this.#renderer.tryBudget(job.scene, pixel, this.#budget, stage);
      if (!mark) return undefined;
      const hold = this.#raise(stage, mark.loop, job);
      if (hold) return hold;
    }
  }

  /** Doubles a spent budget, or holds the sketch if it is at its limit. */
  #raise(stage: Stage, loop: number, { scene, plan, allowance }: Job): Hold | undefined {
    const { perRound } = plan.shaders[stage].cost;
    const speed =
      stage === 'vertex' ? Math.min(speeds.lane, this.#speed / verticesOf(scene)) : speeds.lane;
    // The doublings together take twice as long as the last one.
    const affordable = (speed * worstDrawMs) / perRound / 2;
    const least = speed < speeds.lane ? firstBudget : rounds.least;
    const usual = Math.min(Math.max(affordable, least), rounds.most);
    const { loopLimit } = this.#renderer;
    const limit = Math.floor(Math.min(usual * allowance, loopLimit, 2 ** 30));
    if (this.#budget[stage] < limit) {
      this.#budget[stage] = Math.min(this.#budget[stage] * 2, limit);
      return undefined;
    }
    this.#budget[stage] = firstBudget;
    const hold = holds.runaway(stage, plan[stage].loops[loop], limit);
    return limit === loopLimit ? atDriverLimit(hold) : hold;
  }

  /** How many runs of the fragment stage one draw can afford. */
  #safeFragments({ plan }: Job): number {
    const { operations, perRound } = plan.shaders.fragment.cost;
    const worst = fragmentOverhead + operations + perRound * this.#budget.fragment;
    return (this.#speed * worstDrawMs) / worst;
  }

  /** Whether the geometry could freeze the page by covering these pixels many times over. */
  #isCrowded(job: Job, pixels: number): boolean {
    return primitivesIn(job.scene) > crowding * Math.max(this.#safeFragments(job) / pixels, 1);
  }

  #tilePixels(job: Job): number {
    const safe = this.#safeFragments(job) / Math.max(job.scene.copies.length, 1);
    // On a small tile the time is mostly waiting, which is no reason to make the next smaller.
    return Math.min(safe, Math.max(tileMs / (this.#msPerPixel ?? 0), safe / 16));
  }
}

const verticesOf = ({ mesh, copies }: Scene): number => mesh.count * copies.length;

/** Bands of whole rows while they are small enough. Even sizes keep derivatives' 2×2 blocks whole. */
function nextTile(x: number, y: number, width: number, height: number, pixels: number): Tile {
  const even = (length: number): number => Math.max(2, Math.floor(length / 2) * 2);
  const rows = x === 0 && pixels >= 2 * width ? even(pixels / width) : 2;
  return [
    x,
    y,
    Math.min(rows > 2 ? width : even(pixels / 2), width - x),
    Math.min(rows, height - y),
  ];
}
