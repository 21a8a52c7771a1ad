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
    'byte[]? nextRecord() throws InvalidRecordIDException, RecordStoreNotOpenException, RecordStoreException',
    'int nextRecordId() throws InvalidRecordIDException',
    'byte[]? previousRecord() throws InvalidRecordIDException, RecordStoreNotOpenException, RecordStoreException',
    'int previousRecordId() throws InvalidRecordIDException',
    'void reset()',
    'boolean isKeptUpdated()',
    'void destroy()',
  )
  .abstract('void rebuild()', 'void keepUpdated(boolean keepUpdated)');

export const storeEnumerationClass = boundClass(StoreEnumeration, 'jamjar/StoreEnumeration', {
  implements: ['RecordEnumeration'],
}).methods({
  'void rebuild()': (self) => self.$rebuild(),
  'void keepUpdated(boolean)': (self, keep) => self.$keepUpdated(keep),
});
