import type { DialectName } from '../dialects/names.ts';
import { p5Matrices } from '../dialects/p5.ts';
import { walk } from '../glsl/ast.ts';
import type { ParsedShader } from '../glsl/parse.ts';
import type { createSketch } from './sketch.ts';
import { globals } from './stages.ts';

type Scene = Pick<Parameters<typeof createSketch>[0], 'geometry' | 'transform' | 'drawing'>;
type Steps = NonNullable<Scene['transform']>;

/** p5's rectangle runs from 0 to 1, and its matrices spread it over the canvas, with y down. */
const p5Rectangle: Scene = {
  transform: [
    { kind: 'scale', x: 2, y: -2 },
    { kind: 'translate', x: -1, y: 1 },
  ],
};

const beforeCamera = (shape: 'sphere' | 'plane', ...steps: Steps): Scene => ({
  geometry: { shape, detail: 96 },
  drawing: { depthTest: true },
  transform: [...steps, { kind: 'lookAt', eye: [0, 0, 3] }, { kind: 'perspective', fov: 45 }],
});

/**
 * A geometry and a camera that show what a vertex stage does, judging by what it reads. Unless it
 * came `alone`, it was most likely written for the quad.
 */
export function sceneFor(vertex: ParsedShader, dialect: DialectName, alone: boolean): Scene {
  const read = new Set<string>();
  walk(vertex.declarations, (node) => void (node.kind === 'identifier' && read.add(node.name)));
  const reads = (...names: string[]): boolean => names.some((name) => read.has(name));
  const inputs = globals(vertex, 'in', 'attribute');
  const points = reads('gl_PointSize') && { primitive: 'points' as const };
  const curved = reads('aNormal', 'a_normal', 'normal');

  if (inputs.size === 0)
    return { geometry: { shape: 'none', ...(points && { ...points, count: 1000 }) } };
  if (dialect === 'p5' && reads(...p5Matrices.split('|')))
    return curved ? beforeCamera('sphere', { kind: 'scale', y: -1 }) : p5Rectangle;
  // A three.js pair, raw or not.
  if (reads('projectionMatrix') && reads('position')) {
    const scene = beforeCamera(curved || points ? 'sphere' : 'plane');
    return { ...scene, geometry: { ...scene.geometry, ...points } };
  }
  if (!alone || dialect === 'three') return {};
  if (curved) return { geometry: { shape: 'torus' } };
  if (inputs.has('aPosition')) return {};
  // Dividing by the resolution means that positions are in pixels.
  return {
    geometry: { shape: reads('u_resolution', 'uResolution', 'resolution') ? 'f' : 'triangle' },
  };
}
