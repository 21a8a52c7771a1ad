/** Completes the choice of a handset by running the suite. docs/reference/handset-choice.md describes the trial. */
import { type References, referencesOf } from '../../../analysis/references.ts';
import { hasColor, type Profile } from '../../../kernel/profile.ts';
import { QUIRKS, type Quirk } from '../../../kernel/quirks.ts';
import { DEFAULT_PROFILE } from '../../../profiles/built-in.ts';
import type { SuiteSettings } from '../../../settings/settings.ts';
import { profileWith } from '../../../settings/suite-profile.ts';
import { type Cause, choiceOf, type HandsetChoice, isScreenStated } from '../reasons.ts';
import { formatSize, holds } from '../sizes.ts';
import { vendorOf } from '../vendor-choice.ts';
import { fixedArea, screenLikeAreas, settingsForArea } from './fixed-area.ts';
import { type Drawing, Observer } from './observer.ts';
import { type Subject, TrialRun } from './trial-run.ts';

/** The bounds of one run. Work is in bytecodes, and time asleep is free. */
const MAX_MS = 10_000;
const MAX_WORK = 9_000_000;
/**
 * The second run takes the first of these that holds what the first run drew. They are the sizes of no phone that a
 * suite might have pictures for, and the last is larger than any screen that a trial can choose.
 */
const LARGER_SCREENS = [
  { width: 288, height: 400 },
  { width: 368, height: 656 },
];

/** The quirks that can prevent each exception. */
const REMEDIES: Record<string, readonly Quirk[]> = {
  'java.lang.NullPointerException': ['ignoreNullImage', 'acceptNullMidlet'],
  'java.lang.IllegalArgumentException': ['clipImageRegion'],
};

interface Observation extends Drawing {
  /** The keys of `REMEDIES` that the suite left uncaught. It may depend on one that it catches. */
  readonly exceptions: readonly string[];
}

/** It takes one run, a second if a quirk might help, and another if the suite seems to be drawn for a different screen. */
export async function chooseByTrial(subject: Subject): Promise<HandsetChoice> {
  const { choice } = subject.suite;
  const profile = profileWith(DEFAULT_PROFILE, choice.settings);
  const { quirks, usual } = await findQuirks(subject, profile);
  const quirkSettings = settingsWith(quirks);
  const quirkNames = quirks.map((quirk) => QUIRKS[quirk].option).join(', ');
  const quirkCauses: Cause[] = quirks.length > 0 ? [{ kind: 'quirks', values: [quirkNames] }] : [];

  const suspects = isScreenStated(choice) ? [] : screenLikeAreas(usual);
  const screen = LARGER_SCREENS.find((larger) => suspects.every((area) => holds(larger, area)));
  const area =
    suspects.length > 0 && screen && fixedArea(usual, await observe(subject, { ...profile, screen }, quirks));
  if (!area) return choiceOf({ ...choice.settings, ...quirkSettings }, [...(choice.causes ?? []), ...quirkCauses]);

  const references = referencesOf(subject.files);
  const vendor = vendorOf(references);
  const isMonochrome = usual.picturesHaveColor === false;
  const settings = settingsForArea({ area, vendor, isMonochrome, isFullScreen: usesFullScreen(references) });
  const causes: Cause[] = [{ kind: 'drawnArea', values: [formatSize(area)] }, ...(vendor.cause ? [vendor.cause] : [])];
  if (!hasColor(profileWith(DEFAULT_PROFILE, settings))) causes.push({ kind: 'monochrome', values: [] });
  return choiceOf({ ...settings, ...quirkSettings }, [...causes, ...quirkCauses]);
}

/** A quirk is kept only if it ends an exception. `usual` is the run that had the kept ones. */
async function findQuirks(subject: Subject, profile: Profile): Promise<{ quirks: Quirk[]; usual: Observation }> {
  const strict = await observe(subject, profile, []);
  const remediesFor = (exceptions: readonly string[]): Quirk[] => exceptions.flatMap((name) => REMEDIES[name]);
  if (strict.exceptions.length === 0) return { quirks: [], usual: strict };
  const lenient = await observe(subject, profile, remediesFor(strict.exceptions));
  const quirks = remediesFor(strict.exceptions.filter((name) => !lenient.exceptions.includes(name)));
  return { quirks, usual: quirks.length > 0 ? lenient : strict };
}

async function observe(subject: Subject, profile: Profile, quirks: readonly Quirk[]): Promise<Observation> {
  const { screen } = profile;
  const seen = new Set<string>();
  const device = { ...profile, canvas: screen, fullCanvas: screen };
  const trial = await TrialRun.start(subject, { ...settingsWith(quirks), device }, (event) => {
    if (event.kind === 'uncaught') seen.add(event.exception);
    else if (event.kind === 'transition' && event.failure) seen.add(event.failure.exception);
  });
  const observer = new Observer(screen);
  const { drawing, display } = trial.run.system;
  drawing.onCover = observer.onCover;
  display.onFrame = (_, picture, midletArea) => observer.addFrame(picture, midletArea);
  trial.advance(MAX_MS, MAX_WORK);
  return { ...observer.drawing, exceptions: Object.keys(REMEDIES).filter((name) => seen.has(name)) };
}

function settingsWith(quirks: readonly Quirk[]): SuiteSettings {
  return Object.fromEntries(quirks.map((quirk) => [quirk, true]));
}

function usesFullScreen({ classes, members }: References): boolean {
  return classes.has('com/nokia/mid/ui/FullCanvas') || members.some(({ name }) => name === 'setFullScreenMode');
}
