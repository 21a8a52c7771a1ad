/** The dates on which an event repeats, by the handset's own days. */
import * as v from 'valibot';
import { type CivilTime, DAY, fromCivil, MINUTE, toCivil } from '../../api/java/util/civil-time.ts';
import { currentMachine } from '../../jvm/current.ts';
import { COSTS } from '../../kernel/costs.ts';

export const FREQUENCIES = { DAILY: 16, WEEKLY: 17, MONTHLY: 18, YEARLY: 19 };

/** From Sunday, and from January. */
export const weekdayBit = (index: number): number => 0x1_0000 >> index;
export const monthBit = (index: number): number => 0x2_0000 << index;
/** 0 to 4 are the first five weeks of a month, and 5 to 9 count from its end. */
export const weekBit = (index: number): number => 1 << index;

const MAX_DATE = 8.64e15;
/** A rule such as "every 30 February" must not be searched for ever. */
const HORIZON_DAYS = 200 * 365;

const between = (min: number, max: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const someOf = (mask: number) =>
  v.pipe(
    between(1, mask),
    v.check((bits) => (bits & ~mask) === 0),
  );

export const dateSchema = between(-MAX_DATE, MAX_DATE);

export const ruleFieldsSchema = v.partial(
  v.object({
    FREQUENCY: between(FREQUENCIES.DAILY, FREQUENCIES.YEARLY),
    DAY_IN_MONTH: between(1, 31),
    DAY_IN_WEEK: someOf(0x1_fc00),
    DAY_IN_YEAR: between(1, 366),
    MONTH_IN_YEAR: someOf(0x1ffe_0000),
    WEEK_IN_MONTH: someOf(0x3ff),
    COUNT: between(0, 0x7fff_ffff),
    END: dateSchema,
    INTERVAL: between(1, 0x7fff_ffff),
  }),
);

export const ruleSchema = v.object({ fields: ruleFieldsSchema, exceptions: v.array(dateSchema) });

/** It is replaced and never changed, so items can share one. */
export type Rule = Readonly<v.InferOutput<typeof ruleSchema>>;
export type RuleFields = Rule['fields'];

/** A search for the occurrences from `from` to `to`. */
export interface Search {
  readonly rule: Rule;
  readonly start: number;
  readonly from: number;
  readonly to: number;
  /** The next day to test, counted from the start, and the number of occurrences before it. */
  elapsedDays: number;
  count: number;
}

/** A date that a number holds exactly. */
export function clampDate(date: bigint): number {
  return Math.max(-MAX_DATE, Math.min(MAX_DATE, Number(date)));
}

export function zoneOffset(): number {
  return currentMachine().clock.utcOffsetMinutes * MINUTE;
}

export function dayOf(date: number): number {
  return Math.floor((date + zoneOffset()) / DAY);
}

function civilOf(date: number): CivilTime {
  return toCivil(BigInt(date + zoneOffset()));
}

function daysUntil(year: number, month: number, { milliseconds, ...now }: CivilTime): number {
  return Number(fromCivil({ year, month, day: 1, milliseconds }) - fromCivil({ ...now, milliseconds })) / DAY;
}

function repeatsOn(fields: RuleFields, first: CivilTime, now: CivilTime, elapsedDays: number): boolean {
  const { INTERVAL = 1, DAY_IN_MONTH, DAY_IN_WEEK, DAY_IN_YEAR, WEEK_IN_MONTH, MONTH_IN_YEAR } = fields;
  const isWeekday = ((DAY_IN_WEEK ?? weekdayBit(first.weekday - 1)) & weekdayBit(now.weekday - 1)) !== 0;
  const isDayOfMonth = (): boolean => {
    if (DAY_IN_MONTH || !(DAY_IN_WEEK || WEEK_IN_MONTH)) return now.day === (DAY_IN_MONTH ?? first.day);
    const weeksLeft = Math.floor((daysUntil(now.year, now.month + 1, now) - 1) / 7);
    const weeks = weekBit(Math.floor((now.day - 1) / 7)) | weekBit(5 + weeksLeft);
    return isWeekday && ((WEEK_IN_MONTH ?? weeks) & weeks) !== 0;
  };
  switch (fields.FREQUENCY) {
    case FREQUENCIES.DAILY:
      return elapsedDays % INTERVAL === 0;
    case FREQUENCIES.WEEKLY:
      return Math.floor((elapsedDays + first.weekday - 1) / 7) % INTERVAL === 0 && isWeekday;
    case FREQUENCIES.MONTHLY:
      return (12 * (now.year - first.year) + now.month - first.month) % INTERVAL === 0 && isDayOfMonth();
    case FREQUENCIES.YEARLY:
      if ((now.year - first.year) % INTERVAL !== 0) return false;
      if (DAY_IN_YEAR) return 1 - daysUntil(now.year, 0, now) === DAY_IN_YEAR;
      return ((MONTH_IN_YEAR ?? monthBit(first.month)) & monthBit(now.month)) !== 0 && isDayOfMonth();
    default:
      return elapsedDays === 0;
  }
}

export function newSearch(rule: Rule, start: number, from: number, to: number): Search {
  const elapsedDays = rule.fields.COUNT ? 0 : Math.max(0, Math.floor((from - start) / DAY));
  return {
    rule,
    start,
    from,
    to: Math.min(to, rule.fields.END ?? to, start + HORIZON_DAYS * DAY),
    elapsedDays,
    count: 0,
  };
}

/** Advances the search. `null` if there are no more. */
export function nextOccurrence(search: Search): number | null {
  const { rule, start, from, to } = search;
  const { clock } = currentMachine();
  const first = civilOf(start);
  const exceptDays = new Set(rule.exceptions.map(dayOf));
  clock.spend(exceptDays.size);
  while (start + search.elapsedDays * DAY <= to && search.count < (rule.fields.COUNT || Number.POSITIVE_INFINITY)) {
    const elapsedDays = search.elapsedDays++;
    const date = start + elapsedDays * DAY;
    clock.spend(COSTS.repeatedDay);
    if (!repeatsOn(rule.fields, first, civilOf(date), elapsedDays)) continue;
    search.count++;
    if (date >= from && !exceptDays.has(dayOf(date))) return date;
  }
  return null;
}
