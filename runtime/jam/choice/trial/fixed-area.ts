/** Decides from two runs whether a suite draws in an area of one phone's size, whatever the screen. */
import { hasColor, type Profile } from '../../../kernel/profile.ts';
import { DEFAULT_PROFILE, PROFILES } from '../../../profiles/built-in.ts';
import type { SuiteSettings } from '../../../settings/settings.ts';
import { isSameSize, profileWith } from '../../../settings/suite-profile.ts';
import type { Area } from '../../../system/display.ts';
import { best, settingsFor } from '../profile-choice.ts';
import { areaOf, type Size } from '../sizes.ts';
import { hasDefaultKeys, type VendorChoice } from '../vendor-choice.ts';
import type { Drawing } from './observer.ts';

/** Real screens that no built-in profile has. */
const OTHER_SCREENS: readonly Size[] = [{ width: 352, height: 416 }];
/** How far from a screen's size, corner or centre an area may be. */
const SLACK = { size: 2, across: 4, down: 12 };
/** Sprites and text may run over an area's edge by this much, since the phone's screen cut them off. */
const OVERRUN = 16;

/** The areas in one run that could be a phone's screen: of such a size, and in the corner or the centre. */
export function screenLikeAreas({ screen, rectangles, details }: Drawing): Area[] {
  const isPlaced = ({ x, y, width, height }: Area): boolean => {
    const isCentered = Math.abs(x + (width - screen.width) / 2) <= SLACK.across;
    const isInMiddle = Math.abs(y + (height - screen.height) / 2) <= SLACK.down;
    return (Math.abs(x) <= 1 || isCentered) && (Math.abs(y) <= 1 || (isCentered && isInMiddle));
  };
  const phones = [...PROFILES, ...OTHER_SCREENS.map((size) => profileWith(DEFAULT_PROFILE, { screen: size }))];
  const isPhoneSized = ({ width, height }: Size): boolean =>
    phones.some(
      ({ screen, canvas }) =>
        Math.abs(width - screen.width) <= SLACK.size && height >= canvas.height && height <= screen.height + SLACK.size,
    );
  const needsOtherScreen = ({ width, height }: Size): boolean =>
    Math.abs(width - screen.width) > SLACK.size || height > screen.height + SLACK.size;
  return [...rectangles, ...steadyAreas(details)].filter(
    (area) => isPlaced(area) && isPhoneSized(area) && needsOtherScreen(area),
  );
}

/** The bounds that a third of the frames share. Those of moving things have any size by chance. */
function steadyAreas(details: readonly Area[]): Area[] {
  const countOf = (area: Area): number => details.filter((other) => isSameSize(area, other)).length;
  return details.filter((area) => countOf(area) >= Math.max(3, details.length / 3));
}

/**
 * The largest screen-like area that has the same size on both screens, if the frames keep to it. A suite that only
 * shows a logo of that size, and then spreads over the screen, has none.
 */
export function fixedArea(usual: Drawing, large: Drawing): Size | undefined {
  const onLarge = screenLikeAreas(large);
  const fills = (area: Size, { width, height }: Size): boolean =>
    2 * width >= area.width && 2 * height >= area.height && height <= area.height + SLACK.size;
  // A stray line or a smear may stick out in one direction, but it does not follow the screen's height.
  const escapes = (area: Size, { width, height }: Size): boolean =>
    height > area.height + OVERRUN && (width > area.width + OVERRUN || height > usual.screen.height);
  const areas = screenLikeAreas(usual).filter(
    (area) =>
      onLarge.some((other) => isSameSize(area, other)) &&
      large.details.some((detail) => fills(area, detail)) &&
      !large.details.some((detail) => escapes(area, detail)),
  );
  const largest = best(areas, (area) => -areaOf(area));
  return largest && { width: largest.width, height: largest.height };
}

export interface Needs {
  readonly area: Size;
  readonly isFullScreen: boolean;
  readonly isMonochrome: boolean;
  readonly vendor: VendorChoice;
}

/** The handset whose canvas fits the area best, among those whose keys the suite can use. */
export function settingsForArea({ area, isFullScreen, isMonochrome, vendor }: Needs): SuiteSettings {
  const screens = [...PROFILES.map(({ screen }) => screen), ...OTHER_SCREENS];
  const options = vendor.profiles.flatMap((profile) => screens.map((screen) => settingsFor(profile, screen)));
  const costOf = (settings: SuiteSettings): number => {
    const profile: Profile = profileWith(DEFAULT_PROFILE, settings);
    const hasNoBars = isFullScreen || profile.quirks?.includes('fullScreenWithoutCommands');
    const canvas = hasNoBars ? profile.fullCanvas : profile.canvas;
    // A pixel that is cut off is worse than a spare one, and phones differ more in height than in width.
    const misfit = (spare: number): number => (spare < 0 ? -3 * spare : spare);
    const fit = 2 * misfit(canvas.width - area.width) + misfit(canvas.height - area.height);
    const colors = hasColor(profile) ? (isMonochrome ? 2 : 0) : isMonochrome ? 0 : 100;
    return fit + colors + (settings.screen ? 40 : 0) + (hasDefaultKeys(profile) ? 0 : 1);
  };
  return best(options, costOf) ?? {};
}
