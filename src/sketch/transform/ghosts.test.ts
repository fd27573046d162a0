import * as v from 'valibot';
import { expect, test } from 'vitest';
import { buildMesh } from '../geometry/mesh.ts';
import { geometrySchema } from '../geometry/schema.ts';
import { ghostsOf, outlineOf, overviewOf, project } from './ghosts.ts';
import { identity } from './matrix.ts';
import { transformSchema } from './schema.ts';
import { evaluateStack } from './stack.ts';

const frame = { time: 0, width: 400, height: 200 };
const ghosts = (steps, inverse = false) =>
  ghostsOf(evaluateStack(v.parse(transformSchema, steps), frame), {
    frame,
    inverse,
    toScreen: identity(),
  });
const places = (list, point) =>
  list.map(({ path = [], toScreen }) => [path.join(), ...project(toScreen, point, point)[0]]);

test('there is a ghost before the steps and after each, seen through the projection', () => {
  const list = ghosts([
    { kind: 'scale', x: 3 },
    { kind: 'rotate', angle: 90, on: false },
    { kind: 'repeat', steps: [{ kind: 'translate', y: 2 }] },
    { kind: 'aspect' },
  ]);
  expect(places(list, [1, 1, 0])).toEqual([
    ['', 0.5, 1],
    ['0', 1.5, 1],
    ['2,0', 1.5, 3],
  ]);
});

test('in a fragment stage the ghosts go the other way, and a flat one is left out', () => {
  const steps = [
    { kind: 'translate', x: 1 },
    { kind: 'scale', x: 2, y: 4 },
    { kind: 'scale', x: 'uTime' },
  ];
  expect(places(ghosts(steps, true), [4, 4, 0])).toEqual([
    ['', 4, 4],
    ['0', 3, 4],
    ['1', 1, 1],
  ]);
});

test('a line is cut where it passes behind the eye', () => {
  const [{ toScreen }] = ghosts([{ kind: 'perspective', fov: 90 }]);
  const [seen, cut] = project(toScreen, [0, 1, -2], [0, 1, 2]);
  expect(seen).toEqual([0, expect.closeTo(0.5)]);
  expect(cut[1]).toBeGreaterThan(100);
  expect(project(toScreen, [0, 1, 1], [0, 1, 2])).toBeUndefined();
});

test.each(['quad', 'triangle', 'f', 'plane', 'cube', 'sphere', 'torus'])(
  'the outline of the %s runs through vertices of its mesh',
  (shape) => {
    const geometry = v.parse(geometrySchema, { shape, detail: shape === 'sphere' ? 48 : 96 });
    const { data } = buildMesh(geometry, 0).mesh.attribute('position');
    const isVertex = ([x, y, z]) =>
      data.some(
        (first, at) =>
          at % 3 === 0 && Math.hypot(first - x, data[at + 1] - y, data[at + 2] - z) < 1e-4,
      );
    const corners = outlineOf(geometry, 0).flat();
    expect(corners.length).toBeGreaterThan(3);
    expect(corners.filter((corner) => !isVertex(corner))).toEqual([]);
  },
);

test('the outline of a table has its whole primitives, at the time', () => {
  const rows = [[[0, 0]], [['uTime', 0]], [[0, 1]], [[5, 5]]];
  const outline = (primitive) => {
    const table = { shape: 'table', primitive, attributes: [{ name: 'spot', size: 2 }], rows };
    return outlineOf(v.parse(geometrySchema, table), 2).map((line) => line.join(' '));
  };
  expect(outline('triangles')).toEqual(['0,0,0 2,0,0 0,1,0 0,0,0']);
  expect(outline('lines')).toEqual(['0,0,0 2,0,0', '0,1,0 5,5,0']);
});

test('an overview holds the canvas and every ghost, once one is mostly off the canvas', () => {
  const box = (x, y, height = 150) => [
    [x, y],
    [x + 100, y + height],
  ];
  const overview = (...sets) => overviewOf(sets, [400, 200]);
  expect(overview(box(0, 0), box(-20, 60), box(10, 10, 0), [])).toBeUndefined();
  expect(overview(box(-50, -75), box(310, 0))).toEqual([-50, -75, 460, 275]);
  expect(overview(box(0, 900, 0))).toEqual([0, 0, 400, 900]);
});
