/** Adds the page's settings from a handset file to this browser's. docs/reference/file-formats.md has the rules. */
import * as v from 'valibot';
import { type BackupImport, ProfileError, parseProfile } from '../../../../runtime/index.ts';
import { DEFAULTS, PLAIN_VIEW, type Stored, storedSchema } from './settings.ts';

const PLAIN_SETTINGS = [
  'ownProfile',
  'device',
  'volume',
  'muted',
  'language',
  'theme',
  'scaling',
  'layout',
  'keyVibration',
] as const;

/** `all` stands for settings that cannot be read. */
export type PageSetting = Exclude<keyof Stored, 'version'> | 'all';

/** The user's changes in this browser win. `leftOut` names the file's changes that were not applied. */
export function addImportedSettings(
  ours: Stored,
  { value, suiteIds }: NonNullable<BackupImport['preferences']>,
): { stored: Stored; leftOut: PageSetting[] } {
  const parsed = v.safeParse(storedSchema, value);
  if (!parsed.success) return { stored: ours, leftOut: ['all'] };
  const theirs = parsed.output;
  const stored = structuredClone(ours);
  const leftOut = new Set<PageSetting>();
  const choose = <Value>(name: PageSetting, here: Value, there: Value, unchanged: Value): Value => {
    if (here === unchanged) return there;
    if (there !== unchanged && there !== here) leftOut.add(name);
    return here;
  };

  for (const name of PLAIN_SETTINGS) {
    const isUnusable =
      name === 'ownProfile'
        ? theirs.ownProfile !== null && !isProfile(theirs.ownProfile)
        : name === 'device' && theirs.device === null && leftOut.has('ownProfile');
    if (isUnusable) leftOut.add(name);
    else Object.assign(stored, { [name]: choose(name, ours[name], theirs[name], DEFAULTS[name]) });
  }
  for (const name of ['keyboard', 'gamepad'] as const) {
    stored[name] = { ...theirs[name], ...ours[name] };
    if (Object.entries(theirs[name]).some(([code, action]) => stored[name][code] !== action)) leftOut.add(name);
  }
  // The menu's view has an empty key.
  for (const [theirId, id] of [['', ''], ...suiteIds]) {
    if (!Object.hasOwn(theirs.views, theirId)) continue;
    const [here, there] = [ours.views[id] ?? PLAIN_VIEW, theirs.views[theirId]];
    stored.views[id] = {
      turns: choose('views', here.turns, there.turns, PLAIN_VIEW.turns),
      hasDiagonals: here.hasDiagonals || there.hasDiagonals,
    };
  }
  return { stored, leftOut: [...leftOut] };
}

function isProfile(text: string): boolean {
  try {
    parseProfile(text);
    return true;
  } catch (error) {
    if (error instanceof ProfileError) return false;
    throw error;
  }
}
