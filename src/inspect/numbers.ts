import type { Shape } from '../sketch/uniforms/shape.ts';
import type { Reading } from './field.ts';

/** The fewest digits that still name this 32-bit float, and no other. */
export function exactFloat(value: number): string {
  if (!Number.isFinite(value)) return String(value);
  let digits = 1;
  while (digits < 9 && Math.fround(Number(value.toPrecision(digits))) !== value) digits++;
  return String(Number(value.toPrecision(digits)));
}

/** Four digits, without a long tail of zeros. */
export function briefFloat(value: number): string {
  const rounded = Number(value.toPrecision(4));
  return Math.abs(rounded) >= 1e7 ? rounded.toExponential() : String(rounded);
}

/** A value as a list of numbers, with a matrix's columns apart. */
export function valueText(reading: Reading, { scalar, rows }: Shape, float = exactFloat): string {
  if (!reading) return 'not reached';
  const texts = reading.map((value) =>
    scalar === 'bool' ? String(value !== 0) : scalar === 'float' ? float(value) : String(value),
  );
  return texts.map((text, at) => (at === 0 ? '' : at % rows === 0 ? ' | ' : ', ') + text).join('');
}
