import { platform } from '../../../api/core/context.ts';
import { after, continuation, type Flow } from '../../../api/core/flow.ts';
import { modulo } from '../../../api/java/util/civil-time.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { exception, invoke, isInstance, newArray, newObject } from '../../../jvm/binding/helpers.ts';
import type { JavaObject, Reference } from '../../../jvm/objects.ts';
import { checkRange, nonNull } from '../checks.ts';
import type { JavaDate } from './Date.ts';
import { areSameZone, defaultZone } from './TimeZone.ts';

export interface JavaCalendar extends JavaObject {
  fields: Int32Array | null;
  isSet: Uint8Array | null;
  time: bigint;
  zone: JavaObject;
  /** Which of the two representations is out of date. */
  stale: 'time' | 'fields' | null;
}

export const FIELD = {
  YEAR: 1,
  MONTH: 2,
  DATE: 5,
  DAY_OF_MONTH: 5,
  DAY_OF_WEEK: 7,
  AM_PM: 9,
  HOUR: 10,
  HOUR_OF_DAY: 11,
  MINUTE: 12,
  SECOND: 13,
  MILLISECOND: 14,
} as const;

const FIELD_COUNT = 15;
const KNOWN_FIELDS = new Set<number>(Object.values(FIELD));
const MONTHS = 'JANUARY FEBRUARY MARCH APRIL MAY JUNE JULY AUGUST SEPTEMBER OCTOBER NOVEMBER DECEMBER';
const WEEKDAYS = 'SUNDAY MONDAY TUESDAY WEDNESDAY THURSDAY FRIDAY SATURDAY';

function numbered(names: string, first: number): Record<string, number> {
  return Object.fromEntries(names.split(' ').map((name, index) => [`int ${name}`, first + index]));
}

/** A subclass can put any array in the field. */
export function fieldsOf(self: JavaCalendar): Int32Array {
  const fields = nonNull(self.fields);
  checkRange(fields.length, 0, FIELD_COUNT, 'ArrayIndexOutOfBoundsException');
  return fields;
}

function checkField(field: number): void {
  if (!KNOWN_FIELDS.has(field)) throw exception('ArrayIndexOutOfBoundsException', `${field}`);
}

function construct(self: JavaCalendar, zone: JavaObject): JavaCalendar {
  self.fields = newArray('int', FIELD_COUNT);
  self.isSet = newArray('boolean', FIELD_COUNT);
  self.time = BigInt(platform().suite.date());
  self.zone = zone;
  return self;
}

/** A calendar in the handset's time zone. */
export function calendarAt(time: bigint): JavaCalendar {
  return Object.assign(construct(newObject('GregorianCalendar'), defaultZone()), { time });
}

const markFieldsFresh = continuation('Calendar.markFieldsFresh', (self: JavaCalendar) => {
  self.stale = null;
});

const markTimeFresh = continuation('Calendar.markTimeFresh', (self: JavaCalendar) => {
  // Fields that were set out of range still need to be normalized.
  self.stale = 'fields';
});

const updateFields = continuation('Calendar.updateFields', (self: JavaCalendar): Flow<void> => {
  if (self.stale !== 'fields') return;
  // Cleared first, since a subclass's `computeFields` may call `get` and `set`.
  self.stale = null;
  return after(invoke('Calendar', self, 'void computeFields()'), markFieldsFresh, self);
});

function updateTime(self: JavaCalendar): Flow<void> {
  if (self.stale !== 'time') return;
  self.stale = null;
  return after(invoke('Calendar', self, 'void computeTime()'), markTimeFresh, self);
}

interface Access {
  self: JavaCalendar;
  field: number;
}

const readField = continuation('Calendar.readField', ({ self, field }: Access) => fieldsOf(self)[field]);

const writeField = continuation('Calendar.writeField', ({ self, field, value }: Access & { value: number }) => {
  const fields = fieldsOf(self);
  fields[field] = value;
  // The hour can be given in two ways, and the later wins.
  if (field === FIELD.HOUR_OF_DAY) {
    fields[FIELD.HOUR] = modulo(value, 12);
    fields[FIELD.AM_PM] = Math.floor(value / 12);
  } else if (field === FIELD.HOUR || field === FIELD.AM_PM) {
    // CLDC's Calendar, unlike Java SE's: "12:00 PM is midday, and 12:00 AM is midnight".
    const hour = fields[FIELD.HOUR] === 12 ? 0 : fields[FIELD.HOUR];
    fields[FIELD.HOUR_OF_DAY] = 12 * fields[FIELD.AM_PM] + hour;
  }
  nonNull(self.isSet)[field] = 1;
  self.stale = 'time';
});

const readTime = continuation('Calendar.readTime', (self: JavaCalendar) => self.time);
const asDate = continuation('Calendar.asDate', (_: null, time: bigint) => newObject<JavaDate>('Date', { time }));

function timeOf(calendar: JavaObject): Flow<bigint> {
  return invoke('Calendar', calendar, 'long getTimeInMillis()');
}

interface Comparison {
  other: JavaObject;
  /** The answer is true if this calendar's time minus the other's has this sign. */
  sign: -1 | 0 | 1;
}

const hasSign = continuation(
  'Calendar.hasSign',
  ({ time, sign }: { time: bigint; sign: number }, otherTime: bigint) => Math.sign(Number(time - otherTime)) === sign,
);
const compareWithOther = continuation('Calendar.compare', ({ other, sign }: Comparison, time: bigint) =>
  after(timeOf(other), hasSign, { time, sign }),
);

function isCalendar(object: Reference | null): object is JavaCalendar {
  return isInstance(object, 'Calendar');
}

function compare(self: JavaCalendar, other: Reference | null, sign: Comparison['sign']): Flow<boolean> {
  return isCalendar(other) && after(timeOf(self), compareWithOther, { other, sign });
}

export const calendarClass = javaClass<JavaCalendar>('java/util/Calendar', { modifier: 'abstract' })
  .constants(Object.fromEntries(Object.entries(FIELD).map(([name, field]) => [`int ${name}`, field])))
  .constants({ ...numbered(MONTHS, 0), ...numbered(WEEKDAYS, 1), ...numbered('AM PM', 0) })
  .fields('protected int[] fields', 'protected boolean[] isSet', 'protected long time')
  .state({ zone: null, stale: 'fields' })
  .abstract('protected void computeFields()', 'protected void computeTime()')
  .methods({
    'protected new()': (self) => construct(self, defaultZone()),
    'static Calendar getInstance()': () => construct(newObject('GregorianCalendar'), defaultZone()),
    'static Calendar getInstance(TimeZone zone)': (zone) => construct(newObject('GregorianCalendar'), zone),

    'final int get(int field)': (self, field) => {
      checkField(field);
      return after(after(updateTime(self), updateFields, self), readField, { self, field });
    },
    'final void set(int field, int value)': (self, field, value) => {
      checkField(field);
      return after(updateFields.run(self, undefined), writeField, { self, field, value });
    },
    'protected long getTimeInMillis()': (self) => after(updateTime(self), readTime, self),
    'protected void setTimeInMillis(long millis)': (self, time) => {
      self.time = time;
      self.stale = 'fields';
      return updateFields.run(self, undefined);
    },
    'final Date getTime()': (self) => after(timeOf(self), asDate, null),
    'final void setTime(Date date)': (self, date) =>
      invoke('Calendar', self, 'void setTimeInMillis(long)', (date as JavaDate).time),
    'TimeZone getTimeZone()': (self) => self.zone,
    'void setTimeZone(TimeZone value)': (self, zone) => {
      self.zone = zone;
      self.stale ??= 'fields';
    },

    'boolean equals(Object? obj)': (self, other) =>
      isCalendar(other) && areSameZone(self.zone, other.zone) && compare(self, other, 0),
    'boolean before(Object? when)': (self, other) => compare(self, other, -1),
    'boolean after(Object? when)': (self, other) => compare(self, other, 1),
  });
