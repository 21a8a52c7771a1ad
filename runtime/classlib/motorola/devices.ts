import { platform, slot } from '../../api/core/context.ts';
import { cancel, post, type QueuedEvent } from '../../api/core/events.ts';
import { continuation } from '../../api/core/flow.ts';
import { javaClass } from '../../jvm/binding/declaration.ts';
import { checkArgument } from '../cldc/checks.ts';

const PACKAGE = 'com/motorola/multimedia';
const MAX_VIBRATE_MS = 300_000;
const MIN_PAUSE_MS = 2000;

const rhythm = slot('motorola.vibrator', () => ({ next: null as QueuedEvent | null }));

function vibrate(ms: number): void {
  cancel(rhythm().next);
  platform().suite.vibrate(ms);
}

const pulse = continuation('Vibrator.pulse', (times: { on: number; off: number }): void => {
  vibrate(times.on);
  rhythm().next = post(pulse, times, times.on + times.off);
});

function checked(ms: number): number {
  checkArgument(ms > 0 && ms <= MAX_VIBRATE_MS, `The handset cannot vibrate for ${ms} ms`);
  return ms;
}

function vibratePeriodically(on: number, off: number): void {
  checkArgument(off >= MIN_PAUSE_MS, `A pause must last ${MIN_PAUSE_MS} ms`);
  pulse.run({ on: checked(on), off }, undefined);
}

export const motorolaDevices = [
  javaClass(`${PACKAGE}/Lighting`).methods({
    'static void backlightOn()': () => platform().suite.setBacklight(true),
    'static void backlightOff()': () => platform().suite.setBacklight(false),
  }),
  javaClass(`${PACKAGE}/Vibrator`)
    .constants({ 'int MAX_VIBRATE_TIME': MAX_VIBRATE_MS, 'int MIN_PAUSE_TIME': MIN_PAUSE_MS })
    .methods({
      'static void vibrateFor(int timeInMs)': (ms) => vibrate(checked(ms)),
      'static void vibratePeriodically(int timeInMs)': (ms) => vibratePeriodically(ms, ms),
      'static void vibratePeriodically(int timeOnInMs, int timeOffInMs)': vibratePeriodically,
      'static void vibratorOn()': () => vibrate(MAX_VIBRATE_MS),
      'static void vibratorOff()': () => vibrate(0),
      // Motorola does not document the tones' numbers, so all are accepted and all vibrate the same way.
      'static void setVibrateTone(int tone)': () => {},
    }),
];
