import * as v from 'valibot';
import { javaClass } from '../../jvm/binding/declaration.ts';
import { exception, isInstance, newObject, reserve, spendOnElements } from '../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { checkArgument } from '../cldc/checks.ts';
import { enumerationOf } from '../cldc/util/enumerating.ts';
import { fieldException } from './exceptions.ts';
import { intConstants } from './fields.ts';
import {
  clampDate,
  dayOf,
  FREQUENCIES,
  monthBit,
  newSearch,
  nextOccurrence,
  type Rule,
  type RuleFields,
  ruleFieldsSchema,
  type Search,
  weekBit,
  weekdayBit,
} from './recurrence.ts';

export const RULE_FIELDS: Required<RuleFields> = {
  FREQUENCY: 0,
  DAY_IN_MONTH: 1,
  DAY_IN_WEEK: 2,
  DAY_IN_YEAR: 4,
  MONTH_IN_YEAR: 8,
  WEEK_IN_MONTH: 16,
  COUNT: 32,
  END: 64,
  INTERVAL: 128,
};
const FIELD_NAMES = Object.keys(RULE_FIELDS) as (keyof RuleFields)[];
const WEEKDAYS = 'SUNDAY MONDAY TUESDAY WEDNESDAY THURSDAY FRIDAY SATURDAY';
const MONTHS = 'JANUARY FEBRUARY MARCH APRIL MAY JUNE JULY AUGUST SEPTEMBER OCTOBER NOVEMBER DECEMBER';
const WEEKS = 'FIRST SECOND THIRD FOURTH FIFTH LAST SECONDLAST THIRDLAST FOURTHLAST FIFTHLAST';
const DATE_BYTES = 8;

export interface RepeatRule extends JavaObject {
  rule: Rule;
}

interface Occurrences extends JavaObject {
  search: Search;
  upcoming: number | null;
}

function bitsOf(names: string, bitAt: (index: number) => number): Record<string, number> {
  return Object.fromEntries(names.split(' ').map((name, index) => [name, bitAt(index)]));
}

function newDate(date: number): JavaObject {
  return newObject<JavaObject & { time: bigint }>('Date', { time: BigInt(date) });
}

function nameOf(field: number, isDate: boolean): keyof RuleFields {
  const name = FIELD_NAMES.find((each) => RULE_FIELDS[each] === field);
  checkArgument(name !== undefined && (name === 'END') === isDate, `${field} is not a field of this type`);
  return name;
}

function get({ rule }: RepeatRule, name: keyof RuleFields): number {
  const value = rule.fields[name];
  if (value === undefined) throw fieldException('Empty', RULE_FIELDS[name]);
  return value;
}

function set(self: RepeatRule, name: keyof RuleFields, value: number): void {
  const fields = { ...self.rule.fields, [name]: value };
  checkArgument(v.is(ruleFieldsSchema, fields), `${value} is not valid for ${name}`);
  self.rule = { ...self.rule, fields };
}

/** Replaces any exception on the date's day with `added`. */
function setException(self: RepeatRule, date: number, added: number[]): void {
  spendOnElements(self.rule.exceptions.length);
  reserve(DATE_BYTES * added.length);
  const others = self.rule.exceptions.filter((other) => dayOf(other) !== dayOf(date));
  self.rule = { ...self.rule, exceptions: [...others, ...added].sort((a, b) => a - b) };
}

/** Rules that differ only in their times of day give the same text. */
function summaryOf({ rule: { fields, exceptions } }: RepeatRule): string {
  spendOnElements(exceptions.length);
  const byDay = { INTERVAL: 1, ...fields, END: fields.END && dayOf(fields.END) };
  return `${FIELD_NAMES.map((name) => byDay[name])} ${exceptions.map(dayOf)}`;
}

export const repeatRuleClasses = [
  javaClass<RepeatRule>('javax/microedition/pim/RepeatRule')
    .constants(
      intConstants({
        ...RULE_FIELDS,
        ...FREQUENCIES,
        ...bitsOf(WEEKDAYS, weekdayBit),
        ...bitsOf(MONTHS, monthBit),
        ...bitsOf(WEEKS, weekBit),
      }),
    )
    .state({ rule: null })
    .methods({
      'new()': (self) => {
        self.rule = { fields: {}, exceptions: [] };
      },
      'Enumeration dates(long startDate, long subsetBeginning, long subsetEnding)': ({ rule }, start, from, to) => {
        checkArgument(from <= to, 'The period ends before it begins');
        const search = newSearch(rule, clampDate(start), clampDate(from), clampDate(to));
        return newObject<Occurrences>('jamjar/Occurrences', { search, upcoming: nextOccurrence(search) });
      },
      'void addExceptDate(long date)': (self, date) => setException(self, clampDate(date), [clampDate(date)]),
      'void removeExceptDate(long date)': (self, date) => setException(self, clampDate(date), []),
      'Enumeration getExceptDates()': ({ rule }) => enumerationOf(rule.exceptions.map(newDate)),
      'int getInt(int field)': (self, field) => get(self, nameOf(field, false)),
      'void setInt(int field, int value)': (self, field, value) => set(self, nameOf(field, false), value),
      'long getDate(int field)': (self, field) => BigInt(get(self, nameOf(field, true))),
      'void setDate(int field, long value)': (self, field, date) => set(self, nameOf(field, true), clampDate(date)),
      'int[] getFields()': ({ rule }) =>
        Int32Array.from(
          FIELD_NAMES.filter((name) => name in rule.fields),
          (name) => RULE_FIELDS[name],
        ),
      'boolean equals(Object? obj)': (self, other) =>
        isInstance(other, 'javax/microedition/pim/RepeatRule') && summaryOf(other as RepeatRule) === summaryOf(self),
    }),
  javaClass<Occurrences>('jamjar/Occurrences', { implements: ['Enumeration'] })
    .state({ search: null, upcoming: null })
    .methods({
      'boolean hasMoreElements()': (self) => self.upcoming !== null,
      'Object nextElement()': (self) => {
        if (self.upcoming === null) throw exception('NoSuchElementException');
        const date = newDate(self.upcoming);
        self.upcoming = nextOccurrence(self.search);
        return date;
      },
    }),
];
