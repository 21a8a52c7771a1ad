/** What a survey finds out about one suite. docs/reference/survey.md describes each field. */
import type { Report } from '../../../runtime/index.ts';
import type { ScreenUse } from './screen-use.ts';
import type { Sound } from './witness.ts';

export type Verdict = 'ok' | 'blank' | 'uncaught' | 'crashed' | 'departs' | 'refused' | 'timed out' | 'failed';

export const FLAGS = {
  'no start': 'Does not start',
  throws: 'Throws an exception',
  stalls: 'Stalls',
  'no keys': 'Ignores keys',
  small: 'Uses part of the screen',
  'lacks sound': 'Needs a missing sound format or API',
  'lacks API': 'Reaches a missing API',
  'no play': 'No play was found',
  unfinished: 'The survey of it did not finish',
  diverges: 'Diverges after a snapshot',
} as const;

export type Flag = keyof typeof FLAGS;

/** Something that is wrong with a suite. Suites that fail in the same way have the same `cause`. */
export interface Concern {
  flag: Flag;
  cause: string;
  detail: string;
}

/** Arguments of `jamjar run` that lead to a moment. */
export interface Route {
  input: string;
  seconds: number;
}

export interface Finding {
  verdict: Verdict;
  /** The first thing that went wrong, in a line. */
  problem: string;
  started: boolean;
  handset: { id: string; name: string; width: number; height: number } | null;
  /** `null` if no key was tried. */
  takesKeys: boolean | null;
  screenUse: ScreenUse | null;
  sound: Sound | null;
  missing: string[];
  /** Where the search got to, or `null` if there was none. */
  search: (Route & { reachedPlay: boolean; tries: number; screenHash: string }) | null;
  concerns: Concern[];
  report: Report | null;
}

/** A finding as the process that ran the suite sends it. */
export interface Examination extends Finding {
  moments: { at: number; png: Uint8Array }[];
}

/** A finding as the survey keeps it. */
export interface Entry extends Finding {
  /** Its path in the surveyed folder. */
  file: string;
  /** The SHA-256 of its files. */
  hash: string;
  hostMs: number;
  /** `picture` is the name of a file in the pictures' folder. */
  moments: { at: number; picture: string }[];
}

/** The finding for a suite that gave no report. */
export function unexamined(verdict: Verdict, problem: string, cause = problem): Examination {
  const unknown = { handset: null, takesKeys: null, screenUse: null, sound: null, search: null, report: null };
  const concerns: Concern[] = [{ flag: 'no start', cause, detail: problem }];
  return { verdict, problem, started: false, ...unknown, missing: [], concerns, moments: [] };
}

export function flagsOf({ concerns }: Finding): Flag[] {
  return [...new Set(concerns.map(({ flag }) => flag))];
}

/** In per cent. */
export function screenShareOf({ screenUse }: Finding): number | null {
  return screenUse && Math.round(100 * screenUse.across * screenUse.down);
}

export function yesOrNo(fact: boolean | null | undefined): string | null {
  return typeof fact === 'boolean' ? (fact ? 'yes' : 'no') : null;
}
