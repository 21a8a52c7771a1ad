import { platform } from '../../../api/core/context.ts';
import { post } from '../../../api/core/events.ts';
import { after, continuation } from '../../../api/core/flow.ts';
import { DateField } from '../../../api/javax/microedition/lcdui/DateField.ts';
import { boundClass } from '../../../jvm/binding/declaration.ts';
import { newObject } from '../../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../../jvm/objects.ts';
import type { JavaDate } from '../../cldc/util/Date.ts';
import { offsetAtInstant, offsetAtLocalTime } from '../../cldc/util/TimeZone.ts';

/** A zone may be the suite's own class and have daylight saving, so it is asked for its offset for every date. */
interface ZonedField extends DateField {
  $zone?: JavaObject;
}

const useOffset = continuation('DateField.useOffset', (field: ZonedField, offset: number) => {
  field.$record.zoneOffset = offset;
});

/** A field that is unset offers the present time. A constructor cannot call the suite, so this is an event. */
const learnPresentOffset = continuation('DateField.learnPresentOffset', (field: ZonedField) =>
  after(offsetAtInstant(field.$zone as JavaObject, BigInt(platform().suite.date())), useOffset, field),
);

const toDate = continuation('DateField.toDate', (localTime: number, offset: number) =>
  newObject<JavaDate>('Date', { time: BigInt(localTime - offset) }),
);

const show = continuation('DateField.show', ({ field, time }: { field: ZonedField; time: number }, offset: number) => {
  field.$record.zoneOffset = offset;
  field.setDate(time);
});

export const dateFieldClass = boundClass(DateField, 'javax/microedition/lcdui/DateField', { extends: 'Item' })
  .forward('new(String? label, int mode)', 'int getInputMode()', 'void setInputMode(int mode)')
  .methods({
    'new(String? label, int mode, TimeZone? timeZone)': (label, mode, zone) => {
      const field = new DateField(label, mode);
      if (zone) post(learnPresentOffset, Object.assign(field, { $zone: zone }));
      return field;
    },
    'Date? getDate()': ({ $record: { time, zoneOffset }, $zone }: ZonedField) =>
      time === null ? null : after($zone ? offsetAtLocalTime($zone, BigInt(time)) : zoneOffset, toDate, time),
    'void setDate(Date? date)': (field: ZonedField, date) => {
      if (!date) return field.setDate(null);
      const { time } = date as JavaDate;
      const offset = field.$zone ? offsetAtInstant(field.$zone, time) : field.$record.zoneOffset;
      return after(offset, show, { field, time: Number(time) });
    },
  });
