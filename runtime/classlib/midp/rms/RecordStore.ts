import { RecordStore } from '../../../api/index.ts';
import { boundClass } from '../../../jvm/binding/declaration.ts';

export const recordStoreClass = boundClass(RecordStore, 'javax/microedition/rms/RecordStore', {
  grows: ['addRecord', 'addRecordListener'],
})
  .forward(
    'static RecordStore openRecordStore(String recordStoreName, boolean createIfNecessary) throws RecordStoreException, RecordStoreFullException, RecordStoreNotFoundException',
    'static RecordStore openRecordStore(String recordStoreName, boolean createIfNecessary, int authmode, boolean writable) throws RecordStoreException, RecordStoreFullException, RecordStoreNotFoundException',
    'static RecordStore openRecordStore(String recordStoreName, String vendorName, String suiteName) throws RecordStoreException, RecordStoreNotFoundException',
    'static void deleteRecordStore(String recordStoreName) throws RecordStoreException, RecordStoreNotFoundException',
    'static String[]? listRecordStores()',
    'void closeRecordStore() throws RecordStoreNotOpenException, RecordStoreException',
    'void setMode(int authmode, boolean writable) throws RecordStoreException',
    'String getName() throws RecordStoreNotOpenException',
    'int getVersion() throws RecordStoreNotOpenException',
    'long getLastModified() throws RecordStoreNotOpenException',
    'int getNumRecords() throws RecordStoreNotOpenException',
    'int getSize() throws RecordStoreNotOpenException',
    'int getSizeAvailable() throws RecordStoreNotOpenException',
    'int getNextRecordID() throws RecordStoreNotOpenException, RecordStoreException',
    'int getRecordSize(int recordId) throws RecordStoreNotOpenException, InvalidRecordIDException, RecordStoreException',
    'byte[]? getRecord(int recordId) throws RecordStoreNotOpenException, InvalidRecordIDException, RecordStoreException',
    'int getRecord(int recordId, byte[] buffer, int offset) throws RecordStoreNotOpenException, InvalidRecordIDException, RecordStoreException',
    'void addRecordListener(RecordListener? listener)',
    'void removeRecordListener(RecordListener? listener)',
  )
  .methods({
    'int addRecord(byte[]? data, int offset, int numBytes) throws RecordStoreNotOpenException, RecordStoreException, RecordStoreFullException':
      (self, data, offset, length) => self.$addRecord(data, offset, length),
    'void setRecord(int recordId, byte[]? newData, int offset, int numBytes) throws RecordStoreNotOpenException, InvalidRecordIDException, RecordStoreException, RecordStoreFullException':
      (self, id, data, offset, length) => self.$setRecord(id, data, offset, length),
    'void deleteRecord(int recordId) throws RecordStoreNotOpenException, InvalidRecordIDException, RecordStoreException':
      (self, id) => self.$deleteRecord(id),
    'RecordEnumeration enumerateRecords(RecordFilter? filter, RecordComparator? comparator, boolean keepUpdated) throws RecordStoreNotOpenException':
      (self, filter, comparator, keep) => self.$enumerateRecords(filter, comparator, keep),
  });
