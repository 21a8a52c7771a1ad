/** Chooses a suite's handset from its attributes, file names and code. docs/reference/settings.md gives the rules. */
import * as v from 'valibot';
import type { References } from '../../analysis/references.ts';
import type { Profile } from '../../kernel/profile.ts';
import { DEFAULT_PROFILE, PROFILES } from '../../profiles/built-in.ts';
import { profileSchema } from '../../profiles/schema.ts';
import type { SuiteSettings } from '../../settings/settings.ts';
import { isSameSize, profileWith } from '../../settings/suite-profile.ts';
import { keypadOf } from './keypad-choice.ts';

export interface HandsetChoice {
  /** Empty if nothing in the suite calls for another profile than the handset's own. */
  readonly settings: SuiteSettings;
  /** What was chosen, and why, for the user. */
  readonly reason: string;
}

export const NO_CHOICE: HandsetChoice = {
  settings: {},
  reason: "It runs on the handset's own profile, since nothing in it asks for another",
};

export interface Evidence {
  readonly attributes: ReadonlyMap<string, string>;
  /** The names of the suite's files, without their folders. */
  readonly fileNames: readonly string[];
  readonly references: References;
}

/** Most reliable first. The first gives the size that the suite was drawn for, and the rest a size to scale it to or from. */
const SIZE_ATTRIBUTES = [
  'Nokia-MIDlet-Original-Display-Size',
  'MIDlet-Display-Size',
  'MIDlet-Screen-Size',
  'MIDlet-ScreenSize',
  'MIDxlet-ScreenSize',
  'LGE-MIDlet-Width-Height',
  'Nokia-MIDlet-Target-Display-Size',
];

/** Real phones' screen sizes, in either orientation. A file name may hold other sizes, such as a puzzle's `100x100`. */
const PHONE_SCREENS = new Set(
  `96x65 101x64 101x80 128x96 128x128 130x130 128x160 132x162 132x176 176x176 176x204 176x208 176x220 208x208 208x320
   240x240 240x260 240x300 240x320 240x400 240x432 320x480 352x416 360x480 360x640 480x640 480x800`.split(/\s+/),
);

/**
 * A vendor decides only the key codes, and only a stated size changes the screen. The model's limits are lifted,
 * because a screen size or key code does not show that the suite fits the model's heap, speed or MIDP version.
 */
export function chooseHandset(evidence: Evidence): HandsetChoice {
  const size = sizeFromAttributes(evidence) ?? sizeFromFileNames(evidence);
  const keypad = keypadOf(evidence.references);
  if (!size && !keypad) return NO_CHOICE;

  const screen = size?.screen ?? DEFAULT_PROFILE.screen;
  const hasDefaultKeys = ({ keypad }: Profile): boolean => keypad.codes.soft1 === DEFAULT_PROFILE.keypad.codes.soft1;
  const fitting = PROFILES.find((profile) => hasDefaultKeys(profile) && isSameSize(profile.screen, screen));
  const model = keypad?.model ?? fitting ?? DEFAULT_PROFILE;
  const settings: SuiteSettings = {
    device: model.id,
    ...(isSameSize(model.screen, screen) ? {} : { screen }),
    ...(model === DEFAULT_PROFILE ? {} : { liftLimits: true }),
  };
  const causes = [size?.cause, keypad?.cause];
  return { settings, reason: `It runs on ${describe(settings)}, since ${causes.filter(Boolean).join(' and ')}` };
}

function describe(settings: SuiteSettings): string {
  const { id, screen } = profileWith(DEFAULT_PROFILE, settings);
  const resized = settings.screen ? ` with a ${screen.width}x${screen.height} screen` : '';
  return `${id}${resized}${settings.liftLimits ? ', its limits lifted' : ''}`;
}

interface StatedSize {
  readonly screen: Profile['screen'];
  readonly cause: string;
}

function sizeFromAttributes({ attributes }: Evidence): StatedSize | undefined {
  for (const name of SIZE_ATTRIBUTES) {
    const [, width, height] = /^(\d+) *[,x*] *(\d+)$/i.exec(attributes.get(name) ?? '') ?? [];
    const screen = { width: Number(width), height: Number(height) };
    if (v.is(profileSchema.entries.screen, screen)) return { screen, cause: `its ${name} is ${width}x${height}` };
  }
  return undefined;
}

/** A file name with several sizes belongs to a build for all of them, so it is ignored. */
function sizeFromFileNames({ fileNames }: Evidence): StatedSize | undefined {
  for (const name of fileNames) {
    // Russian sites write the Cyrillic letter that looks like an x.
    const sizes = [...name.matchAll(/(?<!\d)(\d{2,3})[x×х](\d{2,3})(?!\d)/gi)].filter(
      ([, a, b]) => PHONE_SCREENS.has(`${a}x${b}`) || PHONE_SCREENS.has(`${b}x${a}`),
    );
    if (sizes.length !== 1) continue;
    const [[, width, height]] = sizes;
    return {
      screen: { width: Number(width), height: Number(height) },
      cause: `its file's name has ${width}x${height}`,
    };
  }
  return undefined;
}
