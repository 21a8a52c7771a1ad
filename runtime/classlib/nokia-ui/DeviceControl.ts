import { DeviceControl } from '../../api/com/nokia/mid/ui/DeviceControl.ts';
import { boundClass } from '../../jvm/binding/declaration.ts';

export const deviceControlClass = boundClass(DeviceControl, 'com/nokia/mid/ui/DeviceControl').forward(
  'static void setLights(int, int)',
  'static void flashLights(long)',
  'static void startVibra(int, long)',
  'static void stopVibra()',
);
