import { platform } from '../../api/core/context.ts';
import { javaClass } from '../../jvm/binding/declaration.ts';
import { checkArgument } from '../cldc/checks.ts';

const info = { modifier: 'final' } as const;
const LONGEST_VIBRATION_SECONDS = 10;

/** Samsung's vibrator and light. Durations are in seconds. */
export const samsungDevices = [
  javaClass('com/samsung/util/Vibration', info).methods({
    'static boolean isSupported()': () => true,
    'static void start(int duration, int strength)': (seconds, strength) => {
      checkArgument(seconds >= 0 && strength >= 1 && strength <= 5, 'The duration or strength is out of range');
      platform().suite.vibrate(1000 * Math.min(seconds, LONGEST_VIBRATION_SECONDS));
    },
    'static void stop()': () => platform().suite.vibrate(0),
  }),
  javaClass('com/samsung/util/LCDLight', info).methods({
    'static boolean isSupported()': () => true,
    // The handset never dims by itself, so the light stays on after the time is up.
    'static void on(int duration)': (seconds) => {
      checkArgument(seconds >= 0, 'The duration is negative');
      platform().suite.setBacklight(true);
    },
    'static void off()': () => platform().suite.setBacklight(false),
  }),
];
