import * as v from 'valibot';
import { DIALLING_KEYS, hasColor, type Profile } from '../kernel/profile.ts';
import { profileSchema } from './schema.ts';

/** A profile cannot be used. The message names the field and says what is wrong with it. */
export class ProfileError extends Error {
  override name = 'ProfileError';
}

const DIALLED_CHARACTERS = '0123456789*#';

/** Reads a profile from the text of its JSON file. */
export function parseProfile(text: string): Profile {
  if (text.includes('\0')) throw new ProfileError('The profile is not UTF-8 text. Save it again as UTF-8');
  return checkProfile(parseJson(text));
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ''));
  } catch (error) {
    // The message may quote several lines of the file.
    throw new ProfileError(`The profile is not valid JSON: ${(error as Error).message.replace(/\s+/g, ' ')}`);
  }
}

export function checkProfile(json: unknown): Profile {
  const result = v.safeParse(profileSchema, json, { abortPipeEarly: true });
  const problems = result.success ? [...contradictions(result.output)] : result.issues.map(describe);
  if (!result.success || problems.length > 0) throw new ProfileError(problems.join('; '));
  return result.output;
}

function describe(issue: v.BaseIssue<unknown>): string {
  const field = v.getDotPath(issue) ?? 'The profile';
  if (issue.expected === 'never') return `${field} is not a field of a profile`;
  if (issue.input === undefined) return `${field} is missing`;
  return `${field}: ${issue.message}`;
}

/** What is wrong between fields, which the schema cannot say. */
function* contradictions(profile: Profile): Generator<string> {
  for (const area of ['canvas', 'fullCanvas'] as const) {
    for (const side of ['width', 'height'] as const) {
      const [length, room] = [profile[area][side], profile.screen[side]];
      if (length > room) yield `${area}.${side} is ${length}, which does not fit a screen.${side} of ${room}`;
    }
  }

  if (profile.lcd && hasColor(profile)) yield `lcd is for a screen of greys, but colorBits is ${profile.colorBits}`;

  const keyByCode = new Map<number, string>(DIALLING_KEYS.map((key, i) => [DIALLED_CHARACTERS.charCodeAt(i), key]));
  for (const [key, code] of Object.entries(profile.keypad.codes)) {
    const other = keyByCode.get(code);
    if (code === 0) yield `keypad.codes.${key} is 0, which MIDP keeps for no key`;
    else if (other) yield `keypad.codes.${key} is ${code}, which is also the code of the key ${other}`;
    keyByCode.set(code, key);
  }

  const actionByKey = new Map<string, string>();
  for (const [action, keys] of Object.entries(profile.keypad.gameActions)) {
    for (const key of keys) {
      const other = actionByKey.get(key) ?? action;
      if (other !== action) yield `keypad.gameActions.${action} has the key ${key}, which ${other} also has`;
      actionByKey.set(key, action);
    }
  }
}
