/** Chooses a suite's handset at install, from its attributes, names and code. docs/reference/handset-choice.md gives the rules. */
import type { References } from '../../analysis/references.ts';
import type { Profile } from '../../kernel/profile.ts';
import { builtInProfile, DEFAULT_PROFILE } from '../../profiles/built-in.ts';
import type { Model } from './names.ts';
import { profileForScreen, settingsFor } from './profile-choice.ts';
import { type Cause, choiceOf, type HandsetChoice } from './reasons.ts';
import type { Size } from './sizes.ts';
import { haveSameKeys, type VendorChoice, vendorOf } from './vendor-choice.ts';

export interface Evidence {
  readonly attributes: ReadonlyMap<string, string>;
  /** The suite's files, with as much of their folders as the host knows. */
  readonly paths: readonly string[];
  readonly references: References;
}

export async function chooseHandset({ attributes, paths, references }: Evidence): Promise<HandsetChoice> {
  const { hintsIn } = await import('./hints.ts');
  const vendor = vendorOf(references);
  const title = attributes.get('MIDlet-Name') ?? '';
  const { size, model } = hintsIn(attributes, paths, { title, vendor: vendor.vendor });
  const stated = size?.value ?? model?.value.screen ?? DEFAULT_PROFILE.screen;
  const turn = rotationOf(stated, attributes);
  const screen = turn ? { width: stated.height, height: stated.width } : stated;
  const { profile, cause } = profileFor(screen, vendor, model?.value);
  const causes = [size?.cause, model?.cause, turn, cause].filter((each) => !!each);
  // A suite that draws nothing itself, or is in TypeScript, has nothing to show in a trial.
  const awaitsTrial = references.classes.has('javax/microedition/lcdui/Graphics');
  return choiceOf(causes.length > 0 ? settingsFor(profile, screen) : {}, causes, awaitsTrial);
}

/** Builds are often misnamed, so a model gives only its screen if the suite's code needs another vendor's key codes. */
function profileFor(screen: Size, code: VendorChoice, model?: Model): { profile: Profile; cause?: Cause } {
  const named = model && builtInProfile(model.profile);
  if (!named) return { profile: profileForScreen(screen, code), cause: code.cause };
  const { vendor, profiles } = code;
  if (!vendor || vendor === model.vendor || profiles.some((one) => haveSameKeys(one, named))) return { profile: named };
  const cause = code.cause ?? { kind: 'classes', values: [vendor] };
  return { profile: profileForScreen(screen, { ...code, cause }), cause };
}

/** The cause for turning the screen, if the suite asks for the other orientation. */
function rotationOf({ width, height }: Size, attributes: ReadonlyMap<string, string>): Cause | undefined {
  const wanted = attributes.get('Nokia-MIDlet-App-Orientation')?.toLowerCase();
  const isOther = (wanted === 'landscape' && width < height) || (wanted === 'portrait' && width > height);
  return isOther ? { kind: 'orientation', values: [wanted] } : undefined;
}
