/** The options of `jamjar run`, and the checks that come before any work. */
import type { Profile } from '../../../runtime/index.ts';
import type { Place } from '../../shared/place-text.ts';
import { CommandError } from '../failure.ts';
import type { HomeOptions } from '../home.ts';
import type { InputScript } from '../input-script.ts';
import type { InstallFlags } from '../installing.ts';
import { checkOutputs } from '../output-file.ts';
import { PEER_PNG, RECORDING, REPORT, STATE } from '../output-kinds.ts';
import { type Captures, captureTargets } from '../play.ts';
import type { ProfileOptions } from '../profile.ts';

/** The recording is held in memory, and an hour of it takes 635 MB. */
const MAX_WAV_SECONDS = 3600;

export interface RunOptions extends HomeOptions, ProfileOptions, InstallFlags, Captures {
  seconds: number;
  seed: number;
  input?: string;
  monkey?: boolean;
  midlet?: number;
  property?: ReadonlyMap<string, string>;
  locale?: string;
  screen?: Profile['screen'];
  /** In minutes ahead of UTC. */
  timeZone?: number;
  location?: Place;
  record?: string;
  replay?: string;
  saveState?: string;
  loadState?: string;
  snapshots?: number;
  allowNetwork?: boolean;
  /** A port. */
  debug?: number;
  peer?: string;
  peerMidlet?: number;
  peerDevice?: string;
  peerInput?: string;
  peerScreenshot?: string;
  trace?: boolean;
  report?: string;
}

export function checkCall(
  target: string | undefined,
  script: InputScript,
  peerScript: InputScript,
  options: RunOptions,
): void {
  const { report, record, saveState } = options;
  checkOutputs([
    ...captureTargets(options, script),
    ...captureTargets({ screenshot: options.peerScreenshot }, peerScript).map(({ path }) => ({ path, kind: PEER_PNG })),
    ...(report ? [{ path: report, kind: REPORT }] : []),
    ...(record ? [{ path: record, kind: RECORDING }] : []),
    ...(saveState ? [{ path: saveState, kind: STATE }] : []),
  ]);
  if (
    options.peer === undefined &&
    (options.peerMidlet || options.peerDevice || options.peerInput || options.peerScreenshot)
  ) {
    throw new CommandError('--peer-midlet, --peer-device, --peer-input and --peer-screenshot need --peer');
  }
  if (options.replay) {
    if (script.inputs.length > 0) throw new CommandError('--input: a replay takes only shot= events');
    return;
  }
  if (target === undefined && (options.midlet || options.property || options.monkey)) {
    throw new CommandError('--midlet, --property and --monkey need a suite to run');
  }
  if (target === undefined && options.peer !== undefined)
    throw new CommandError('--peer needs a suite to run beside it');
  if (target === undefined && options.loadState)
    throw new CommandError('--load-state needs the suite that the state is of');
  if (options.wav && options.seconds > MAX_WAV_SECONDS) {
    throw new CommandError(`--wav records ${MAX_WAV_SECONDS} seconds at most. Lower --seconds`);
  }
  for (const { option, shots } of [script, peerScript]) {
    const late = shots.find(({ at }) => at > durationMs(options));
    if (late) throw new CommandError(`${option}: the shot at ${late.at} ms is after the run's end. Raise --seconds`);
  }
}

export function durationMs({ seconds }: RunOptions): number {
  return Math.round(seconds * 1000);
}
