import * as v from 'valibot';
import { countSchema, fieldSchema } from '../field-schema.ts';
import type { Field } from '../field.ts';
import { maxCopies, tooManyCopies } from '../limits.ts';

export const maxSteps = 64;

type Triple = [Field, Field, Field];

const on = v.optional(v.boolean(), true);
const tripleSchema = v.tuple([fieldSchema, fieldSchema, fieldSchema]);
const field = (value: number): v.OptionalSchema<typeof fieldSchema, Field> =>
  v.optional(fieldSchema, value);
const triple = (...value: Triple): v.OptionalSchema<typeof tripleSchema, Triple> =>
  v.optional(tripleSchema, value);

const simpleSteps = [
  v.object({ kind: v.literal('translate'), on, x: field(0), y: field(0), z: field(0) }),
  // Degrees. About the default axis, +x turns toward +y.
  v.object({ kind: v.literal('rotate'), on, angle: field(0), axis: triple(0, 0, 1) }),
  v.object({ kind: v.literal('scale'), on, x: field(1), y: field(1), z: field(1) }),
  // `x` is how far x moves for each unit of y, and `y` the reverse.
  v.object({ kind: v.literal('shear'), on, x: field(0), y: field(0) }),
  v.object({
    kind: v.literal('matrix'),
    on,
    // Column-major.
    values: v.optional(
      v.pipe(v.array(fieldSchema), v.length(16, 'A matrix must have 16 numbers.')),
      [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1],
    ),
  }),
  // From drawing-buffer pixels, y down. `depth` is the span of z that stays visible.
  v.object({ kind: v.literal('pixels'), on, depth: field(2000) }),
  v.object({
    kind: v.literal('aspect'),
    on,
    fix: v.optional(v.picklist(['top', 'right']), 'top'),
  }),
  v.object({
    kind: v.literal('orthographic'),
    on,
    // The edge that lies `size` from the centre. The other follows the canvas.
    fix: v.optional(v.picklist(['top', 'right', 'both']), 'top'),
    size: field(2),
    near: field(-10),
    far: field(10),
  }),
  // `fov` is the vertical field of view, in degrees.
  v.object({
    kind: v.literal('perspective'),
    on,
    fov: field(45),
    near: field(0.1),
    far: field(100),
  }),
  v.object({
    kind: v.literal('lookAt'),
    on,
    eye: triple(0, 0, 5),
    target: triple(0, 0, 0),
    up: triple(0, 1, 0),
  }),
] as const;

const simpleStepSchema = v.variant('kind', simpleSteps);

/** Copy k, from 1 to `count`, gets the group's steps k times. Several groups multiply. */
const repeatSchema = v.object({
  kind: v.literal('repeat'),
  on,
  count: v.optional(
    v.union([countSchema('The number of repeats', 1, maxCopies), fieldSchema.options[1]]),
    3,
  ),
  steps: v.optional(v.array(simpleStepSchema), []),
});

export const stepSchema = v.variant('kind', [...simpleSteps, repeatSchema]);

export type SimpleStep = v.InferOutput<typeof simpleStepSchema>;
export type Repeat = v.InferOutput<typeof repeatSchema>;
export type Step = SimpleStep | Repeat;
export type StepOf<Kind extends Step['kind']> = Extract<Step, { kind: Kind }>;

/** Steps, in the order in which they act on a vertex. */
export const transformSchema = v.pipe(
  v.array(stepSchema),
  v.check(
    (steps) => steps.length + repeats(steps).flatMap((group) => group.steps).length <= maxSteps,
    `The transform stack can have at most ${maxSteps} steps.`,
  ),
  v.check((steps) => fixedCopies(steps) <= maxCopies, tooManyCopies),
);

function repeats(steps: Step[]): Repeat[] {
  return steps.filter((step) => step.kind === 'repeat');
}

/** A count that is an expression is held to the limit when it is evaluated. */
function fixedCopies(steps: Step[]): number {
  return repeats(steps).reduce(
    (copies, { on, count }) => (on && typeof count === 'number' ? copies * count : copies),
    1,
  );
}
