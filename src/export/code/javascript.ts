import type { Supply } from '../../dialects/supplied.ts';
import type { Inputs } from '../../plan/bindings.ts';
import { unlifted } from '../../plan/lift.ts';
import { type Attribute, buildMesh, type Mesh } from '../../sketch/geometry/mesh.ts';
import type { Sketch } from '../../sketch/sketch.ts';
import { numberText, type PlainProgram, type PlainUniform } from './program.ts';

/** What the JavaScript targets share. Both keep these variables, and a `mouse`, for each frame. */
const supplies: Partial<Record<Supply, string[]>> = {
  resolution: ['width', 'height', '1'],
  surfaceSize: ['width / height', '1'],
  texelSize: ['1 / width', '1 / height'],
  time: ['time'],
  delta: ['delta'],
  frame: ['frame'],
  frameRate: ['1 / delta'],
  mouse: ['mouse.x', 'mouse.y', 'mouse.down ? 1 : 0', '0'],
  unitMouse: ['mouse.x / width', 'mouse.y / height'],
  date: [
    'now.getFullYear()',
    'now.getMonth()',
    'now.getDate()',
    '(now - new Date(now).setHours(0, 0, 0, 0)) / 1000',
  ],
};

export function arrayText(numbers: Iterable<number>): string {
  const texts = Array.from(numbers, numberText);
  if (texts.length <= 18) return `[${texts.join(', ')}]`;
  const lines = Array.from({ length: Math.ceil(texts.length / 12) }, (_, line) =>
    texts.slice(line * 12, line * 12 + 12).join(', '),
  );
  return `[\n${lines.map((line) => `  ${line},\n`).join('')}]`;
}

/** An array expression. One that differs between copies reads the variable `copy`. */
export function valueText({ supply, shape, values }: PlainUniform): string {
  if (supply === 'dragMouse') return `mouse.drag.slice(0, ${shape.rows})`;
  const parts = supply && supplies[supply];
  if (parts) return `[${parts.slice(0, shape.rows).join(', ')}]`;
  if (values.length === 1) return arrayText(values[0]!);
  return `[\n${values.map((value) => `  ${arrayText(value)},\n`).join('')}][copy]`;
}

const reads = ({ uniforms }: PlainProgram, ...wanted: Supply[]): boolean =>
  uniforms.some(({ supply }) => supply && wanted.includes(supply));

/** Follows the pointer over the element that the expression `canvas` gives, if the shader reads it. */
export function mouseText(
  programs: PlainProgram[],
  canvas: string,
): { declared: string; followed: string[] } {
  if (!programs.some((program) => reads(program, 'mouse', 'unitMouse', 'dragMouse')))
    return { declared: '', followed: [] };
  const followed = `for (const type of ['pointerdown', 'pointermove', 'pointerup']) {
  ${canvas}.addEventListener(type, ({ target, offsetX, offsetY, buttons }) => {
    mouse.x = (offsetX / target.clientWidth) * target.width;
    mouse.y = (1 - offsetY / target.clientHeight) * target.height;
    mouse.down = buttons === 1;
    const [, , x, y] = type === 'pointerdown' ? [0, 0, mouse.x, mouse.y] : mouse.drag.map(Math.abs);
    mouse.drag = mouse.down ? [mouse.x, mouse.y, x, -y] : [...mouse.drag.slice(0, 2), -x, -y];
  });
}`;
  return {
    declared: 'const mouse = { x: 0, y: 0, down: false, drag: [0, 0, 0, 0] };\n',
    followed: followed.split('\n'),
  };
}

/** The statements of a frame: the uniforms, then the draw, once for each copy. */
export function frameLines(program: PlainProgram, setters: string[], draw: string): string[] {
  const date = reads(program, 'date') ? ['const now = new Date();'] : [];
  const body = [...setters, draw].flatMap((statement) => statement.split('\n'));
  if (program.copies === 1) return [...date, ...body];
  return [...date, `for (let copy = 0; copy < ${program.copies}; copy++) {`, indented(body), '}'];
}

export const indented = (lines: string[]): string =>
  lines
    .flatMap((line) => line.split('\n'))
    .map((line) => line && `  ${line}`)
    .join('\n');

/** The geometry, and those of its attributes that the program reads. */
export function geometryOf(
  { geometry }: Sketch,
  program: PlainProgram,
  { time }: Inputs,
): { mesh: Mesh; attributes: (Attribute & { name: string; type: string })[] } {
  const { mesh } = buildMesh(geometry, time);
  const attributes = [...program.attributes].flatMap(([name, type]) => {
    const fed = mesh.attribute(unlifted(name));
    return fed ? [{ ...fed, name, type }] : [];
  });
  return { mesh, attributes };
}
