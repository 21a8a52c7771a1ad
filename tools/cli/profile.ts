import { readFileSync } from 'node:fs';
import { DEFAULT_PROFILE, PROFILES, type Profile, ProfileError, parseProfile } from '../../runtime/index.ts';
import { attempt, CommandError } from './failure.ts';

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

function findProfile(device: string): Profile {
  if (/\.json$/i.test(device)) return readProfile(device);
  const profile = PROFILES.find(({ id }) => id === device);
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
