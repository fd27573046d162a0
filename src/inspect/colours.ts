/** The colours of a probe. The shader and the legend both take them from here. */
export const ramps = {
  /** From the most negative value, through zero, to the most positive. */
  signed: ['#bfe9ff', '#2f7fe0', '#14161c', '#e0662f', '#ffe9a8'],
  /** From none to the most. */
  heat: ['#0b0b1e', '#4a1a78', '#b5367a', '#f8862e', '#fcf5b0'],
};

export const specials = {
  NaN: '#ff00ff',
  Infinity: '#00ff66',
  hatch: ['#3a3d46', '#6b707d'],
} as const;

/** What the colours stand for in one frame. */
export interface Legend {
  /** A `vector` maps each of its first three components to red, green and blue. */
  kind: keyof typeof ramps | 'vector';
  /** The values at the ends of the colours. */
  from: number;
  to: number;
  /** What at least one pixel is. */
  finite: boolean;
  /** Finite, but outside a range that was locked. */
  beyond: boolean;
  nan: boolean;
  infinite: boolean;
  unreached: boolean;
}

/** The next of 1, 2, 5, 10…, so that the colours hold still while the values move. */
export function roundedUp(value: number): number {
  if (!(value > 0)) return 1;
  const power = 10 ** Math.floor(Math.log10(value));
  return Number(
    ([1, 2, 5, 10].find((step) => step * power >= value * (1 - 1e-6))! * power).toPrecision(1),
  );
}

export type Range = [from: number, to: number];

export function scaleFor(kind: Legend['kind'], [least, most]: Range): Range {
  if (kind === 'heat') return [0, roundedUp(most)];
  if (kind === 'vector')
    return [least < 0 ? -roundedUp(-least) : 0, most > 0 ? roundedUp(most) : Number(least >= 0)];
  const reach = roundedUp(Math.max(-least, most));
  return [-reach, reach];
}

/** A range with one end moved. Undefined if it would hold nothing. */
export function withEnd(
  kind: Legend['kind'],
  range: Range,
  end: number,
  value: number,
): Range | undefined {
  // Dark must go on meaning zero.
  const [from, to] =
    kind === 'signed' ? [-Math.abs(value), Math.abs(value)] : range.with(end, value);
  return Math.fround(from!) < Math.fround(to!) ? [from!, to!] : undefined;
}
