import generic from './generic-240x320.json';
import motorolaV3 from './motorola-v3.json';
import nokia5800 from './nokia-5800.json';
import nokia6230i from './nokia-6230i.json';
import nokia6300 from './nokia-6300.json';
import nokia7210 from './nokia-7210.json';
import nokia7610 from './nokia-7610.json';
import { checkProfile } from './parse-profile.ts';
import type { Profile } from './schema.ts';
import k750i from './se-k750i.json';
import k800i from './se-k800i.json';
import siemensCx65 from './siemens-cx65.json';
import wtkColor from './wtk-color.json';

export { ProfileError, parseProfile } from './parse-profile.ts';

/** The handsets that ship with Jamjar, the default first. */
export const PROFILES: readonly Profile[] = [
  generic,
  wtkColor,
  nokia7210,
  nokia6230i,
  nokia6300,
  nokia7610,
  nokia5800,
  k750i,
  k800i,
  motorolaV3,
  siemensCx65,
].map(checkProfile);

export const DEFAULT_PROFILE: Profile = PROFILES[0];

export function builtInProfile(id: string | null): Profile | undefined {
  return PROFILES.find((profile) => profile.id === id);
}
