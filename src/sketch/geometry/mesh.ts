import { evaluateField, fieldMoves, type Fault, type Field } from '../field.ts';
import { builtInAttribute, tableAttribute } from './attributes.ts';
import type { BuiltInShape, Geometry } from './schema.ts';
import { edges, shapes } from './shapes.ts';

export interface Attribute {
  size: number;
  data: Float32Array;
}

export interface Mesh {
  primitive: Geometry['primitive'];
  /** How many indices to draw, or how many vertices if there are no indices. */
  count: number;
  indices?: Uint32Array;
  attribute(name: string): Attribute | undefined;
}

export const corners: Record<Mesh['primitive'], number> = { points: 1, lines: 2, triangles: 3 };

export const primitivesOf = ({ count, primitive }: Mesh): number =>
  Math.floor(count / corners[primitive]);

export interface BuiltMesh {
  mesh: Mesh;
  /** While there are any, the cells at fault read as 0: keep drawing the last good mesh. */
  faults: Fault[];
}

export function buildMesh(geometry: Geometry, time: number): BuiltMesh {
  const { shape, primitive, count } = geometry;
  if (shape === 'table') return tableMesh(geometry, time);
  const mesh =
    shape === 'none'
      ? { primitive, count, attribute: () => undefined }
      : shapeMesh(shape, geometry);
  return { mesh, faults: [] };
}

/** Whether the geometry depends on time. */
export function geometryMoves(geometry: Geometry): boolean {
  return (
    geometry.shape === 'table' &&
    geometry.attributes.some((_, attribute) => tableCells(geometry, attribute).some(fieldMoves))
  );
}

/** The cells of one attribute, row after row, with those left out filled in as WebGL would. */
function tableCells({ attributes, rows }: Geometry, attribute: number): Field[] {
  const blank = [0, 0, 0, 1].slice(0, attributes[attribute]!.size);
  return rows.flatMap((row) => blank.map((cell, index) => row[attribute]?.[index] ?? cell));
}

export function shapeMesh(
  shape: BuiltInShape,
  { primitive, detail }: Pick<Geometry, 'primitive' | 'detail'>,
): Mesh {
  const surface = shapes[shape](detail);
  const indices =
    primitive === 'points'
      ? undefined
      : new Uint32Array(primitive === 'lines' ? edges(surface) : surface.triangles);
  return {
    primitive,
    count: indices?.length ?? surface.uv.length / 2,
    indices,
    attribute(name): Attribute | undefined {
      const attribute = builtInAttribute(name);
      if (!attribute) return undefined;
      const data = new Float32Array(surface[attribute.key]);
      // p5's quad runs from 0 to 1, and its shaders know it by this name.
      const unit = shape === 'quad' && name === 'aPosition';
      return { size: attribute.size, data: unit ? data.map((value) => Math.max(value, 0)) : data };
    },
  };
}

function tableMesh(geometry: Geometry, time: number): BuiltMesh {
  const faults: Fault[] = [];
  const attributes = geometry.attributes.map(({ size }, attribute) => ({
    size,
    data: Float32Array.from(tableCells(geometry, attribute), (cell, at) => {
      const result = evaluateField(cell, time);
      if (result.ok) return result.value;
      const path = [Math.floor(at / size), attribute];
      faults.push({ path, index: at % size, message: result.message });
      return 0;
    }),
  }));
  const mesh: Mesh = {
    primitive: geometry.primitive,
    count: geometry.rows.length,
    attribute: (name) => attributes[tableAttribute(geometry, name)],
  };
  return { mesh, faults };
}
