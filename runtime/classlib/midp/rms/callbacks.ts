import { RecordComparator, type RecordFilter, type RecordListener } from '../../../api/index.ts';
import { boundInterface, javaInterface } from '../../../jvm/binding/declaration.ts';

declare module '../../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    RecordComparator: RecordComparator;
    RecordFilter: RecordFilter;
    RecordListener: RecordListener;
  }
}

export const recordCallbacks = [
  boundInterface<RecordComparator>('javax/microedition/rms/RecordComparator', {}, RecordComparator).abstract(
    'int compare(byte[]? rec1, byte[]? rec2)',
  ),
  javaInterface('javax/microedition/rms/RecordFilter').abstract('boolean matches(byte[]? candidate)'),
  javaInterface('javax/microedition/rms/RecordListener').abstract(
    'void recordAdded(RecordStore recordStore, int recordId)',
    'void recordChanged(RecordStore recordStore, int recordId)',
    'void recordDeleted(RecordStore recordStore, int recordId)',
  ),
];
