import { hasColor, type Profile } from '../kernel/profile.ts';
import { QUIRK_NAMES, type Quirk } from '../kernel/quirks.ts';
import { builtInProfile, DEFAULT_PROFILE, PROFILES } from '../profiles/built-in.ts';
import { mergeSettings, type SuiteSettings } from './settings.ts';
import { LENIENT_DRAWING } from './table.ts';

type Size = Profile['screen'];

/** The settings that a suite runs with: those chosen at install, the user's over them, and the host's over both. */
export function settingsInForce(
  { choice, settings }: { choice: { settings: SuiteSettings }; settings: SuiteSettings },
  overrides: SuiteSettings = {},
): SuiteSettings {
  return mergeSettings(choice.settings, settings, overrides);
}

/** Applies a suite's settings to the handset's profile. */
export function profileWith(handset: Profile, settings: SuiteSettings): Profile {
  const { device, screen, liftLimits, heapKB } = settings;
  let profile = (typeof device === 'string' ? builtInProfile(device) : device) ?? handset;
  if (liftLimits) profile = withoutLimits(profile);
  if (screen) profile = withScreen(profile, screen);
  if (heapKB !== undefined) profile = { ...profile, heapKB };
  return withQuirks(profile, settings);
}

export const isSameSize = (a: Size, b: Size): boolean => a.width === b.width && a.height === b.height;

/** A quirk's own setting wins over `lenientDrawing`, and that over the profile. */
function withQuirks(profile: Profile, settings: SuiteSettings): Profile {
  const setTo = (quirk: Quirk) => settings[quirk] ?? (LENIENT_DRAWING.includes(quirk) ? settings.lenientDrawing : null);
  const quirks = QUIRK_NAMES.filter((quirk) => setTo(quirk) ?? profile.quirks?.includes(quirk));
  return quirks.length > 0 || profile.quirks ? { ...profile, quirks } : profile;
}

/** A screen of greys stays as it is, because games for it draw in any dark or light colour and expect black or white. */
function withoutLimits(profile: Profile): Profile {
  const { id, name, screen, canvas, fullCanvas, fonts, properties, quirks, colorBits, lcd, alphaLevels } = profile;
  const kept = { id, name, screen, canvas, fullCanvas, fonts, properties, quirks };
  const greys = hasColor(profile) ? {} : { colorBits, lcd, alphaLevels };
  return { ...DEFAULT_PROFILE, ...kept, ...greys, keypad: { ...profile.keypad, touch: DEFAULT_PROFILE.keypad.touch } };
}

/** The fonts come from the built-in profile nearest in size, and the title and soft keys grow or shrink with it. */
function withScreen(profile: Profile, screen: Size): Profile {
  if (isSameSize(profile.screen, screen)) return profile;
  const shortSide = ({ width, height }: Size): number => Math.min(width, height);
  const distance = (other: Profile): number => Math.abs(shortSide(other.screen) - shortSide(screen));
  const [{ fonts }] = PROFILES.toSorted((a, b) => distance(a) - distance(b));
  const bars = Math.round(((profile.screen.height - profile.canvas.height) * fonts.medium) / profile.fonts.medium);
  const canvas = { width: screen.width, height: screen.height - Math.min(bars, screen.height >> 2) };
  return { ...profile, screen, fullCanvas: screen, canvas, fonts };
}
