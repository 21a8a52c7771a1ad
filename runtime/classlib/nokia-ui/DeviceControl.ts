import { DeviceControl } from '../../api/com/nokia/mid/ui/DeviceControl.ts';
import { boundClass } from '../../jvm/binding/declaration.ts';

export const deviceControlClass = boundClass(DeviceControl, 'com/nokia/mid/ui/DeviceControl').forward(
  'static void setLights(int num, int level)',
  'static void flashLights(long duration)',
  'static void startVibra(int freq, long duration)',
  'static void stopVibra()',
);
