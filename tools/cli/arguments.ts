/** Parsers for the values of options. */
import { InvalidArgumentError } from 'commander';
import { type Place, readPlace } from '../shared/place-text.ts';

const MAX_SECONDS = 1_000_000;

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

export function seconds(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) <= MAX_SECONDS) return Number(text);
  throw new InvalidArgumentError(`Give a number of seconds up to ${MAX_SECONDS}, such as 10 or 0.5.`);
}

/** Gives the minutes by which the zone is ahead of UTC. */
export function timeZone(text: string): number {
  const [, sign, hours, minutes = '0'] = /^([+-])([01]?\d|2[0-3])(?::?([0-5]\d))?$/.exec(text) ?? [];
  if (!sign) throw new InvalidArgumentError('Give the offset from UTC with its sign, such as +05:30 or -08:00.');
  const offset = 60 * Number(hours) + Number(minutes);
  return sign === '-' ? -offset : offset;
}

export function place(text: string): Place {
  const found = readPlace(text);
  if (found) return found;
  throw new InvalidArgumentError(
    'Give a latitude from -90 to 90 and a longitude from -180 to 180, such as 61.5,23.76.',
  );
}

export function addProperty(text: string, earlier = new Map<string, string>()): Map<string, string> {
  const equals = text.indexOf('=');
  if (equals < 1) throw new InvalidArgumentError('Give it as KEY=VALUE.');
  return earlier.set(text.slice(0, equals), text.slice(equals + 1));
}
