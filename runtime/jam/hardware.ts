import type { Assets } from '../kernel/assets.ts';
import { Clock, type WallTime } from '../kernel/clock.ts';
import { type Network, NO_NETWORK } from '../kernel/network.ts';
import type { Profile } from '../kernel/profile.ts';
import { Radio } from '../kernel/radio.ts';
import type { Watchdog } from '../kernel/watchdog.ts';
import type { SuiteSettings } from '../settings/settings.ts';
import type { FrameWatcher } from '../system/display.ts';

/** The parts of the handset that outlast any one MIDlet. */
export interface Hardware {
  /** The profile of the menu, and of any suite whose settings do not change it. */
  readonly profile: Profile;
  /** Settings that override every suite's own. */
  readonly overrides: SuiteSettings;
  readonly clock: Clock;
  readonly wallClock?: () => WallTime;
  /** The host's date, which no suite sees. */
  readonly realTime: () => number;
  readonly assets: Assets;
  readonly network: Network;
  readonly radio: Radio;
  readonly watchdog: Watchdog;
  /** Called for each frame that a MIDlet presents. */
  readonly onFrame: FrameWatcher;
  readonly seed: number;
  readonly locale: string;
  /** Whether a suite's first launch completes the choice of its handset by a trial. */
  readonly trials: boolean;
  /** Suspends Java threads at every point where that is possible. Nothing but the host's speed may change. */
  readonly forceSuspension: boolean;
}

/** The hardware without its frame listener. */
export type BareHardware = Omit<Hardware, 'onFrame'>;

/** The hardware of a second handset that works out of sight, with a clock of its own, no network and nobody in range. */
export function spareHardware(hardware: BareHardware): BareHardware {
  const clock = new Clock(hardware.profile.speed.bytecodesPerSecond, hardware.clock.startTime);
  return { ...hardware, network: NO_NETWORK, clock, radio: new Radio(clock, hardware.radio.identity.id) };
}
