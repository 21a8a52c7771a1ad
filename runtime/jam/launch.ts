/** What a run starts from, and how a state and a recording each describe that start. */
import { COST_TABLE_VERSION } from '../kernel/costs.ts';
import type { PushCause, PushState } from '../kernel/push.ts';
import { Recorder } from '../recording/recorder.ts';
import type { Saves } from '../saves/saves.ts';
import { scriptPathOf } from '../script/format.ts';
import type { SuiteSettings } from '../settings/settings.ts';
import { profileWith } from '../settings/suite-profile.ts';
import type { RunSetup } from '../states/state-file.ts';
import type { CardState } from '../system/card-system.ts';
import { orientedFor } from '../system/orientation.ts';
import type { RecordsState } from '../system/record-system.ts';
import type { Hardware } from './hardware.ts';
import { declared } from './saves/saves-repository.ts';
import type { InstalledSuite } from './suite.ts';

/** Which MIDlet to run, and how. */
export interface Launch {
  readonly suiteId: string;
  /** The `n` of `MIDlet-n`. */
  readonly midlet: number;
  /** Application attributes, over the suite's own. */
  readonly attributes: ReadonlyMap<string, string>;
  /** In place of the suite's settings and the handset's overrides. */
  readonly settings?: SuiteSettings;
  /** Given unless the user launched it. */
  readonly cause?: PushCause;
  /** The push registry as the suite finds it. */
  readonly push?: PushState;
  /** For a run that continues from a state. `jar` is there if the installed JAR is not the state's. */
  readonly resumed?: { readonly setup: RunSetup; readonly jar?: Uint8Array };
}

/** What must be read from storage before a suite can start, since MIDP's calls cannot wait for it. */
export interface LoadedSuite {
  readonly suite: InstalledSuite;
  readonly jarHash: string;
  readonly settings: SuiteSettings;
  readonly files: ReadonlyMap<string, Uint8Array>;
  readonly records: RecordsState;
  readonly card: CardState;
  /** The same records and card, and the data of optional APIs, as storage holds them. */
  readonly saves: Saves;
}

export function setupOf({ profile, locale, seed }: Hardware, launch: Launch, loaded: LoadedSuite): RunSetup {
  const { suite, jarHash, settings } = loaded;
  const { name, className } = suite.midlets[launch.midlet - 1];
  const attributes = attributesOf(loaded, launch);
  return {
    suite: declared(suite),
    jarHash,
    midlet: { number: launch.midlet, name, className },
    script: scriptPathOf(suite.attributes) ?? null,
    attributes: [...attributes],
    profile: orientedFor(profileWith(profile, settings), attributes),
    settings,
    locale: settings.locale ?? locale,
    seed,
  };
}

function attributesOf({ suite, settings }: LoadedSuite, launch: Launch): Map<string, string> {
  return new Map([...suite.attributes, ...Object.entries(settings.attributes ?? {}), ...launch.attributes]);
}

/** A recording holds the handset's own profile, to which a replay applies the settings again. */
export function startRecorder(
  { clock, profile, locale, seed, radio }: Hardware,
  launch: Launch,
  loaded: LoadedSuite,
): Recorder {
  return new Recorder(clock, {
    suite: declared(loaded.suite),
    jarHash: loaded.jarHash,
    midlet: launch.midlet,
    cause: launch.cause,
    push: launch.push,
    attributes: [...attributesOf(loaded, launch)],
    saves: loaded.saves,
    profile,
    settings: loaded.settings,
    locale: loaded.settings.locale ?? locale,
    seed,
    phoneId: radio.identity.id,
    costTable: COST_TABLE_VERSION,
    startTime: clock.startTime,
    utcOffsetMinutes: clock.utcOffsetMinutes,
    launchedAt: clock.now,
  });
}
