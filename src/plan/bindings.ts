import { describedSampler, type Supply, supplyOf } from '../dialects/supplied.ts';
import { matrixAs, type MatrixType } from '../sketch/transform/matrix.ts';
import type { Matrices } from '../sketch/transform/stack.ts';
import type { DeclaredUniform } from '../sketch/uniforms/declared.ts';
import type { StoredUniform } from '../sketch/uniforms/schema.ts';
import { shapeOf } from '../sketch/uniforms/shape.ts';
import { uniformValue } from '../sketch/uniforms/value.ts';
import type { Live } from './plan.ts';

/** One scalar, vector or matrix that a linked program reads. */
export interface ActiveUniform {
  name: string;
  type: string;
}

/** Places are fractions of the canvas, with y up, so that they outlive a resize. */
export interface PointerState {
  at: [number, number];
  down: boolean;
  /** Where the pointer last was while down, and where that drag began. */
  dragged: [number, number];
  pressed: [number, number];
  justPressed: boolean;
}

/** What changes from frame to frame. */
export interface Inputs {
  width: number;
  height: number;
  pixelRatio: number;
  time: number;
  delta: number;
  frame: number;
  /** Milliseconds since 1970. */
  date: number;
  pointer: PointerState;
  /** What a sampler of the pass being drawn reads. */
  channel?(sampler: string): { size: number[]; time: number } | undefined;
}

export interface Binding<Uniform> {
  uniform: Uniform;
  /** What makes the value change, apart from an edit or a resize. */
  follows?: 'clock' | 'pointer' | 'stack';
  perCopy?: boolean;
  /** The sampler whose channel it describes. */
  sampler?: string;
  read(inputs: Inputs, matrices: Matrices): number[];
}

type Source = [follows: Binding<never>['follows'], read: (inputs: Inputs) => number[]];

const pixels = ([x, y]: number[], { width, height }: Inputs): number[] => [x! * width, y! * height];

/** A view only turns and moves, so its transpose turns back. */
const eyeOf = (view: Matrices['view']): number[] =>
  [0, 4, 8].map(
    (at) => -(view[at]! * view[12]! + view[at + 1]! * view[13]! + view[at + 2]! * view[14]!),
  );

/** Each gives as many numbers as its widest type takes. The other supplies are matrices. */
const sources: Record<
  Exclude<Supply, keyof Matrices | 'camera' | 'channelSize' | 'channelTime'>,
  Source
> = {
  resolution: [undefined, ({ width, height }) => [width, height, 1]],
  pixelRatio: [undefined, ({ pixelRatio }) => [pixelRatio]],
  surfaceSize: [undefined, ({ width, height }) => [width / height, 1]],
  texelSize: [undefined, ({ width, height }) => [1 / width, 1 / height]],
  sampleRate: [undefined, () => [44_100]],
  frameRate: ['clock', ({ delta }) => [1 / Math.max(delta, 0.001)]],
  time: ['clock', ({ time }) => [time]],
  delta: ['clock', ({ delta }) => [delta]],
  frame: ['clock', ({ frame }) => [frame]],
  date: [
    'clock',
    (inputs) => {
      const date = new Date(inputs.date);
      const seconds = (inputs.date - new Date(date).setHours(0, 0, 0, 0)) / 1000;
      return [date.getFullYear(), date.getMonth(), date.getDate(), seconds];
    },
  ],
  mouse: ['pointer', (inputs) => [...pixels(inputs.pointer.at, inputs), +inputs.pointer.down, 0]],
  unitMouse: ['pointer', ({ pointer }) => pointer.at],
  dragMouse: [
    'pointer',
    (inputs) => {
      const { dragged, pressed, down, justPressed } = inputs.pointer;
      const [x, y] = pixels(pressed, inputs);
      return [...pixels(dragged, inputs), down ? x! : -x!, justPressed ? y! : -y!];
    },
  ],
};

/** Decides, for each uniform, where its value comes from: the user, a live number, or the player. */
export function bind<Uniform extends ActiveUniform>(
  uniforms: Uniform[],
  declared: DeclaredUniform[],
  stored: StoredUniform[],
  live: Live = {},
): Binding<Uniform>[] {
  const numbers = new Map(
    Object.values(live)
      .flat()
      .map(({ uniform, value }) => [uniform, [value]]),
  );
  const declarations = new Map(declared.map((uniform) => [uniform.name, uniform]));

  return uniforms.flatMap((uniform): Binding<Uniform>[] => {
    const { name, type } = uniform;
    const byHand = stored.some((entry) => entry.name === name);
    const declaration = declarations.get(name);
    const supply = byHand ? undefined : supplyOf({ ...declaration, name, type })?.supply;
    if (!supply) {
      const value = declaration ? uniformValue(declaration, stored) : numbers.get(name);
      return value ? [{ uniform, read: () => value }] : [];
    }
    if (supply === 'channelSize' || supply === 'channelTime') {
      const sampler = describedSampler(name);
      const read = ({ channel }: Inputs): number[] => {
        const { size, time } = channel?.(sampler) ?? { size: [0, 0, 0], time: 0 };
        return supply === 'channelTime' ? [time] : [...size, 1].slice(0, shapeOf(type)!.rows);
      };
      return [{ uniform, sampler, read }];
    }
    if (supply in sources) {
      const [follows, read] = sources[supply as keyof typeof sources];
      const { rows } = shapeOf(type)!;
      return [{ uniform, follows, read: (inputs) => read(inputs).slice(0, rows) }];
    }
    const read = (_: Inputs, matrices: Matrices): number[] =>
      supply === 'camera'
        ? eyeOf(matrices.view)
        : matrixAs(type as MatrixType, matrices[supply as keyof Matrices], supply);
    return [{ uniform, follows: 'stack', perCopy: true, read }];
  });
}
