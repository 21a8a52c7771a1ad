/** The handset's one sensor. It reads what the last `tilt` input said, 50 times a second. */
import { device, platform, slot } from '../../api/core/context.ts';
import { currentMachine } from '../../jvm/current.ts';
import type { ApiInput } from '../../kernel/api-input.ts';
import { isSideways, ORIENTATION_ATTRIBUTE } from '../../system/orientation.ts';

export const SAMPLE_MS = 20;
export const AXES = ['axis_x', 'axis_y', 'axis_z'];
const GRAVITY = 9.81;

/** The handset starts lying on its back. */
const accelerometer = slot('sensors.accelerometer', () => ({ reading: [0, 0, GRAVITY], connections: 0 }));

export function receive(input: ApiInput): void {
  if (input.kind === 'tilt') accelerometer().reading = [input.x, input.y, input.z];
}

/** An input has the axes of the screen as it is shown, but the sensor's are fixed to the phone. */
function phoneReading(): number[] {
  const [x, y, z] = accelerometer().reading;
  const attribute = platform().suite.appProperty(ORIENTATION_ATTRIBUTE);
  return isSideways(currentMachine().system.profile, attribute, device().screen) ? [y, -x, z] : [x, y, z];
}

/** In hundredths of a metre per second squared, which is the sensor's resolution. */
export function readAxis(axis: number): number {
  return Math.round(100 * phoneReading()[axis]) | 0;
}

export function nextSampleAt(): number {
  return (Math.floor(currentMachine().clock.now / SAMPLE_MS) + 1) * SAMPLE_MS;
}

/** Tells the host whether the suite has any use for tilt. */
export function countConnection(change: 1 | -1): void {
  accelerometer().connections += change;
  currentMachine().system.sensors.state.readsTilt = accelerometer().connections > 0;
}
