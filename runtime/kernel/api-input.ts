/** Inputs for an optional API rather than for the screen. docs/internals/extending.md says how to add one. */
import * as v from 'valibot';
import { radioInputSchema } from './radio.ts';
import { smsSchema } from './sms.ts';

/** In metres per second squared. It is twice the Earth's gravity, the range that JSR-256 recommends. */
export const MAX_ACCELERATION = 19.61;

const within = (limit: number) => v.pipe(v.number(), v.minValue(-limit), v.maxValue(limit));
const acceleration = within(MAX_ACCELERATION);
const upTo = (limit: number) => v.pipe(v.number(), v.minValue(0), v.maxValue(limit));

/** In degrees of WGS 84, metres and metres per second. The course is clockwise from north. */
const placeSchema = v.object({
  latitude: within(90),
  longitude: within(180),
  accuracy: v.optional(upTo(1e8)),
  altitude: v.optional(within(1e8)),
  speed: v.optional(upTo(1e8)),
  course: v.optional(upTo(360)),
});

export type Place = v.InferOutput<typeof placeSchema>;

/** The ways to hold the phone, in the order of Nokia's constants. */
export const ORIENTATIONS = ['portrait', 'landscape', 'portrait-180', 'landscape-180'] as const;
export type Orientation = (typeof ORIENTATIONS)[number];

export const MAX_FINGERS = 5;

/** A finger after the first, in screen pixels. The first is MIDP's pointer, and has the number 0. */
export const fingerSchema = v.object({
  kind: v.literal('finger'),
  finger: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_FINGERS - 1)),
  phase: v.picklist(['down', 'move', 'up']),
  x: v.pipe(upTo(9999), v.integer()),
  y: v.pipe(upTo(9999), v.integer()),
});

/** A recording holds these as JSON, and may come from a stranger, so give every value a bound. */
export const apiInputSchema = v.variant('kind', [
  fingerSchema,
  // How the user holds the phone from now on.
  v.object({ kind: v.literal('turn'), orientation: v.picklist(ORIENTATIONS) }),
  smsSchema,
  radioInputSchema,
  // What the accelerometer reads from now on: x to the right of the screen, y to its top, and z out of it.
  v.object({ kind: v.literal('tilt'), x: acceleration, y: acceleration, z: acceleration }),
  // Where the handset is from now on, or `null` if that is not known.
  v.object({ kind: v.literal('location'), place: v.nullable(placeSchema) }),
]);

export type ApiInput = v.InferOutput<typeof apiInputSchema>;

const KINDS: readonly string[] = apiInputSchema.options.map(({ entries }) => entries.kind.literal);

export function isApiInput(input: { kind: string }): input is ApiInput {
  return KINDS.includes(input.kind);
}
