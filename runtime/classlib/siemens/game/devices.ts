import { Sound } from '../../../api/com/nokia/mid/sound/Sound.ts';
import { platform } from '../../../api/core/context.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';

const PACKAGE = 'com/siemens/mp/game';
/** How long the vibrator runs if a game never stops it. */
const LONGEST_VIBRATION_MS = 60_000;
const HIGHEST_HERTZ = 13_000;

const vibrate = (ms: number): void => platform().suite.vibrate(Math.max(0, Math.min(ms, LONGEST_VIBRATION_MS)));

/** Siemens's light, vibrator and buzzer. Their documentation names no exceptions, so they throw none. */
export const siemensDevices = [
  javaClass(`${PACKAGE}/Light`).methods({
    'new()': () => {},
    'static void setLightOn()': () => platform().suite.setBacklight(true),
    'static void setLightOff()': () => platform().suite.setBacklight(false),
  }),
  javaClass(`${PACKAGE}/Vibrator`).methods({
    'new()': () => {},
    'static void triggerVibrator(int duration)': vibrate,
    'static void startVibrator()': () => vibrate(LONGEST_VIBRATION_MS),
    'static void stopVibrator()': () => vibrate(0),
  }),
  javaClass(`${PACKAGE}/Sound`).methods({
    'new()': () => {},
    'static void playTone(int tone_freq, int tone_time)': (hertz, ms) => {
      if (ms > 0) new Sound(hertz > 0 && hertz <= HIGHEST_HERTZ ? hertz : 0, BigInt(ms)).play(1);
    },
  }),
];
