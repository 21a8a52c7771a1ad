import type { Profile } from '../kernel/profile.ts';
import { builtInProfile, DEFAULT_PROFILE, PROFILES } from '../profiles/built-in.ts';
import { mergeSettings, type SuiteSettings } from './settings.ts';

type Size = Profile['screen'];

/** The settings that a suite runs with: those chosen at install, the user's over them, and the host's over both. */
export function settingsInForce(
  { choice, settings }: { choice: { settings: SuiteSettings }; settings: SuiteSettings },
  overrides: SuiteSettings = {},
): SuiteSettings {
  return mergeSettings(choice.settings, settings, overrides);
}

/** The profile that some settings make of a handset's own. */
export function profileWith(handset: Profile, { device, screen, liftLimits, heapKB }: SuiteSettings): Profile {
  let profile = (typeof device === 'string' ? builtInProfile(device) : device) ?? handset;
  if (liftLimits) profile = withoutLimits(profile);
  if (screen) profile = withScreen(profile, screen);
  return heapKB === undefined ? profile : { ...profile, heapKB };
}

export const isSameSize = (a: Size, b: Size): boolean => a.width === b.width && a.height === b.height;

function withoutLimits({ id, name, screen, canvas, fullCanvas, keypad, fonts, properties }: Profile): Profile {
  const ownFeatures = { id, name, screen, canvas, fullCanvas, fonts, properties };
  return { ...DEFAULT_PROFILE, ...ownFeatures, keypad: { ...keypad, touch: DEFAULT_PROFILE.keypad.touch } };
}

/** Type comes from the built-in profile nearest in size, and the title and soft keys grow or shrink with it. */
function withScreen(profile: Profile, screen: Size): Profile {
  if (isSameSize(profile.screen, screen)) return profile;
  const shortSide = ({ width, height }: Size): number => Math.min(width, height);
  const distance = (other: Profile): number => Math.abs(shortSide(other.screen) - shortSide(screen));
  const [{ fonts }] = PROFILES.toSorted((a, b) => distance(a) - distance(b));
  const bars = Math.round(((profile.screen.height - profile.canvas.height) * fonts.medium) / profile.fonts.medium);
  const canvas = { width: screen.width, height: screen.height - Math.min(bars, screen.height >> 2) };
  return { ...profile, screen, fullCanvas: screen, canvas, fonts };
}
