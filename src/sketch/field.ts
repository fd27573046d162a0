import { createLRU } from 'lru.min';
import { suppliedUniform } from '../dialects/supplied.ts';
import { compileExpression, type CompiledExpression } from '../glsl/expression.ts';
import { fail, ok, type Result } from './result.ts';

/** A number, or a GLSL expression of time such as `30.0 * uTime`. */
export type Field = number | string;

/** A field that cannot be used, and where the user will find it. */
export interface Fault {
  /** A step's place in the stack, then in its group; or a table's row, then its attribute. */
  path: number[];
  /** The step's property. Absent when the step as a whole is at fault. */
  field?: string;
  /** The component, when the property or cell is a list. */
  index?: number;
  message: string;
}

/** Whether a number survives the trip to the GPU, where it has 32 bits. */
export function fitsFloat(value: number): boolean {
  return Number.isFinite(Math.fround(value));
}

export function evaluateField(field: Field, time: number): Result<number> {
  let value = field;
  if (typeof value === 'string') {
    const { expression } = compiled(value);
    if ('message' in expression) return fail(expression.message);
    value = expression.evaluate(Object.fromEntries(timeNames.map((name) => [name, time])));
  }
  if (fitsFloat(value)) return ok(value);
  return fail(
    Number.isNaN(value) ? 'This gives no number (NaN).' : 'This is too large for a float.',
  );
}

/** Whether a field depends on time. One that cannot be read does not. */
export function fieldMoves(field: Field): boolean {
  return typeof field === 'string' && compiled(field).moves;
}

interface Compiled {
  expression: CompiledExpression | { message: string };
  moves: boolean;
}

const timeNames = suppliedUniform('uTime')!.names;
/** Fields are evaluated on every frame. This holds all that the limits let one sketch have. */
const cache = createLRU<string, Compiled>({ max: 4096 });

function compiled(text: string): Compiled {
  let entry = cache.get(text);
  if (!entry) {
    const constant = compileExpression(text, []);
    const expression = 'message' in constant ? compileExpression(text, timeNames) : constant;
    entry = { expression, moves: expression !== constant && 'evaluate' in expression };
    cache.set(text, entry);
  }
  return entry;
}
