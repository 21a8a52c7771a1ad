import * as v from 'valibot';

const whole = (min: number, max: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const size = v.strictObject({ width: whole(48, 2048), height: whole(48, 2048) });
const keyCode = whole(-32768, 32767);

/** Keys whose code MIDP fixes: the character on the key. */
export const DIALLING_KEYS = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9', 'star', 'pound'] as const;
/** Keys whose code the maker chooses. */
export const FUNCTION_KEYS = ['up', 'down', 'left', 'right', 'fire', 'soft1', 'soft2', 'clear'] as const;
export const KEYS = [...DIALLING_KEYS, ...FUNCTION_KEYS] as const;
export type Key = (typeof KEYS)[number];

/** The optional packages that a handset may have, beyond CLDC and MIDP. */
export const OPTIONAL_APIS = ['nokia-ui'] as const;
export type OptionalApi = (typeof OPTIONAL_APIS)[number];

/** The first key is the one that `Canvas.getKeyCode` gives. */
const actionKeys = v.pipe(v.array(v.picklist(KEYS)), v.minLength(1));

export const profileSchema = v.strictObject({
  $schema: v.optional(v.string()),
  id: v.pipe(v.string(), v.regex(/^[a-z0-9][a-z0-9-]*$/, 'Use lower-case letters, digits and hyphens')),
  name: v.pipe(v.string(), v.nonEmpty()),
  screen: size,
  /** A Canvas that is not in full-screen mode. */
  canvas: size,
  /** A Canvas in full-screen mode. Some phones keep a status bar even then. */
  fullCanvas: size,
  colorBits: v.picklist([12, 16, 18, 24]),
  alphaLevels: v.picklist([2, 16, 256]),
  keypad: v.strictObject({
    codes: v.strictObject(v.entriesFromList(FUNCTION_KEYS, keyCode)),
    gameActions: v.strictObject(
      v.entriesFromList(['UP', 'DOWN', 'LEFT', 'RIGHT', 'FIRE', 'GAME_A', 'GAME_B', 'GAME_C', 'GAME_D'], actionKeys),
    ),
    touch: v.boolean(),
  }),
  heapKB: whole(32, 262_144),
  /** Room for all the record stores of one suite. */
  recordStoreKB: whole(1, 65_536),
  speed: v.strictObject({ bytecodesPerSecond: whole(100_000, 1_000_000_000), framesPerSecond: whole(1, 240) }),
  /** Line heights in pixels. The nearest face that we have is used. */
  fonts: v.strictObject(v.entriesFromList(['small', 'medium', 'large'], whole(6, 64))),
  cldc: v.picklist(['1.0', '1.1']),
  midp: v.picklist(['1.0', '2.0', '2.1']),
  /** Whether suites install and launch whichever versions of CLDC and MIDP they ask for. */
  acceptsAnySuite: v.optional(v.boolean()),
  apis: v.array(v.picklist(OPTIONAL_APIS)),
  /** Values for `System.getProperty`, over the ones that follow from the rest of the profile. */
  properties: v.record(v.string(), v.string()),
  /** The dotted paths of the values that are our estimates. */
  estimates: v.optional(v.array(v.string()), []),
});

/** Everything that tells one handset from another. */
export type Profile = v.InferOutput<typeof profileSchema>;
