import { turned } from '../api/platform/device.ts';
import type { Profile } from '../kernel/profile.ts';

/** Nokia's attribute by which a suite asks for a `portrait` or `landscape` screen, or for `manual` control of it. */
export const ORIENTATION_ATTRIBUTE = 'Nokia-MIDlet-App-Orientation';

/** Turns the screen of a Nokia touch phone to the shape that a suite's attributes ask for. */
export function orientedFor(profile: Profile, attributes: ReadonlyMap<string, string>): Profile {
  const { screen, keypad, apis } = profile;
  const other = screen.width > screen.height ? 'portrait' : 'landscape';
  const wantsOther = attributes.get(ORIENTATION_ATTRIBUTE)?.toLowerCase() === other;
  return wantsOther && keypad.touch && apis.includes('nokia-ui') ? turned(profile) : profile;
}

/** Attributes to put over a suite's own, so that it starts with the screen as the profile has it. */
export function attributesUnturned(own: ReadonlyMap<string, string>): Map<string, string> {
  return new Map(own.has(ORIENTATION_ATTRIBUTE) ? [[ORIENTATION_ATTRIBUTE, 'manual']] : []);
}
