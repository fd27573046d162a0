import { mat4, vec4 } from 'gl-matrix';
import { buildMesh } from '../geometry/mesh.ts';
import type { Geometry } from '../geometry/schema.ts';
import type { Path } from './edit.ts';
import type { Point, View } from './handles.ts';
import { identity, type Matrix, multiply } from './matrix.ts';
import type { Stack } from './stack.ts';
import { behaviours } from './steps.ts';
import { traceStack } from './trace.ts';

type Vertex = [x: number, y: number, z: number];
/** Lines through vertices, one after another. */
export type Outline = Vertex[][];

const loop = (...corners: Point[]): Vertex[] =>
  [...corners, corners[0]!].map(([x, y]) => [x, y, 0]);
const square = loop([-1, -1], [1, -1], [1, 1], [-1, 1]);
const circle = (radius: number): Vertex[] =>
  Array.from({ length: 49 }, (_, at) => [
    radius * Math.cos((at * Math.PI) / 24),
    radius * Math.sin((at * Math.PI) / 24),
    0,
  ]);
const level = (line: Vertex[], y = 0): Vertex[] => line.map(([x, z]) => [x, y, z]);

const outlines: Record<Exclude<Geometry['shape'], 'table'>, Outline> = {
  quad: [square],
  plane: [square],
  triangle: [loop([-0.5, -0.5], [0.5, -0.5], [0, 0.5])],
  // prettier-ignore
  f: [loop([0, 0], [100, 0], [100, 30], [30, 30], [30, 60], [67, 60], [67, 90], [30, 90], [30, 150], [0, 150])],
  cube: [
    level(square, -1),
    level(square, 1),
    ...square.slice(1).map(([x, z]) => [-1, 1].map((y): Vertex => [x, y, z])),
  ],
  sphere: [circle(1), level(circle(1)), circle(1).map(([z, y]) => [0, y, z])],
  torus: [level(circle(1)), level(circle(0.4)), level(circle(0.7), 0.3), level(circle(0.7), -0.3)],
  none: [],
};

/** What stands for a pattern that fills the plane: one cell of it. */
export const unitCell: Outline = [loop([0, 0], [1, 0], [1, 1], [0, 1])];

/** Enough lines to know a shape by. */
export function outlineOf(geometry: Geometry, time: number): Outline {
  if (geometry.shape !== 'table') return outlines[geometry.shape];
  const { mesh } = buildMesh(geometry, time);
  const place = mesh.attribute('position') ?? mesh.attribute(geometry.attributes[0]?.name ?? '');
  if (!place) return [];
  const vertex = (row: number): Vertex => {
    const [x = 0, y = 0, z = 0] = place.data.subarray(row * place.size, (row + 1) * place.size);
    return [x, y, z];
  };
  const corners = { triangles: [0, 1, 2, 0], lines: [0, 1], points: [0, 0] }[mesh.primitive];
  const each = new Set(corners).size;
  return Array.from({ length: Math.floor(mesh.count / each) }, (_, at) =>
    corners.map((corner) => vertex(at * each + corner)),
  );
}

/** The shape part of the way through the stack. The first has had no step yet. */
export interface Ghost {
  path?: Path;
  toScreen: Matrix;
}

/** The shape before any step and after each one, all seen through the camera and projection. */
export function ghostsOf(stack: Stack, view: View): Ghost[] {
  const kinds = stack.factors
    .flatMap((factor) => ('count' in factor ? factor.factors : factor))
    .map(({ step }) => step.kind);
  const traced = traceStack(stack);
  const shaping = kinds.findLastIndex((kind) => behaviours[kind].role === 'model') + 1;
  if (view.inverse) {
    return [{ path: undefined, product: identity() }, ...traced].flatMap(({ path, product }) => {
      const inverse = mat4.invert(identity(), product);
      return inverse ? [{ path, toScreen: multiply(view.toScreen, inverse) }] : [];
    });
  }
  const camera = traced.slice(shaping).reduce((all, { own }) => multiply(own, all), identity());
  const lens = multiply(view.toScreen, camera);
  return [{ path: undefined, product: identity() }, ...traced.slice(0, shaping)].map(
    ({ path, product }) => ({ path, toScreen: multiply(lens, product) }),
  );
}

/** Lines are cut where they pass behind the eye. */
const nearestW = 1e-3;

/** A line's ends on the screen, if any of it is in front of the eye. */
export function project(toScreen: Matrix, from: Vertex, to: Vertex): [Point, Point] | undefined {
  const [a, b] = [from, to].map((end) => vec4.transformMat4([0, 0, 0, 0], [...end, 1], toScreen));
  const place = (end: vec4, other: vec4): Point => {
    const cut = end[3] < nearestW ? (nearestW - end[3]) / (other[3] - end[3]) : 0;
    const [x, y, , w] = vec4.lerp([0, 0, 0, 0], end, other, cut) as number[];
    return [x! / w!, y! / w!];
  };
  if (a![3] < nearestW && b![3] < nearestW) return undefined;
  const ends: [Point, Point] = [place(a!, b!), place(b!, a!)];
  return ends.flat().every(Number.isFinite) ? ends : undefined;
}

/**
 * A box, as a corner and a size, around the canvas and some sets of points. Undefined if most of
 * each set is on the canvas anyway.
 */
export function overviewOf(sets: Point[][], canvas: Point): number[] | undefined {
  const spans = sets
    .filter((points) => points.length > 0)
    .map((points) =>
      canvas.map((side, axis) => {
        const parts = points.map((point) => point[axis]!);
        const [from, to] = [Math.min(...parts), Math.max(...parts)];
        // One pixel more gives a level line a height.
        const seen = Math.max(Math.min(to, side) - Math.max(from, 0) + 1, 0) / (to - from + 1);
        return { from, to, seen };
      }),
    );
  if (spans.every(([x, y]) => x!.seen * y!.seen >= 0.5)) return undefined;
  const corner = canvas.map((_, axis) => Math.min(0, ...spans.map((span) => span[axis]!.from)));
  const size = canvas.map(
    (side, axis) => Math.max(side, ...spans.map((span) => span[axis]!.to)) - corner[axis]!,
  );
  return [...corner, ...size];
}
