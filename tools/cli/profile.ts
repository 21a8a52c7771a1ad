import { readFileSync } from 'node:fs';
import {
  builtInProfile,
  DEFAULT_PROFILE,
  PROFILES,
  type Profile,
  ProfileError,
  parseProfile,
  type SuiteSettings,
} from '../../runtime/index.ts';
import { attempt, CommandError } from './failure.ts';
import { RUN_SETTINGS, settingsGiven } from './setting-values.ts';

export interface ProfileOptions {
  /** A built-in profile's id, or the path of a `.json` file. */
  device?: string;
  /** In KB. */
  heap?: number;
}

export function chooseProfile({ device, heap }: ProfileOptions): Profile {
  const profile = device === undefined ? DEFAULT_PROFILE : findProfile(device);
  return { ...profile, heapKB: heap ?? profile.heapKB };
}

/** The options that were given, as settings that override a suite's own. Attributes go with the launch instead. */
export function overridesOf(options: ProfileOptions): SuiteSettings {
  const device = options.device === undefined ? undefined : deviceSetting(options.device);
  return { ...settingsGiven(options, RUN_SETTINGS), device, attributes: undefined };
}

/** A built-in profile goes by its id, so that a stored setting follows it from release to release. */
export function deviceSetting(device: string): string | Profile {
  const profile = findProfile(device);
  return PROFILES.includes(profile) ? profile.id : profile;
}

function findProfile(device: string): Profile {
  if (/\.json$/i.test(device)) return readProfile(device);
  const profile = builtInProfile(device);
  if (profile) return profile;
  const ids = PROFILES.map(({ id }) => id).join(', ');
  throw new CommandError(`There is no device "${device}". Give a .json file or one of: ${ids}`);
}

function readProfile(path: string): Profile {
  const text = attempt(`read ${path}`, () => new TextDecoder().decode(readFileSync(path)));
  try {
    return parseProfile(text);
  } catch (error) {
    throw error instanceof ProfileError ? new CommandError(`${path}: ${error.message}`) : error;
  }
}
