import { DateField } from '../../../../../api/javax/microedition/lcdui/DateField.ts';
import type { JavaObject } from '../../../../objects.ts';
import { boundClass } from '../../../binding/declaration.ts';
import { isInstance, newObject } from '../../../binding/helpers.ts';
import type { JavaDate } from '../../../java/util/Date.ts';

/** A constructor cannot call the suite, so a zone of the suite's own making counts as the handset's. */
function offsetOf(zone: JavaObject | null): number {
  return isInstance(zone, 'FixedTimeZone') ? (zone as JavaObject & { offset: number }).offset : 0;
}

export const dateFieldClass = boundClass(DateField, 'javax/microedition/lcdui/DateField', { extends: 'Item' })
  .forward('new(String?, int)', 'int getInputMode()', 'void setInputMode(int)')
  .methods({
    'new(String?, int, TimeZone?)': (label, mode, zone) => new DateField(label, mode, offsetOf(zone)),
    'Date? getDate()': (self) => {
      const time = self.getDate();
      return time === null ? null : newObject<JavaDate>('Date', { time: BigInt(time) });
    },
    'void setDate(Date?)': (self, date) => self.setDate(date && Number((date as JavaDate).time)),
  });
