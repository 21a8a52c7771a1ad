import { javaException } from '../../../jvm/binding/declaration.ts';

export const recordExceptions = [
  javaException('javax/microedition/rms/RecordStoreException', 'Exception'),
  javaException('javax/microedition/rms/InvalidRecordIDException', 'RecordStoreException'),
  javaException('javax/microedition/rms/RecordStoreFullException', 'RecordStoreException'),
  javaException('javax/microedition/rms/RecordStoreNotFoundException', 'RecordStoreException'),
  javaException('javax/microedition/rms/RecordStoreNotOpenException', 'RecordStoreException'),
];
