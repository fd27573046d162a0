import * as v from 'valibot';

const maxExpressionLength = 256;

export const finiteSchema = v.pipe(v.number(), v.finite('A number must be finite.'));

export const fieldSchema = v.union(
  [
    finiteSchema,
    v.pipe(
      v.string(),
      v.maxLength(
        maxExpressionLength,
        `An expression can have at most ${maxExpressionLength} characters.`,
      ),
    ),
  ],
  'A field must be a number or an expression.',
);

/** A whole number from `min` to `max`. `subject` starts the sentence that refuses any other. */
export function countSchema(subject: string, min: number, max: number): v.GenericSchema<number> {
  const message = `${subject} must be a whole number from ${min} to ${max}.`;
  return v.pipe(
    v.number(message),
    v.check((count) => Number.isInteger(count) && count >= min && count <= max, message),
  );
}
