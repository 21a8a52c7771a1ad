import { javaClass } from '../../jvm/binding/declaration.ts';
import { newObject } from '../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { checkArgument } from '../cldc/checks.ts';

const NAME = 'javax/bluetooth/DeviceClass';

interface DeviceClass extends JavaObject {
  classOfDevice: number;
}

export const newDeviceClass = (classOfDevice: number): JavaObject => newObject<DeviceClass>(NAME, { classOfDevice });

export const deviceClassClass = javaClass<DeviceClass>(NAME)
  .state({ classOfDevice: 0 })
  .methods({
    'new(int record)': (self, record) => {
      checkArgument(record >>> 24 === 0, 'A class of device has 24 bits');
      self.classOfDevice = record;
    },
    'int getServiceClasses()': (self) => self.classOfDevice & 0xffe000,
    'int getMajorDeviceClass()': (self) => self.classOfDevice & 0x1f00,
    'int getMinorDeviceClass()': (self) => self.classOfDevice & 0xfc,
  });
