import { snapped } from '../transform/field-text.ts';
import { radians } from '../transform/steps.ts';

/** A dial's value is the sine and the cosine of its angle. */
export const dialValue = (degrees: number): number[] =>
  [Math.sin, Math.cos].map((part) => snapped(part(radians(degrees)), 1e-7));

export const dialDegrees = ([sin, cos]: readonly number[]): number =>
  snapped(Math.atan2(sin!, cos!) / radians(1), 0.001);
