import { slot } from '../../api/core/context.ts';
import { javaClass } from '../../jvm/binding/declaration.ts';
import { newObject } from '../../jvm/binding/helpers.ts';
import { currentMachine } from '../../jvm/current.ts';
import { checkArgument } from '../cldc/checks.ts';
import { identity } from './air.ts';
import { newDeviceClass } from './DeviceClass.ts';
import { discoveryAgent } from './DiscoveryAgent.ts';
import { discoverableMode, localClassOfDevice, setDiscoverableMode } from './inquiries.ts';
import { isLocalRecord } from './ServiceRecord.ts';
import { hasValidRecord, isNotifier, notifiers, publish } from './services.ts';

const NAME = 'javax/bluetooth/LocalDevice';

const localDevice = slot('bluetooth.localDevice', () => newObject(NAME));

export const localDeviceClass = javaClass(NAME).methods({
  'static LocalDevice getLocalDevice() throws BluetoothStateException': localDevice,
  'static boolean isPowerOn()': () => true,
  'static String? getProperty(String? property)': (name) =>
    name && /^(bluetooth|obex)\./.test(name) ? currentMachine().system.suite.systemProperty(name) : null,
  'DiscoveryAgent getDiscoveryAgent()': discoveryAgent,
  'String getFriendlyName()': () => identity().name,
  'String getBluetoothAddress()': () => identity().address,
  'DeviceClass getDeviceClass()': () => newDeviceClass(localClassOfDevice()),
  'int getDiscoverable()': discoverableMode,
  'boolean setDiscoverable(int mode) throws BluetoothStateException': (_, mode) => {
    setDiscoverableMode(mode);
    return true;
  },
  'ServiceRecord getRecord(Connection notifier)': (_, notifier) => {
    checkArgument(isNotifier(notifier) && notifier.isOpen, 'That is not an open Bluetooth notifier');
    return notifier.serviceRecord;
  },
  'void updateRecord(ServiceRecord srvRecord) throws ServiceRegistrationException': (_, record) => {
    checkArgument(isLocalRecord(record), 'The record does not belong to the local device');
    const notifier = notifiers().find(({ serviceRecord }) => serviceRecord === record);
    if (!notifier) return;
    checkArgument(hasValidRecord(notifier), 'The service record does not describe the service');
    if (notifier.published !== null) publish(notifier);
  },
});
