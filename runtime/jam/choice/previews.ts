/** Runs a suite on the handsets that it is most likely to have been made for, so that the user can compare them. */
import { referencesOf } from '../../analysis/references.ts';
import { hasColor, type Profile } from '../../kernel/profile.ts';
import { DEFAULT_PROFILE } from '../../profiles/built-in.ts';
import type { SuiteSettings } from '../../settings/settings.ts';
import { isSameSize, profileWith, settingsInForce } from '../../settings/suite-profile.ts';
import { profileForScreen, settingsFor } from './profile-choice.ts';
import { areaOf, parseSize, type Size } from './sizes.ts';
import { type Subject, TrialRun } from './trial/trial-run.ts';
import { haveSameKeys, vendorOf } from './vendor-choice.ts';

const MAX_PREVIEWS = 8;
/** Most games were made for one of these. */
const COMMON_SCREENS = '128x128 128x160 176x208 176x220 240x320 320x240 360x640 96x65'.split(' ');

export interface Preview {
  readonly profile: Profile;
  /** The user's settings for the suite, as they would be on this handset. */
  readonly settings: SuiteSettings;
  readonly run: Pick<TrialRun, 'advance' | 'picture'>;
}

/** The first is the handset that the suite has now. */
export function startPreviews(subject: Subject, handset: Profile): Promise<Preview[]> {
  const { suite } = subject;
  const { device: _device, screen: _screen, liftLimits: _liftLimits, ...others } = suite.settings;
  const profileOf = (settings: SuiteSettings): Profile => profileWith(handset, settingsInForce({ ...suite, settings }));
  const likely = likelyHandsets(subject, profileOf(others).screen).map((settings) => ({ ...others, ...settings }));
  const options = [suite.settings, others, ...likely].map((settings) => ({ settings, profile: profileOf(settings) }));
  const distinct = options.filter(
    ({ profile }, index) => options.findIndex((other) => areAlike(profile, other.profile)) === index,
  );
  const start = async ({ settings, profile }: Omit<Preview, 'run'>): Promise<Preview> => {
    const { locale, charset, attributes } = settings;
    return { settings, profile, run: await TrialRun.start(subject, { locale, charset, attributes, device: profile }) };
  };
  return Promise.all(distinct.slice(0, MAX_PREVIEWS).map(start));
}

/** The default first, and then by how near they are to the screen that was chosen automatically. */
function likelyHandsets({ files }: Subject, chosen: Size): SuiteSettings[] {
  const vendor = vendorOf(referencesOf(files));
  const common = COMMON_SCREENS.flatMap((text) => parseSize(text) ?? []);
  const options = [
    ...(vendor.vendor ? vendor.profiles : []).map((profile) => ({ profile, screen: profile.screen })),
    ...common.map((screen) => ({
      profile: profileForScreen(screen, vendor.cause ? vendor : { profiles: [] }),
      screen,
    })),
  ];
  const distance = (screen: Size): number => Math.max(areaOf(screen) / areaOf(chosen), areaOf(chosen) / areaOf(screen));
  const nearest = options.toSorted((a, b) => distance(a.screen) - distance(b.screen));
  return [settingsFor(DEFAULT_PROFILE), ...nearest.map(({ profile, screen }) => settingsFor(profile, screen))];
}

function areAlike(a: Profile, b: Profile): boolean {
  return isSameSize(a.screen, b.screen) && hasColor(a) === hasColor(b) && haveSameKeys(a, b);
}
