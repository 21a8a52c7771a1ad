import { platform } from '../../../api/core/context.ts';
import { hashOfLong } from '../../../api/java/lang/bits.ts';
import { clockTime, toCivil, twoDigits, yearOfEra } from '../../../api/java/util/civil-time.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { isInstance } from '../../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../../jvm/objects.ts';
import { defaultZoneId } from './TimeZone.ts';

export interface JavaDate extends JavaObject {
  time: bigint;
}

const WEEKDAYS = ['Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat'];
const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

function setTime(self: JavaDate, time: bigint): void {
  self.time = time;
}

export const dateClass = javaClass<JavaDate>('java/util/Date')
  .state({ time: 0n })
  .methods({
    'new()': (self) => setTime(self, BigInt(platform().suite.date())),
    'new(long date)': setTime,
    'long getTime()': (self) => self.time,
    'void setTime(long time)': setTime,
    'boolean equals(Object? obj)': (self, other) => isInstance(other, 'Date') && (other as JavaDate).time === self.time,
    'int hashCode()': (self) => hashOfLong(self.time),
    'String toString()': (self) => {
      const { year, month, day, weekday, milliseconds } = toCivil(self.time + BigInt(platform().suite.zoneOffset()));
      const clock = clockTime(milliseconds).map(twoDigits).join(':');
      const fullYear = `${yearOfEra(year)}`.padStart(4, '0');
      return [WEEKDAYS[weekday - 1], MONTHS[month], twoDigits(day), clock, defaultZoneId(), fullYear].join(' ');
    },
  });
