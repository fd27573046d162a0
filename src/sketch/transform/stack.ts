import { evaluateField, fieldMoves, fitsFloat, type Fault, type Field } from '../field.ts';
import { maxCopies, tooManyCopies } from '../limits.ts';
import { identity, inverseTranspose, multiply, type Matrix } from './matrix.ts';
import type { Repeat, SimpleStep, Step } from './schema.ts';
import { behaviours, type Behaviour, type Evaluated, type Frame, type Role } from './steps.ts';

export type Matrices = Readonly<Record<'matrix' | Role | 'modelView' | 'normalMatrix', Matrix>>;

/** A step that is switched on, at one moment. */
export interface Factor {
  path: number[];
  step: Evaluated<SimpleStep>;
  /** The step's own matrix; the identity if it is at fault. */
  matrix: Matrix;
}

export interface RepeatedFactors {
  path: number[];
  count: number;
  factors: Factor[];
}

export interface Stack {
  /** One set of matrices for each time that the geometry is drawn. */
  copies: Matrices[];
  /** While there are any, `copies` lacks the steps at fault: keep drawing the last good ones. */
  faults: Fault[];
  factors: (Factor | RepeatedFactors)[];
}

type AnyFields = Record<string, Field | Field[]>;

const behaviourOf = (step: { kind: SimpleStep['kind'] }): Behaviour<AnyFields> =>
  behaviours[step.kind] as unknown as Behaviour<AnyFields>;
const fieldOf = (step: SimpleStep, name: string): Field | Field[] =>
  (step as unknown as AnyFields)[name]!;

export function evaluateStack(steps: readonly Step[], frame: Frame): Stack {
  const faults: Fault[] = [];
  const factors: Stack['factors'] = [];
  let room = maxCopies;
  for (const [index, step] of steps.entries()) {
    if (!step.on) continue;
    if (step.kind === 'repeat') {
      const group = evaluateRepeat(step, index, room, frame, faults);
      room /= Math.max(group.count, 1);
      factors.push(group);
    } else {
      factors.push(evaluateStep(step, [index], frame, faults));
    }
  }

  const whole = products(factors);
  if (!whole.every((matrix) => matrix.every(fitsFloat))) {
    const { path } = factors.findLast((factor) => 'count' in factor) ?? factors.at(-1)!;
    faults.push({ path, message: 'The matrix has grown too large for a float.' });
  }

  // Most shaders use only the whole matrix, so the parts are worked out when first asked for.
  const parts: Partial<Record<Role, Matrix[]>> = {};
  const part = (role: Role): Matrix[] => (parts[role] ??= products(factors, role));
  return { copies: whole.map((matrix, index) => new Copy(matrix, index, part)), faults, factors };
}

/** Whether the stack depends on time. */
export function stackMoves(steps: readonly Step[]): boolean {
  return steps.some(
    (step) =>
      step.on &&
      (step.kind === 'repeat'
        ? fieldMoves(step.count) || stackMoves(step.steps)
        : anyMoves(step, behaviourOf(step).fields)),
  );
}

function anyMoves(step: SimpleStep, names: string[]): boolean {
  return names.flatMap((name) => fieldOf(step, name)).some(fieldMoves);
}

function evaluateRepeat(
  repeat: Repeat,
  index: number,
  room: number,
  frame: Frame,
  faults: Fault[],
): RepeatedFactors {
  const path = [index];
  const result = evaluateField(repeat.count, frame.time);
  let count = result.ok ? Math.max(Math.floor(result.value), 0) : 1;
  if (!result.ok || count > room) {
    faults.push({ path, field: 'count', message: result.ok ? tooManyCopies : result.message });
    count = 1;
  }
  const factors = repeat.steps.flatMap((step, inner) =>
    step.on ? [evaluateStep(step, [index, inner], frame, faults)] : [],
  );
  return { path, count, factors };
}

function evaluateStep(step: SimpleStep, path: number[], frame: Frame, faults: Fault[]): Factor {
  const { fields, rules, matrix } = behaviourOf(step);
  const faultsBefore = faults.length;
  const numbers: Record<string, number | number[]> = {};
  for (const field of fields) {
    const read = (value: Field, index?: number): number => {
      const result = evaluateField(value, frame.time);
      if (result.ok) return result.value;
      faults.push({ path, field, index, message: result.message });
      return 0;
    };
    const value = fieldOf(step, field);
    numbers[field] = Array.isArray(value) ? value.map(read) : read(value);
  }

  const evaluated = { ...step, ...numbers } as Evaluated<SimpleStep> & Evaluated<AnyFields>;
  if (faults.length === faultsBefore) {
    const rule = rules.find(
      ({ broken, flatBy = [] }) => broken(evaluated) && !anyMoves(step, flatBy),
    );
    if (!rule) return { path, step: evaluated, matrix: matrix(evaluated, frame) as Matrix };
    faults.push({ path, field: rule.field, message: rule.message });
  }
  return { path, step: evaluated, matrix: identity() };
}

/** For each copy, the product of all the factors, or of those with one role. */
function products(factors: Stack['factors'], role?: Role): Matrix[] {
  let copies = [identity()];
  for (const factor of factors) {
    if ('count' in factor) {
      const once = products(factor.factors, role)[0]!;
      let round = copies;
      copies = Array.from({ length: factor.count }).flatMap(
        () => (round = round.map((matrix) => multiply(once, matrix))),
      );
    } else if (!role || behaviourOf(factor.step).role === role) {
      copies = copies.map((matrix) => multiply(factor.matrix, matrix));
    }
  }
  return copies;
}

class Copy implements Matrices {
  readonly matrix: Matrix;
  readonly #index: number;
  readonly #part: (role: Role) => Matrix[];

  constructor(matrix: Matrix, index: number, part: (role: Role) => Matrix[]) {
    this.matrix = matrix;
    this.#index = index;
    this.#part = part;
  }

  get projection(): Matrix {
    return this.#part('projection')[this.#index]!;
  }

  get view(): Matrix {
    return this.#part('view')[this.#index]!;
  }

  get model(): Matrix {
    return this.#part('model')[this.#index]!;
  }

  get modelView(): Matrix {
    return multiply(this.view, this.model);
  }

  get normalMatrix(): Matrix {
    return inverseTranspose(this.modelView);
  }
}
