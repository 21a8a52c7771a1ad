/** Picks the built-in profile for a screen, or for the area that a suite draws in. */
import { hasColor, type Profile } from '../../kernel/profile.ts';
import { DEFAULT_PROFILE, PROFILES } from '../../profiles/built-in.ts';
import type { SuiteSettings } from '../../settings/settings.ts';
import { isSameSize } from '../../settings/suite-profile.ts';
import type { Size } from './sizes.ts';
import { hasDefaultKeys, type VendorChoice } from './vendor-choice.ts';

/** The model's limits are lifted, because a screen or a key code does not show that a suite fits its heap, speed or MIDP version. */
export function settingsFor(profile: Profile, screen: Size = profile.screen): SuiteSettings {
  return {
    device: profile.id,
    ...(isSameSize(profile.screen, screen) ? {} : { screen }),
    ...(profile === DEFAULT_PROFILE ? {} : { liftLimits: true }),
  };
}

/** A suite that needs a vendor's keys gets that vendor's nearest profile. Any other gets one with that very screen, or the default. */
export function profileForScreen(screen: Size, { profiles, cause }: VendorChoice): Profile {
  const distance = (profile: Profile): number =>
    Math.abs(profile.screen.width - screen.width) + Math.abs(profile.screen.height - screen.height);
  if (cause) return best(profiles, (profile) => distance(profile) + (hasColor(profile) ? 0 : 0.5)) ?? DEFAULT_PROFILE;
  const fitting = [DEFAULT_PROFILE, ...profiles, ...PROFILES.filter(hasDefaultKeys)].filter(
    (one) => distance(one) === 0,
  );
  return fitting.find((one) => hasDefaultKeys(one) && hasColor(one)) ?? fitting[0] ?? DEFAULT_PROFILE;
}

/** The first of those with the lowest cost. */
export function best<Option>(options: readonly Option[], costOf: (option: Option) => number): Option | undefined {
  return options.toSorted((a, b) => costOf(a) - costOf(b))[0];
}
