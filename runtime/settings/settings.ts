import * as v from 'valibot';
import { isSupported } from '../kernel/charsets.ts';
import { PROFILES } from '../profiles/built-in.ts';
import { profileSchema } from '../profiles/schema.ts';

const PROFILE_IDS = PROFILES.map(({ id }) => id);

/** What can be set for one suite. A setting that is left out follows the handset. docs/settings.md describes each. */
export const settingsSchema = v.strictObject({
  /** The id of a built-in profile, or a whole profile of the user's own. */
  device: v.optional(
    v.lazy((device) =>
      typeof device === 'string' ? v.picklist(PROFILE_IDS, `Give one of ${PROFILE_IDS.join(', ')}`) : profileSchema,
    ),
  ),
  screen: v.optional(profileSchema.entries.screen),
  /** Keeps the profile's screen, keys, fonts and properties, and takes all else from the default profile. */
  liftLimits: v.optional(v.boolean()),
  heapKB: v.optional(profileSchema.entries.heapKB),
  /** The value of `microedition.locale`. */
  locale: v.optional(
    v.pipe(
      v.string(),
      v.regex(/^[a-z]{2,3}([-_][a-z0-9]+)*$/i, 'Give a language and, if you like, a country, such as ru or zh-CN'),
    ),
  ),
  /** The character set of text for which the suite names none. */
  charset: v.optional(
    v.pipe(v.string(), v.check(isSupported, 'Give a character set that the handset knows, such as GBK or UTF-8')),
  ),
  /** Application attributes, over the suite's own. */
  attributes: v.optional(v.record(v.pipe(v.string(), v.nonEmpty('An attribute needs a name')), v.string())),
  /** Passes over a null image, a region outside its image and a null MIDlet for `getDisplay`, where MIDP throws. */
  lenientDrawing: v.optional(v.boolean()),
});

export type SuiteSettings = v.InferOutput<typeof settingsSchema>;

/** Settings cannot be used. The message names the setting and says what is wrong with it. */
export class SettingsError extends Error {
  override name = 'SettingsError';
}

export function checkSettings(settings: SuiteSettings): SuiteSettings {
  const result = v.safeParse(settingsSchema, given(settings));
  if (result.success) return result.output;
  throw new SettingsError(result.issues.map((issue) => `${v.getDotPath(issue)}: ${issue.message}`).join('; '));
}

/** Puts each layer over those before it. One that names a device means that device as it is, whatever lay below. */
export function mergeSettings(...layers: readonly SuiteSettings[]): SuiteSettings {
  const merged: SuiteSettings = {};
  for (const layer of layers) {
    const attributes = layer.attributes && { ...merged.attributes, ...layer.attributes };
    if (layer.device) merged.screen = merged.liftLimits = merged.heapKB = undefined;
    Object.assign(merged, given({ ...layer, attributes }));
  }
  return given(merged);
}

/** Adds another handset's settings for a suite to this one's, which win. `leftOut` names those of the other's that did not get in. */
export function combineSettings(
  ours: SuiteSettings,
  theirs: SuiteSettings,
): { settings: SuiteSettings; leftOut: (keyof SuiteSettings)[] } {
  const areSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
  // Their screen and limits were chosen for their device, so they come only where ours is no other.
  const settings = mergeSettings(theirs, areSame(ours.device, theirs.device) ? { ...ours, device: undefined } : ours);
  const gotIn = (name: keyof SuiteSettings): boolean =>
    name === 'attributes'
      ? Object.entries(theirs.attributes ?? {}).every(([key, value]) => settings.attributes?.[key] === value)
      : areSame(settings[name], theirs[name]);
  return { settings, leftOut: (Object.keys(theirs) as (keyof SuiteSettings)[]).filter((name) => !gotIn(name)) };
}

function given(settings: SuiteSettings): SuiteSettings {
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
}
