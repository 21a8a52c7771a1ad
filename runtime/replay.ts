import { Handset } from './handset.ts';
import type { HandsetOptions } from './jam/hardware-options.ts';
import type { SuiteFile } from './jam/install/files.ts';
import { hashWords } from './kernel/bytes.ts';
import { COST_TABLE_VERSION } from './kernel/costs.ts';
import { FileError } from './kernel/jamjar-file.ts';
import type { Picture } from './kernel/picture.ts';
import { type Recording, readRecording } from './recording/recording-file.ts';
import { mayHoldLocation } from './saves/saves.ts';
import { writeSavesFile } from './saves/saves-file.ts';

/** Where a replay diverged from the recorded run. Only some frames are checked. */
export interface Divergence {
  /** The first checked frame that differs, or that never came. */
  readonly frame: number;
  /** The last one before it that was the same; 0 if none was. */
  readonly lastSame: number;
}

/** Replays a recording on a separate handset, which has a copy of the saves and no network. */
export class Replay {
  private checked = 0;
  private differs = false;

  private constructor(
    readonly handset: Handset,
    private readonly recording: Recording,
  ) {
    handset.watchFrames((frame, picture) => this.check(frame, picture));
  }

  /** Says which suite a recording needs. A failure is a `FileError`. */
  static suiteOf(file: Uint8Array): Recording['suite'] & { jarHash: string } {
    const { suite, jarHash } = readRecording(file);
    return { ...suite, jarHash };
  }

  /** Whether a recording may say where the handset was. Tell the user before they export such a one. */
  static holdsLocation(file: Uint8Array): boolean {
    const { saves, inputs } = readRecording(file);
    return mayHoldLocation(saves) || inputs.some(([, input]) => input.kind === 'location' && input.place !== null);
  }

  /** How many milliseconds of its run a recording has, if it reached its size limit. Otherwise `null`. */
  static fullAfterMs(file: Uint8Array): number | null {
    const { isFull, launchedAt, endsAt } = readRecording(file);
    return isFull ? endsAt - launchedAt : null;
  }

  /** Launches the suite as it was launched then. A failure is a `FileError`, an `InstallError` or a `LaunchError`. */
  static async open(
    file: Uint8Array,
    suiteFiles: readonly SuiteFile[],
    host: Pick<HandsetOptions, 'assets' | 'watchdog'>,
  ): Promise<Replay> {
    const recording = readRecording(file);
    const { profile, locale, seed, startTime, utcOffsetMinutes, midlet, settings, saves, cause, push } = recording;
    const { assets, watchdog } = host;
    const hardware = { profile, locale, seed, startTime, utcOffsetMinutes, phoneId: recording.phoneId };
    const handset = await Handset.open({ assets, watchdog, ...hardware });
    await handset.install(suiteFiles);
    const [suite] = handset.suites;
    if (handset.jarHashOf(suite.id) !== recording.jarHash) {
      const { name, version } = recording.suite;
      throw new FileError(`The recording was made with another JAR: ${name} ${version}, SHA-256 ${recording.jarHash}`);
    }
    const savesFile = writeSavesFile({ suite: recording.suite, saves });
    await handset.saves.import(suite.id, savesFile, { anySuite: true, anyRoom: true });
    await handset.advance(recording.launchedAt);
    await handset.launch(suite.id, { midlet, settings, cause, push, attributes: new Map(recording.attributes) });
    for (const [at, input] of recording.inputs) handset.sendAt(at, input);
    return new Replay(handset, recording);
  }

  /** How much of the handset's time is left to play. Advance `handset` by that, in steps of any size. */
  get remainingMs(): number {
    return this.handset.running ? Math.max(0, this.recording.endsAt - this.handset.now) : 0;
  }

  /** Whether the recording was made with another cost table, in which case the replay is likely to diverge. */
  get hasOtherCosts(): boolean {
    return this.recording.costTable !== COST_TABLE_VERSION;
  }

  get divergence(): Divergence | null {
    const { frames } = this.recording;
    const isOverdue = this.remainingMs === 0 && this.checked < frames.length;
    return this.differs || isOverdue
      ? { frame: frames[this.checked][0], lastSame: frames[this.checked - 1]?.[0] ?? 0 }
      : null;
  }

  private check(frame: number, { pixels }: Picture): void {
    const { frames } = this.recording;
    while (!this.differs && frames[this.checked]?.[0] === frame) {
      if (hashWords(pixels) === frames[this.checked][1]) this.checked++;
      else this.differs = true;
    }
  }
}
