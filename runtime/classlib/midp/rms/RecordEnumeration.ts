import type { RecordEnumeration } from '../../../api/index.ts';
import { StoreEnumeration } from '../../../api/internal.ts';
import { boundClass, boundInterface } from '../../../jvm/binding/declaration.ts';

declare module '../../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    RecordEnumeration: RecordEnumeration;
  }
}

export const recordEnumerationInterface = boundInterface<RecordEnumeration>('javax/microedition/rms/RecordEnumeration')
  .forward(
    'int numRecords()',
    'boolean hasNextElement()',
    'boolean hasPreviousElement()',
    'byte[]? nextRecord()',
    'int nextRecordId()',
    'byte[]? previousRecord()',
    'int previousRecordId()',
    'void reset()',
    'boolean isKeptUpdated()',
    'void destroy()',
  )
  .abstract('void rebuild()', 'void keepUpdated(boolean)');

export const storeEnumerationClass = boundClass(StoreEnumeration, 'jamjar/StoreEnumeration', {
  implements: ['RecordEnumeration'],
}).methods({
  'void rebuild()': (self) => self.$rebuild(),
  'void keepUpdated(boolean)': (self, keep) => self.$keepUpdated(keep),
});
