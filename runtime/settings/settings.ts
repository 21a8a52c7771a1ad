import * as v from 'valibot';
import { isSupported } from '../kernel/charsets.ts';
import { type Profile, whole } from '../kernel/profile.ts';
import { PROFILES } from '../profiles/built-in.ts';
import { profileSchema } from '../profiles/schema.ts';
import { LENIENT_DRAWING, SETTING_NAMES, SETTINGS, type Setting, type SettingName } from './table.ts';

interface ValueOfKind {
  switch: boolean;
  /** The id of a built-in profile, or a whole profile of the user's own. */
  device: string | Profile;
  size: Profile['screen'];
  kilobytes: number;
  text: string;
  charset: string;
  pairs: Record<string, string>;
}

/** What can be set for one suite. A setting that is left out follows the handset. docs/reference/settings.md describes each. */
export type SuiteSettings = { [Name in SettingName]?: ValueOfKind[(typeof SETTINGS)[Name]['kind']] };

function schemaOf(setting: Setting): v.GenericSchema {
  switch (setting.kind) {
    case 'switch':
      return v.boolean('Give true or false');
    case 'device': {
      const ids = PROFILES.map(({ id }) => id);
      return v.lazy((id) =>
        typeof id === 'string' ? v.picklist(ids, `Give one of ${ids.join(', ')}`) : profileSchema,
      );
    }
    case 'size':
      return v.strictObject(v.entriesFromList(['width', 'height'], whole(setting.limits.min, setting.limits.max)));
    case 'kilobytes':
      return whole(setting.limits.min, setting.limits.max);
    case 'text':
      return v.pipe(v.string(), v.regex(setting.pattern, setting.expected.en));
    case 'charset':
      return v.pipe(v.string(), v.check(isSupported, 'Give a character set that the handset knows, such as GBK'));
    case 'pairs':
      return v.record(v.pipe(v.string(), v.nonEmpty('Give each value a name')), v.string());
  }
}

export const settingsSchema: v.GenericSchema<SuiteSettings> = v.strictObject(
  Object.fromEntries(SETTING_NAMES.map((name) => [name, v.optional(schemaOf(SETTINGS[name]))])),
);

/** Settings cannot be used. The message is the path of the wrong value, if there is one, and then the problem. */
export class SettingsError extends Error {
  override name = 'SettingsError';
  readonly setting?: SettingName;

  constructor(
    readonly problem: string,
    path?: string | null,
    options?: ErrorOptions,
  ) {
    super(path ? `${path}: ${problem}` : problem, options);
    this.setting = SETTING_NAMES.find((name) => name === path?.split('.')[0]);
  }
}

export function checkSettings(settings: SuiteSettings): SuiteSettings {
  const result = v.safeParse(settingsSchema, given(settings));
  if (result.success) return result.output;
  throw new SettingsError(result.issues[0].message, v.getDotPath(result.issues[0]));
}

/** Later layers override earlier ones. A device resets the screen and limits, and `lenientDrawing` resets its quirks. */
export function mergeSettings(...layers: readonly SuiteSettings[]): SuiteSettings {
  const merged: SuiteSettings = {};
  for (const layer of layers) {
    const attributes = layer.attributes && { ...merged.attributes, ...layer.attributes };
    if (layer.device) merged.screen = merged.liftLimits = merged.heapKB = undefined;
    if (layer.lenientDrawing !== undefined) for (const quirk of LENIENT_DRAWING) merged[quirk] = undefined;
    Object.assign(merged, given({ ...layer, attributes }));
  }
  return given(merged);
}

/** Adds another handset's settings for a suite to this one's, which win. `leftOut` names the ones that were not taken. */
export function combineSettings(
  ours: SuiteSettings,
  theirs: SuiteSettings,
): { settings: SuiteSettings; leftOut: SettingName[] } {
  const areSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
  // Their screen and limits were chosen for their device, so they are not taken if ours is a different one.
  const settings = mergeSettings(theirs, areSame(ours.device, theirs.device) ? { ...ours, device: undefined } : ours);
  const wasTaken = (name: SettingName): boolean =>
    name === 'attributes'
      ? Object.entries(theirs.attributes ?? {}).every(([key, value]) => settings.attributes?.[key] === value)
      : areSame(settings[name], theirs[name]);
  return { settings, leftOut: (Object.keys(theirs) as SettingName[]).filter((name) => !wasTaken(name)) };
}

function given(settings: SuiteSettings): SuiteSettings {
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
}
