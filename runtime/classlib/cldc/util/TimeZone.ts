import { platform } from '../../../api/core/context.ts';
import { after, continuation, type Flow } from '../../../api/core/flow.ts';
import { DAY, MINUTE, toCivil, twoDigits, yearOfEra } from '../../../api/java/util/civil-time.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { exception, invoke, newObject } from '../../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../../jvm/objects.ts';
import { isExactly } from '../checks.ts';

/** A zone without daylight saving. */
interface FixedZone extends JavaObject {
  id: string;
  offset: number;
}

const CUSTOM_ZONE = /^GMT([+-])([01]?\d|2[0-3])(?::?([0-5]\d))?$/;
const LONGEST_MONTHS = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

function newZone(id: string, offset = 0): FixedZone {
  return newObject<FixedZone>('FixedTimeZone', { id, offset });
}

function customId(sign: string, minutes: number): string {
  return `GMT${sign}${twoDigits(Math.floor(minutes / 60))}:${twoDigits(minutes % 60)}`;
}

export function defaultZoneId(): string {
  const offset = platform().suite.zoneOffset();
  return offset === 0 ? 'UTC' : customId(offset < 0 ? '-' : '+', Math.abs(offset) / MINUTE);
}

export function defaultZone(): JavaObject {
  return zoneNamed(defaultZoneId());
}

function zoneNamed(id: string): FixedZone {
  const custom = CUSTOM_ZONE.exec(id);
  if (!custom) return newZone(id === 'UTC' ? id : 'GMT');
  const minutes = 60 * Number(custom[2]) + Number(custom[3] ?? 0);
  const offset = (custom[1] === '-' ? -minutes : minutes) * MINUTE;
  return newZone(customId(custom[1], minutes), offset | 0);
}

export function areSameZone(a: JavaObject, b: JavaObject): boolean {
  return (
    a === b ||
    (isExactly<FixedZone>(a, 'jamjar/FixedTimeZone') &&
      isExactly<FixedZone>(b, 'jamjar/FixedTimeZone') &&
      a.id === b.id)
  );
}

/** A zone's offset from GMT, with any daylight saving, when its clocks show a time. */
export function offsetAtLocalTime(zone: JavaObject, localTime: bigint): Flow<number> {
  const { year, month, day, weekday, milliseconds } = toCivil(localTime);
  const date = [Number(year > 0), yearOfEra(year), month, day, weekday, milliseconds] as const;
  return invoke('TimeZone', zone, 'int getOffset(int, int, int, int, int, int)', ...date);
}

const fromStandardTime = continuation(
  'TimeZone.fromStandardTime',
  ({ zone, time }: { zone: JavaObject; time: bigint }, raw: number) => offsetAtLocalTime(zone, time + BigInt(raw)),
);

/** The same, at a time in milliseconds since 1970. */
export function offsetAtInstant(zone: JavaObject, time: bigint): Flow<number> {
  return after(invoke('TimeZone', zone, 'int getRawOffset()'), fromStandardTime, { zone, time });
}

export const timeZoneClass = javaClass('java/util/TimeZone', { modifier: 'abstract' })
  .abstract(
    'int getOffset(int era, int year, int month, int day, int dayOfWeek, int millis)',
    'int getRawOffset()',
    'boolean useDaylightTime()',
  )
  .methods({
    'new()': () => {},
    'String? getID()': () => null,
    'static TimeZone getDefault()': defaultZone,
    'static TimeZone getTimeZone(String ID)': zoneNamed,
    'static String[] getAvailableIDs()': () => [...new Set(['GMT', 'UTC', defaultZoneId()])],
  });

export const fixedTimeZoneClass = javaClass<FixedZone>('jamjar/FixedTimeZone', { extends: 'TimeZone' })
  .state({ id: '', offset: 0 })
  .methods({
    'String? getID()': (self) => self.id,
    'int getRawOffset()': (self) => self.offset,
    'boolean useDaylightTime()': () => false,
    'int getOffset(int, int, int, int, int, int)': (self, era, _year, month, day, weekday, milliseconds) => {
      const isDate = (era === 0 || era === 1) && day >= 1 && day <= (LONGEST_MONTHS[month] ?? 0);
      if (isDate && weekday >= 1 && weekday <= 7 && milliseconds >= 0 && milliseconds < DAY) return self.offset;
      throw exception('IllegalArgumentException', 'No such date or time');
    },
  });
