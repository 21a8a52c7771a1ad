import type { Picture } from '../../../kernel/picture.ts';
import type { Key, Profile } from '../../../kernel/profile.ts';
import type { TraceEvent } from '../../../kernel/trace.ts';
import { DEFAULT_PROFILE } from '../../../profiles/built-in.ts';
import type { SuiteSettings } from '../../../settings/settings.ts';
import { emptyCard } from '../../../system/card-system.ts';
import { attributesUnturned } from '../../../system/orientation.ts';
import { emptyRecords } from '../../../system/records/state.ts';
import type { Hardware } from '../../hardware.ts';
import { hardwareFor } from '../../hardware-options.ts';
import type { LoadedSuite } from '../../launch.ts';
import { Run } from '../../run.ts';

/** A slow phone gets through a game's timed screens for little work. */
const SPEED: Profile['speed'] = { bytecodesPerSecond: 4_000_000, framesPerSecond: 10 };
/** The keys that most often lead from a title screen into a game. */
const KEYS: readonly Key[] = ['fire', '5', 'fire', 'soft1', '5', 'fire'];
const FIRST_KEY_MS = 1500;
const KEY_INTERVAL_MS = 750;
const KEY_HOLD_MS = 150;

/** What a trial needs of a suite and of the handset that has it. */
export interface Subject extends Pick<LoadedSuite, 'suite' | 'files'>, Pick<Hardware, 'assets' | 'watchdog'> {
  /** The `n` of `MIDlet-n`. */
  readonly midlet: number;
}

/**
 * A run that can affect nothing: its saves start empty and are thrown away, and it has no network, sound or output.
 * It presses its own keys. The seed and the date are fixed, so it is the same in every host.
 */
export class TrialRun {
  /** Counts both presses and releases. */
  private keyEvents = 0;

  private constructor(readonly run: Run) {}

  static async start(
    { suite, files, midlet, assets, watchdog }: Subject,
    settings: Omit<SuiteSettings, 'device'> & { device: Profile },
    listener: (event: TraceEvent) => void = () => {},
  ): Promise<TrialRun> {
    const hardware = hardwareFor({ profile: { ...DEFAULT_PROFILE, speed: SPEED }, assets, watchdog });
    const nothingSaved = { records: emptyRecords(suite), card: emptyCard(suite.id), saves: new Map() };
    const slowed = { ...settings, device: { ...settings.device, speed: SPEED } };
    const run = await Run.create(
      { ...hardware, onFrame: () => {} },
      // The screen must keep the shape that is being tried.
      { suiteId: suite.id, midlet, attributes: attributesUnturned(suite.attributes) },
      { suite, files, jarHash: '', settings: slowed, ...nothingSaved },
      listener,
    );
    run.system.display.onFrame = () => {};
    run.start();
    return new TrialRun(run);
  }

  get picture(): Picture {
    return this.run.system.display.picture;
  }

  /** Runs for a span of handset time, or until the MIDlet ends or has done `maxWork` bytecodes' worth since its launch. */
  advance(ms: number, maxWork = Number.POSITIVE_INFINITY): void {
    const { run } = this;
    const { clock } = run.system;
    const end = clock.now + ms;
    const workLeftMs = (): number => (1000 * maxWork) / SPEED.bytecodesPerSecond - (clock.now - clock.sleptMs);
    while (clock.now < end && !run.lifecycle.isOver && workLeftMs() >= 1) {
      const [presses, isRelease] = [this.keyEvents >> 1, this.keyEvents % 2 === 1];
      const keyAt = FIRST_KEY_MS + presses * KEY_INTERVAL_MS + (isRelease ? KEY_HOLD_MS : 0);
      if (clock.now < keyAt) run.step(Math.min(end, keyAt, clock.now + workLeftMs()));
      else {
        run.engine.input({ kind: isRelease ? 'keyUp' : 'keyDown', key: KEYS[presses % KEYS.length] });
        this.keyEvents++;
      }
    }
  }
}
