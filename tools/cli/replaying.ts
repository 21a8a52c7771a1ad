import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import {
  FileError,
  type Handset,
  InstallError,
  LaunchError,
  MAX_FILE_BYTES,
  Replay,
  type SuiteFile,
} from '../../runtime/index.ts';
import { attempt, CommandError, EXIT } from './failure.ts';
import type { Interruption } from './interruption.ts';
import { assets } from './package-files.ts';
import { suiteNamed } from './suite-names.ts';
import { warn } from './terminal.ts';
import { watchdog } from './watchdog.ts';

/** How much of the handset's time may pass before an interruption is noticed. */
const STEP_MS = 200;

/** Passes the contents of a file that Jamjar wrote to `use`. If the file is refused, the error names it. */
export async function usingFile<Result>(path: string, use: (bytes: Uint8Array) => Promise<Result>): Promise<Result> {
  if (attempt(`read ${path}`, () => statSync(path).size) > MAX_FILE_BYTES) {
    throw new CommandError(`${path}: The file is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MB`);
  }
  const bytes = attempt(`read ${path}`, () => readFileSync(path));
  return withCommandErrors(path, () => use(bytes));
}

/** Turns the runtime's refusals into a `CommandError` that begins with the subject, such as a file's path. */
export async function withCommandErrors<Result>(subject: string, task: () => Promise<Result>): Promise<Result> {
  try {
    return await task();
  } catch (error) {
    const isRefusal = [FileError, InstallError, LaunchError].some((kind) => error instanceof kind);
    throw isRefusal ? new CommandError(`${subject}: ${(error as Error).message}`) : error;
  }
}

/** The files of the installed suite that has a name, or else of the one that a recording was made with. */
export async function installedFiles(
  home: Handset,
  name: string | undefined,
  recording: Uint8Array,
): Promise<SuiteFile[]> {
  const wanted = Replay.suiteOf(recording);
  const same = home.suites.find(({ id }) => home.jarHashOf(id) === wanted.jarHash);
  const suite = name === undefined && same ? same : suiteNamed(home.suites, name ?? wanted.name);
  return home.readSuiteFiles(suite.id);
}

export function openReplay(recording: Uint8Array, files: readonly SuiteFile[]): Promise<Replay> {
  return Replay.open(recording, files, { assets, watchdog });
}

export function reportDivergence({ divergence, hasOtherCosts }: Replay): void {
  if (!divergence) return;
  const before =
    divergence.lastSame > 0 ? `; frame ${divergence.lastSame}, the one checked before it, was the same` : '';
  warn(`jamjar: The replay diverges from the recording at frame ${divergence.frame}${before}`);
  if (hasOtherCosts) warn('The recording comes from a release of Jamjar that timed work differently');
  process.exitCode = EXIT.failed;
}

/**
 * Plays a recording twice: straight through, and restored into a fresh handset at random moments.
 * Resolves to the first frame that differs between the two, or `null`. After an interruption the result is meaningless.
 */
export async function checkSnapshots(
  recording: Uint8Array,
  files: readonly SuiteFile[],
  { count, seed, interruption }: { count: number; seed: number; interruption: Interruption },
): Promise<number | null> {
  const fractions = Array.from({ length: count }, (_, index) => {
    return createHash('sha256').update(`${seed} ${index}`).digest().readUInt32BE() / 2 ** 32;
  });
  const straight = await framesOf(recording, files, [], interruption);
  const moved = await framesOf(
    recording,
    files,
    fractions.toSorted((a, b) => a - b),
    interruption,
  );
  const longer = straight.length > moved.length ? straight : moved;
  const index = longer.findIndex((_, i) => straight[i] !== moved[i]);
  return index < 0 ? null : index + 1;
}

async function framesOf(
  recording: Uint8Array,
  files: readonly SuiteFile[],
  moves: number[],
  interruption: Interruption,
): Promise<string[]> {
  const hashes: string[] = [];
  const open = async (): Promise<Replay> => {
    const opened = await openReplay(recording, files);
    opened.handset.watchFrames((_, { pixels }) => hashes.push(createHash('sha1').update(pixels).digest('base64')));
    return opened;
  };
  let replay = await open();
  const totalMs = replay.remainingMs;
  const runTo = async (fraction: number): Promise<void> => {
    const spanMs = replay.remainingMs - totalMs * (1 - fraction);
    for (
      let done = 0;
      done < spanMs && replay.handset.running && !(await interruption.isRequested());
      done += STEP_MS
    ) {
      await replay.handset.advance(Math.min(STEP_MS, spanMs - done), { stopAtEnd: true });
    }
  };
  for (const fraction of moves) {
    await runTo(fraction);
    if (interruption.signal.aborted) break;
    const snapshot = replay.handset.snapshot();
    replay = await open();
    await replay.handset.restore(snapshot);
  }
  await runTo(1);
  return hashes;
}
