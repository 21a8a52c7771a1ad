import { after, continuation } from '../../../api/core/flow.ts';
import { clockTime, fromCivil, HOUR, MINUTE, SECOND, toCivil, yearOfEra } from '../../../api/java/util/civil-time.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { FIELD, fieldsOf, type JavaCalendar } from './Calendar.ts';
import { offsetAtInstant, offsetAtLocalTime } from './TimeZone.ts';

interface GregorianCalendar extends JavaCalendar {
  /** 0 for BC and 1 for AD. CLDC has no field for it. */
  era: number;
}

const fillFields = continuation('GregorianCalendar.fillFields', (self: GregorianCalendar, offset: number) => {
  const { year, month, day, weekday, milliseconds } = toCivil(self.time + BigInt(offset));
  const [hour, minute, second] = clockTime(milliseconds);
  const fields = fieldsOf(self);
  self.era = Number(year > 0);
  fields[FIELD.YEAR] = yearOfEra(year);
  fields[FIELD.MONTH] = month;
  fields[FIELD.DATE] = day;
  fields[FIELD.DAY_OF_WEEK] = weekday;
  fields[FIELD.AM_PM] = Math.floor(hour / 12);
  fields[FIELD.HOUR] = hour % 12;
  fields[FIELD.HOUR_OF_DAY] = hour;
  fields[FIELD.MINUTE] = minute;
  fields[FIELD.SECOND] = second;
  fields[FIELD.MILLISECOND] = milliseconds % SECOND;
});

const fillTime = continuation(
  'GregorianCalendar.fillTime',
  ({ self, localTime }: { self: GregorianCalendar; localTime: bigint }, offset: number) => {
    self.time = BigInt.asIntN(64, localTime - BigInt(offset));
  },
);

function localTimeOf(self: GregorianCalendar): bigint {
  const fields = fieldsOf(self);
  const clock = fields[FIELD.HOUR_OF_DAY] * HOUR + fields[FIELD.MINUTE] * MINUTE + fields[FIELD.SECOND] * SECOND;
  return fromCivil({
    year: self.era === 0 ? 1 - fields[FIELD.YEAR] : fields[FIELD.YEAR],
    month: fields[FIELD.MONTH],
    day: fields[FIELD.DATE],
    milliseconds: clock + fields[FIELD.MILLISECOND],
  });
}

/** What `Calendar.getInstance` makes. */
export const gregorianCalendarClass = javaClass<GregorianCalendar>('jamjar/GregorianCalendar', { extends: 'Calendar' })
  .state({ era: 1 })
  .methods({
    'void computeFields()': (self) => after(offsetAtInstant(self.zone, self.time), fillFields, self),
    'void computeTime()': (self) => {
      const localTime = BigInt.asIntN(64, localTimeOf(self));
      return after(offsetAtLocalTime(self.zone, localTime), fillTime, { self, localTime });
    },
  });
