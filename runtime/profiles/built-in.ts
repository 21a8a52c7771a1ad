import generic from '../../devices/generic-240x320.json';
import motorolaV3 from '../../devices/motorola-v3.json';
import nokia5800 from '../../devices/nokia-5800.json';
import nokia6230i from '../../devices/nokia-6230i.json';
import nokia6300 from '../../devices/nokia-6300.json';
import nokia7210 from '../../devices/nokia-7210.json';
import nokia7610 from '../../devices/nokia-7610.json';
import k750i from '../../devices/se-k750i.json';
import k800i from '../../devices/se-k800i.json';
import siemensCx65 from '../../devices/siemens-cx65.json';
import wtkColor from '../../devices/wtk-color.json';
import type { Profile } from '../kernel/profile.ts';
import { checkProfile } from './parse-profile.ts';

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
