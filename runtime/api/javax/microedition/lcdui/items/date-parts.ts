/** Dates as a `DateField` shows them: to the minute, with January as 1. */
import { clockTime, fromCivil, HOUR, MINUTE, toCivil } from '../../../../java/util/civil-time.ts';
import { clamp } from '../drawing/rectangle.ts';

export type DatePart = 'year' | 'month' | 'day' | 'hour' | 'minute';
export type DateParts = Record<DatePart, number>;

function lastDayOf(year: number, month: number): number {
  return toCivil(fromCivil({ year, month, day: 0, milliseconds: 0 })).day;
}

export function partsOf(time: number): DateParts {
  const { year, month, day, milliseconds } = toCivil(BigInt(time));
  const [hour, minute] = clockTime(milliseconds);
  return { year, month: month + 1, day, hour, minute };
}

/** A day that the month lacks becomes its last. */
export function timeOf({ year, month, day, hour, minute }: DateParts): number {
  const milliseconds = hour * HOUR + minute * MINUTE;
  return Number(fromCivil({ year, month: month - 1, day: clamp(day, 1, lastDayOf(year, month)), milliseconds }));
}

/** The least and the greatest value that one part can have, given the others. */
export function rangeOf(part: DatePart, { year, month }: DateParts): readonly [number, number] {
  const ranges = {
    year: [1, 9999],
    month: [1, 12],
    day: [1, lastDayOf(year, month)],
    hour: [0, 23],
    minute: [0, 59],
  } as const;
  return ranges[part];
}
