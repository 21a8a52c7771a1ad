import { platform } from '../../api/core/context.ts';
import { javaClass } from '../../jvm/binding/declaration.ts';

const info = { modifier: 'final' } as const;

/** LG's vibrator and light. Durations are in milliseconds. Their documentation names no exceptions, so they throw none. */
export const lgDevices = [
  javaClass('mmpp/media/Vibration', info).methods({
    'static int getLevelNum()': () => 1,
    'static void start(int level, int timeout)': (_, ms) => platform().suite.vibrate(Math.max(0, ms)),
    'static void stop()': () => platform().suite.vibrate(0),
  }),
  javaClass('mmpp/media/BackLight', info).methods({
    // The handset never dims by itself, so the light stays on after the time is up.
    'static void on(int timeout)': () => platform().suite.setBacklight(true),
    'static void off()': () => platform().suite.setBacklight(false),
  }),
];
