/** Checks the system's part of a stored state. Pictures and sounds go to the host, which trusts their form. */
import * as v from 'valibot';
import { isFileFormat } from '../audio/formats/identify.ts';
import { ORIENTATIONS } from '../kernel/api-input.ts';
import type { Profile } from '../kernel/profile.ts';
import { pushStateSchema } from '../kernel/push.ts';

/** Checks a value and keeps it, rather than a copy, so that what is shared stays shared. */
const kept = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.custom<v.InferOutput<Schema>>((value) => v.is(schema, value), 'A part of the system is not valid');

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const amount = v.pipe(v.number(), v.finite(), v.minValue(0));

const picture = v.pipe(
  v.object({ width: count, height: count, pixels: v.instance(Int32Array) }),
  v.check(({ width, height, pixels }) => pixels.length === width * height),
);

const clip = v.union([
  v.object({ format: v.literal('tone'), duration: amount, hertz: v.number() }),
  v.object({ format: v.custom(isFileFormat), duration: amount, bytes: v.instance(Uint8Array) }),
]);

const between = (min: number, max: number) => v.pipe(v.number(), v.minValue(min), v.maxValue(max));
const tuning = v.optional(
  v.object({
    speed: between(1e-6, 1e8),
    pitch: between(-128, 128),
    pan: between(-1, 1),
    sent: v.array(v.object({ time: amount, bytes: v.array(between(0, 0xff)) })),
  }),
);

const RESOURCES = new Map<string, v.GenericSchema>([
  ['surface', v.intersect([kept(picture), kept(v.object({ opacity: v.picklist(['opaque', 'keyed', 'blended']) }))])],
  ['sound', v.object({ clip, tuning })],
  [
    'grid',
    v.pipe(
      v.object({
        columns: count,
        rows: count,
        cells: v.instance(Int32Array),
        animated: v.array(v.optional(v.number())),
      }),
      v.check(({ columns, rows, cells }) => cells.length === columns * rows),
    ),
  ],
]);

const resource = v.pipe(
  kept(v.object({ kind: v.string(), heapBytes: amount })),
  v.check((each) => v.is(RESOURCES.get(each.kind) ?? v.unknown(), each), 'An image, grid or sound is not valid'),
);

const play = v.object({
  kind: v.literal('play'),
  at: amount,
  voice: v.pipe(v.number(), v.integer()),
  clip,
  from: amount,
  passes: v.nullable(amount),
  gain: amount,
  tuning,
});

export function systemSchemaFor({ screen }: Profile) {
  const display = v.object({
    picture: v.pipe(
      picture,
      v.check(
        ({ width, height }) =>
          width * height === screen.width * screen.height && [screen.width, screen.height].includes(width),
      ),
    ),
    frames: count,
    distinctFrames: count,
    takesText: v.boolean(),
    nextFrameAt: amount,
    heldAs: v.optional(v.picklist(ORIENTATIONS)),
  });
  return v.object({
    heap: v.object({ used: amount, exhausted: v.boolean(), highest: amount }),
    handles: v.object({ resources: v.map(count, resource), lastId: count }),
    parts: v.looseObject({
      display: kept(display),
      network: kept(v.object({ lastExchange: count })),
      push: v.optional(kept(pushStateSchema)),
      sound: kept(v.object({ playing: v.map(v.number(), play), notesPlayed: count })),
      sensors: v.optional(
        v.object({ readsTilt: v.boolean(), asksForLocation: v.boolean(), holdsLocation: v.boolean() }),
      ),
    }),
  });
}
