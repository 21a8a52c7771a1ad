import generic from '../../devices/generic-240x320.json';
import lgKg800 from '../../devices/lg-kg800.json';
import motorolaC380 from '../../devices/motorola-c380.json';
import motorolaT720 from '../../devices/motorola-t720.json';
import motorolaV3 from '../../devices/motorola-v3.json';
import nokia3410 from '../../devices/nokia-3410.json';
import nokia3510i from '../../devices/nokia-3510i.json';
import nokia5800 from '../../devices/nokia-5800.json';
import nokia6101 from '../../devices/nokia-6101.json';
import nokia6230 from '../../devices/nokia-6230.json';
import nokia6230i from '../../devices/nokia-6230i.json';
import nokia6300 from '../../devices/nokia-6300.json';
import nokia7210 from '../../devices/nokia-7210.json';
import nokia7610 from '../../devices/nokia-7610.json';
import nokiaE71 from '../../devices/nokia-e71.json';
import samsungC100 from '../../devices/samsung-c100.json';
import samsungD500 from '../../devices/samsung-d500.json';
import samsungE700 from '../../devices/samsung-e700.json';
import samsungS5230 from '../../devices/samsung-s5230.json';
import seK750i from '../../devices/se-k750i.json';
import seK800i from '../../devices/se-k800i.json';
import seT610 from '../../devices/se-t610.json';
import siemensC55 from '../../devices/siemens-c55.json';
import siemensC65 from '../../devices/siemens-c65.json';
import siemensCx65 from '../../devices/siemens-cx65.json';
import siemensS55 from '../../devices/siemens-s55.json';
import wtkColor from '../../devices/wtk-color.json';
import type { Profile } from '../kernel/profile.ts';
import { checkProfile } from './parse-profile.ts';

export { ProfileError, parseProfile } from './parse-profile.ts';

/** The handsets that ship with Jamjar, the default first, and then by maker and by the size of the screen. */
export const PROFILES: readonly Profile[] = [
  generic,
  wtkColor,
  nokia3510i,
  nokia3410,
  nokia7210,
  nokia6230,
  nokia6101,
  nokia7610,
  nokia6230i,
  nokia6300,
  nokiaE71,
  nokia5800,
  seT610,
  seK750i,
  seK800i,
  motorolaT720,
  motorolaC380,
  motorolaV3,
  siemensC55,
  siemensS55,
  siemensC65,
  siemensCx65,
  samsungC100,
  samsungE700,
  samsungD500,
  samsungS5230,
  lgKg800,
].map(checkProfile);

export const DEFAULT_PROFILE: Profile = PROFILES[0];

export function builtInProfile(id: string | null): Profile | undefined {
  return PROFILES.find((profile) => profile.id === id);
}
