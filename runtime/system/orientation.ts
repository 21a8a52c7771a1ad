import { type Device, turned } from '../api/platform/device.ts';
import type { Profile } from '../kernel/profile.ts';

/** Nokia's attribute by which a suite asks for a `portrait` or `landscape` screen, or for `manual` control of it. */
export const ORIENTATION_ATTRIBUTE = 'Nokia-MIDlet-App-Orientation';

const canTurn = ({ keypad, apis }: Profile): boolean => keypad.touch && apis.includes('nokia-ui');

/** Turns the screen of a Nokia touch phone to the shape that a suite's attributes ask for. */
export function orientedFor(profile: Profile, attributes: ReadonlyMap<string, string>): Profile {
  const { screen } = profile;
  const other = screen.width > screen.height ? 'portrait' : 'landscape';
  const wantsOther = attributes.get(ORIENTATION_ATTRIBUTE)?.toLowerCase() === other;
  return wantsOther && canTurn(profile) ? turned(profile) : profile;
}

/** The phones that obeyed the attribute were upright, and showed a wide screen with their top to the left. */
export function isSideways(profile: Profile, attribute: string | null, { width, height }: Device['screen']): boolean {
  return width > height && canTurn(profile) && ['landscape', 'manual'].includes(attribute?.toLowerCase() ?? '');
}

/** Attributes to put over a suite's own, so that it starts with the screen as the profile has it. */
export function attributesUnturned(own: ReadonlyMap<string, string>): Map<string, string> {
  return new Map(own.has(ORIENTATION_ATTRIBUTE) ? [[ORIENTATION_ATTRIBUTE, 'manual']] : []);
}
