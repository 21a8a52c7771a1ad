import { RecordStore } from '../../../api/index.ts';
import { boundClass } from '../../../jvm/binding/declaration.ts';

export const recordStoreClass = boundClass(RecordStore, 'javax/microedition/rms/RecordStore', {
  grows: ['addRecord', 'addRecordListener'],
})
  .forward(
    'static RecordStore openRecordStore(String, boolean)',
    'static RecordStore openRecordStore(String, boolean, int, boolean)',
    'static RecordStore openRecordStore(String, String, String)',
    'static void deleteRecordStore(String)',
    'static String[]? listRecordStores()',
    'void closeRecordStore()',
    'void setMode(int, boolean)',
    'String getName()',
    'int getVersion()',
    'long getLastModified()',
    'int getNumRecords()',
    'int getSize()',
    'int getSizeAvailable()',
    'int getNextRecordID()',
    'int getRecordSize(int)',
    'byte[]? getRecord(int)',
    'int getRecord(int, byte[], int)',
    'void addRecordListener(RecordListener?)',
    'void removeRecordListener(RecordListener?)',
  )
  .methods({
    'int addRecord(byte[]?, int, int)': (self, data, offset, length) => self.$addRecord(data, offset, length),
    'void setRecord(int, byte[]?, int, int)': (self, id, data, offset, length) =>
      self.$setRecord(id, data, offset, length),
    'void deleteRecord(int)': (self, id) => self.$deleteRecord(id),
    'RecordEnumeration enumerateRecords(RecordFilter?, RecordComparator?, boolean)': (self, filter, comparator, keep) =>
      self.$enumerateRecords(filter, comparator, keep),
  });
