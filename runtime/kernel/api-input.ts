/** Inputs for an optional API rather than for the screen. docs/internals/extending.md says how to add one. */
import * as v from 'valibot';

/** In metres per second squared. Phones measured up to about twice the Earth's gravity. */
export const MAX_ACCELERATION = 19.62;

const within = (limit: number) => v.pipe(v.number(), v.minValue(-limit), v.maxValue(limit));
const acceleration = within(MAX_ACCELERATION);

/** A recording holds these as JSON, and may come from a stranger, so give every value a bound. */
export const apiInputSchema = v.variant('kind', [
  // What the accelerometer reads from now on: x to the right of the screen, y to its top, and z out of it.
  v.object({ kind: v.literal('tilt'), x: acceleration, y: acceleration, z: acceleration }),
]);

export type ApiInput = v.InferOutput<typeof apiInputSchema>;

const KINDS: readonly string[] = apiInputSchema.options.map(({ entries }) => entries.kind.literal);

export function isApiInput(input: { kind: string }): input is ApiInput {
  return KINDS.includes(input.kind);
}
