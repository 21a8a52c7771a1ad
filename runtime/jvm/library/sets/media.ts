import type { Declaration } from '../binding/declaration.ts';
import { SoundClass, SoundListenerInterface } from '../com/nokia/mid/sound/Sound.ts';
import { ConnectionNotFoundExceptionClass, ConnectorClass } from '../javax/microedition/io/Connector.ts';
import { connectionInterfaces } from '../javax/microedition/io/connections.ts';
import { networkInterfaces } from '../javax/microedition/io/network-connections.ts';
import { PushRegistryClass } from '../javax/microedition/io/PushRegistry.ts';
import { controlClasses } from '../javax/microedition/media/controls.ts';
import { ManagerClass, MediaExceptionClass } from '../javax/microedition/media/Manager.ts';
import { playerClasses } from '../javax/microedition/media/Player.ts';
import { CertificateInterface, x509Class } from '../javax/microedition/pki/Certificate.ts';
import { CertificateExceptionClass } from '../javax/microedition/pki/CertificateException.ts';
import { recordCallbacks } from '../javax/microedition/rms/callbacks.ts';
import { recordExceptions } from '../javax/microedition/rms/exceptions.ts';
import { RecordEnumerationInterface, StoreEnumerationClass } from '../javax/microedition/rms/RecordEnumeration.ts';
import { RecordStoreClass } from '../javax/microedition/rms/RecordStore.ts';

export const mediaClasses: Declaration[] = [
  RecordStoreClass,
  RecordEnumerationInterface,
  StoreEnumerationClass,
  ...recordCallbacks,
  ...recordExceptions,

  ManagerClass,
  MediaExceptionClass,
  ...playerClasses,
  ...controlClasses,
  SoundClass,
  SoundListenerInterface,

  ConnectorClass,
  ConnectionNotFoundExceptionClass,
  PushRegistryClass,
  ...connectionInterfaces,
  ...networkInterfaces,
  CertificateInterface,
  x509Class,
  CertificateExceptionClass,
];
