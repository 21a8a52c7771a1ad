import * as v from 'valibot';
import { QUIRK_NAMES } from './quirks.ts';

export const SCREEN_SIDE = { min: 48, max: 2048 };
export const HEAP_KB = { min: 32, max: 262_144 };

/** Editors show the description, by way of profile.schema.json. */
export const described = <Schema extends v.GenericSchema>(text: string, schema: Schema) =>
  v.pipe(schema, v.description<v.InferOutput<Schema>, string>(text));
export function whole(min: number, max: number) {
  const message = `Give a whole number from ${min} to ${max}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
}
const size = v.strictObject(v.entriesFromList(['width', 'height'], whole(SCREEN_SIDE.min, SCREEN_SIDE.max)));
const keyCode = whole(-32768, 32767);
const hexColor = v.pipe(v.string(), v.regex(/^#[0-9a-fA-F]{6}$/, 'Give a colour as #rrggbb'));

/** Keys whose code MIDP fixes: the character on the key. */
export const DIALLING_KEYS = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9', 'star', 'pound'] as const;
/** Keys whose code the maker chooses. */
export const FUNCTION_KEYS = ['up', 'down', 'left', 'right', 'fire', 'soft1', 'soft2', 'clear'] as const;
export const KEYS = [...DIALLING_KEYS, ...FUNCTION_KEYS] as const;
export type Key = (typeof KEYS)[number];

const actionKeys = described(
  'The first key is the one that Canvas.getKeyCode gives.',
  v.pipe(v.array(v.picklist(KEYS)), v.minLength(1)),
);

/** A profile, with its APIs unchecked. `profiles/schema.ts` adds the check, since it needs the class library. */
export const baseProfileSchema = v.strictObject({
  $schema: v.optional(v.string()),
  id: v.pipe(v.string(), v.regex(/^[a-z0-9][a-z0-9-]*$/, 'Use lower-case letters, digits and hyphens')),
  name: v.pipe(v.string(), v.nonEmpty()),
  screen: size,
  canvas: described('A Canvas that is not in full-screen mode.', size),
  fullCanvas: described('A Canvas in full-screen mode. Some phones keep a status bar even then.', size),
  colorBits: described('1, 2 and 4 bits are shades of grey.', v.picklist([1, 2, 4, 8, 12, 16, 18, 24])),
  lcd: v.optional(
    described(
      'The colours in which a screen of greys shows black and white.',
      v.strictObject(v.entriesFromList(['dark', 'light'], hexColor)),
    ),
  ),
  alphaLevels: v.picklist([2, 16, 256]),
  keypad: v.strictObject({
    codes: v.strictObject(v.entriesFromList(FUNCTION_KEYS, keyCode)),
    gameActions: v.strictObject(
      v.entriesFromList(['UP', 'DOWN', 'LEFT', 'RIGHT', 'FIRE', 'GAME_A', 'GAME_B', 'GAME_C', 'GAME_D'], actionKeys),
    ),
    touch: v.boolean(),
  }),
  heapKB: whole(HEAP_KB.min, HEAP_KB.max),
  recordStoreKB: described('Room for all the record stores of one suite.', whole(1, 65_536)),
  jarKB: v.optional(described('The largest JAR that it installs.', whole(1, 65_536))),
  speed: v.strictObject({ bytecodesPerSecond: whole(100_000, 1_000_000_000), framesPerSecond: whole(1, 240) }),
  fonts: described(
    'Line heights in pixels. The largest type that fits is used.',
    v.strictObject(v.entriesFromList(['small', 'medium', 'large'], whole(6, 64))),
  ),
  cldc: v.picklist(['1.0', '1.1']),
  midp: v.picklist(['1.0', '2.0', '2.1']),
  acceptsAnySuite: v.optional(
    described('Whether suites install and launch whichever versions of CLDC and MIDP they ask for.', v.boolean()),
  ),
  apis: v.array(v.string()),
  quirks: v.optional(described('Its departures from the specification.', v.array(v.picklist(QUIRK_NAMES)))),
  properties: described(
    'Values for System.getProperty, over the ones that follow from the rest of the profile.',
    v.record(v.string(), v.string()),
  ),
  estimates: v.optional(described('The dotted paths of the values that are estimates.', v.array(v.string())), []),
});

/** Everything that tells one handset from another. */
export type Profile = v.InferOutput<typeof baseProfileSchema>;

/** Whether the screen shows colours, and not only black and white or shades of grey. */
export const hasColor = ({ colorBits }: { readonly colorBits: number }): boolean => colorBits > 4;
