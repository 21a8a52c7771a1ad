import { platform } from '../../../../core/context.ts';
import { IllegalArgumentException } from '../../../../java/lang/IllegalArgumentException.ts';

const LONGEST_EFFECT_MS = 60_000;

function checkPercentage(value: number, name: string): void {
  if (value < 0 || value > 100) throw new IllegalArgumentException(`The ${name} must be from 0 to 100`);
}

function effectLength(duration: bigint): number {
  if (duration < 0n) throw new IllegalArgumentException('The duration is negative');
  return Math.min(Number(duration), LONGEST_EFFECT_MS);
}

/** Nokia's control of the backlight and the vibrator. Durations are in milliseconds. */
export class DeviceControl {
  /** Light 0 is the backlight. It has only one brightness on this handset, so every level from 1 to 100 turns it on. */
  static setLights(num: number, level: number): void {
    if (num !== 0) throw new IllegalArgumentException(`There is no light ${num}`);
    checkPercentage(level, 'level');
    platform().suite.setBacklight(level > 0);
  }

  static flashLights(duration: bigint): void {
    platform().suite.flashBacklight(effectLength(duration));
  }

  /** Any `frequency` from 1 to 100 vibrates alike, and 0 not at all. */
  static startVibra(frequency: number, duration: bigint): void {
    checkPercentage(frequency, 'frequency');
    const length = effectLength(duration);
    platform().suite.vibrate(frequency === 0 ? 0 : length);
  }

  static stopVibra(): void {
    platform().suite.vibrate(0);
  }
}
