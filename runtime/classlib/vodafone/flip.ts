/** The `DeviceControl` of Vodafone's second library. The handset is always open, charged and in range. */
import { slot } from '../../api/core/context.ts';
import { javaClass, javaInterface } from '../../jvm/binding/declaration.ts';
import { newObject } from '../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { checkArgument } from '../cldc/checks.ts';

const PACKAGE = 'com/vodafone/system';
export const METERS = { 'int BATTERY': 1, 'int FIELD_INTENSITY': 2 };
const [FLIP_STATE, FLIP_OPENED] = [7, 0];

const control = slot('vodafone.flipControl', (): JavaObject => newObject(`${PACKAGE}/DeviceControl`));

/** In per cent. */
export function readMeter(device: number): number {
  checkArgument(Object.values(METERS).includes(device), `There is no device ${device}`);
  return 100;
}

export const flipClasses = [
  javaClass(`${PACKAGE}/DeviceControl`)
    .constants({ ...METERS, 'int FLIP_STATE': FLIP_STATE, 'int FLIP_OPENED': FLIP_OPENED, 'int FLIP_CLOSED': 1 })
    .methods({
      'static final DeviceControl getDefaultDeviceControl()': control,
      'int getDeviceState(int deviceNo)': (_, device) => (device === FLIP_STATE ? FLIP_OPENED : readMeter(device)),
      'static void setBodyOpenListener(BodyOpenListener? listener)': () => {},
      // These come from the web page that launched a MIDlet, and none does.
      'String? getWakeupParam(MIDlet? midlet, String? name)': () => null,
    }),
  javaInterface(`${PACKAGE}/BodyOpenListener`).abstract('void bodyOpened()', 'void bodyClosed()'),
];
