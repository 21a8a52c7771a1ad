import { type Assets, MemoryAssets } from '../kernel/assets.ts';
import { Clock, MAX_UTC_OFFSET_MINUTES, type WallTime } from '../kernel/clock.ts';
import { type Network, NO_NETWORK } from '../kernel/network.ts';
import type { Profile } from '../kernel/profile.ts';
import { Radio } from '../kernel/radio.ts';
import type { Storage } from '../kernel/storage.ts';
import { NO_WATCHDOG, type Watchdog } from '../kernel/watchdog.ts';
import { DEFAULT_PROFILE } from '../profiles/built-in.ts';
import type { SuiteSettings } from '../settings/settings.ts';
import type { BareHardware } from './hardware.ts';

/** Noon on 1 June 2007, UTC. */
const EPOCH = 1_180_699_200_000;
/**
 * The start times of consecutive seeds are this far apart. It is prime, so that they differ in every digit that a game
 * might seed from.
 */
const MS_PER_SEED = 1_000_003;

export interface HandsetOptions {
  /** The profile of the menu, and of any suite whose settings do not change it. */
  profile?: Profile;
  /** Settings that override every suite's own, as a command's options do. */
  overrides?: SuiteSettings;
  storage?: Storage;
  assets?: Assets;
  /** Default: no network. */
  network?: Network;
  /** Gives the handset its Bluetooth address and phone number. Linked handsets need different ids. Default 1. */
  phoneId?: number;
  /** Stops a TypeScript suite that is stuck where the handset cannot interrupt it. Default: none. */
  watchdog?: Watchdog;
  /** Fixes every source of randomness. Default 0. */
  seed?: number;
  /** The date at switch-on, in milliseconds since 1970. By default it follows from the seed. */
  startTime?: number;
  /** How far the handset's time zone is ahead of UTC: 330 for +05:30, and -480 for -08:00. Default 0. */
  utcOffsetMinutes?: number;
  /** Gives the real date and time zone, to which the clock is set whenever a MIDlet is launched. Default: it is never set. */
  wallClock?: () => WallTime;
  /**
   * The host's date in milliseconds since 1970, for the timestamps of kept saves. No suite sees it.
   * Default: the date of `wallClock`, or else the handset's.
   */
  realTime?: () => number;
  /** The locale of the menu, and of any suite that has no locale setting. Default: the profile's, else `en-US`. */
  locale?: string;
  /** Whether a Java suite's first launch is preceded by a trial, which finds the handset that it needs. Default: true. */
  trials?: boolean;
  /** For tests of the Java engine: suspends threads at every point where that is possible. */
  forceSuspension?: boolean;
}

export function hardwareFor(options: HandsetOptions): BareHardware {
  const { profile = DEFAULT_PROFILE, overrides = {}, seed = 0, trials = true, forceSuspension = false } = options;
  const { assets = new MemoryAssets(), network = NO_NETWORK, watchdog = NO_WATCHDOG } = options;
  const locale = options.locale ?? profile.properties['microedition.locale'] ?? 'en-US';
  const { startTime = EPOCH + seed * MS_PER_SEED, utcOffsetMinutes = 0, wallClock } = options;
  if (!Number.isInteger(utcOffsetMinutes) || Math.abs(utcOffsetMinutes) > MAX_UTC_OFFSET_MINUTES) {
    throw new RangeError('utcOffsetMinutes must be a whole number of minutes, less than a day from UTC');
  }
  const clock = new Clock(profile.speed.bytecodesPerSecond, startTime, utcOffsetMinutes);
  const { realTime = () => (wallClock?.() ?? clock).date } = options;
  return {
    profile,
    overrides,
    clock,
    wallClock,
    realTime,
    assets,
    network,
    radio: new Radio(clock, options.phoneId),
    watchdog,
    seed,
    locale,
    trials,
    forceSuspension,
  };
}
