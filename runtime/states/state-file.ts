/** A running suite as a file. docs/reference/state-files.md describes it. */
import * as v from 'valibot';
import { turned } from '../api/platform/device.ts';
import { MEGABYTE } from '../kernel/bytes.ts';
import { type Reviser, sectionsOf } from '../kernel/graph-codec.ts';
import { checkLimit, FileError, type FileKind, readFile, writeInSteps } from '../kernel/jamjar-file.ts';
import type { Picture } from '../kernel/picture.ts';
import { type Steps, Task } from '../kernel/task.ts';
import { profileSchema } from '../profiles/schema.ts';
import { suiteSchema } from '../saves/saves-file.ts';
import { settingsSchema } from '../settings/settings.ts';
import { MIGRATIONS } from './migrations.ts';
import { deflated, joinPieces, PIECE_BYTES, type PieceCache } from './pieces.ts';

/** The most that a state may hold, with each of its pieces counted as a full one. */
const MAX_STATE_BYTES = 512 * MEGABYTE;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const setupSchema = v.object({
  suite: suiteSchema,
  jarHash: v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/)),
  /** `number` is the `n` of `MIDlet-n`. */
  midlet: v.object({ number: v.pipe(count, v.minValue(1)), name: v.string(), className: v.string() }),
  /** The path of a TypeScript suite's script. */
  script: v.nullable(v.string()),
  attributes: v.array(v.tuple([v.string(), v.string()])),
  /** With the settings already applied. */
  profile: profileSchema,
  settings: settingsSchema,
  locale: v.string(),
  seed: v.pipe(v.number(), v.safeInteger()),
});

/** What was decided when a MIDlet was launched. A resumed run keeps it, whatever has changed on the handset since. */
export type RunSetup = v.InferOutput<typeof setupSchema>;

const header = v.object({
  setup: setupSchema,
  savedAt: v.pipe(v.number(), v.minValue(-8.64e15), v.maxValue(8.64e15)),
  playedMs: count,
  holdsLocation: v.optional(v.boolean(), false),
  /** Whether the picture is of the profile's screen turned by a quarter. */
  isTurned: v.optional(v.boolean(), false),
  /** How many migrations its release had. */
  revision: count,
  /** The parts of the file that each of its contents is made of, in order. */
  picture: v.array(count),
  run: v.array(count),
  engine: v.array(count),
});

type Header = v.InferOutput<typeof header>;

const STATE_FILE: FileKind<Header> = {
  name: 'state',
  version: 1,
  header,
  checkSizes({ picture, run, engine, revision }, sizes) {
    if (revision > MIGRATIONS.length) throw new FileError('The state is from a later release of Jamjar');
    const used = [...picture, ...run, ...engine];
    checkLimit('The state holds up to', used.length * PIECE_BYTES, MAX_STATE_BYTES);
    if (!used.every((part) => sizes[part] <= 2 * PIECE_BYTES)) throw new FileError('The file is damaged');
  },
};

export interface StateDescription extends Pick<RunSetup, 'suite' | 'jarHash' | 'midlet'> {
  /** The real time of saving, in milliseconds since 1970. */
  readonly savedAt: number;
  /** The handset's time since the MIDlet was launched. */
  readonly playedMs: number;
  /** Whether the suite had been given the handset's location. Tell the user before they export such a state. */
  readonly holdsLocation: boolean;
  /** The MIDlet's last frame. */
  readonly picture: Picture;
}

export interface StateContents extends Pick<Header, 'setup' | 'savedAt' | 'playedMs' | 'holdsLocation' | 'isTurned'> {
  readonly picture: Picture;
  /** Two encoded graphs: the application manager's and the system's state, and the engine's. */
  readonly run: Uint8Array;
  readonly engine: Uint8Array;
}

/** A state that has been taken but not compressed yet. The suite may keep running meanwhile. */
export class CapturedState {
  private readonly writing: Task<Uint8Array>;

  constructor(contents: StateContents, cache: PieceCache) {
    const picture = { ...contents.picture, pixels: contents.picture.pixels.slice() };
    this.writing = new Task(writeState({ ...contents, picture }, cache));
  }

  /** Does a few milliseconds of the work of `toFile`. Returns false if there was nothing left to do. */
  compressSome(): boolean {
    return this.writing.step();
  }

  /** Does whatever is left, and returns the state file. A state that is too large is a `FileError`. */
  toFile(): Uint8Array {
    return this.writing.finish();
  }
}

function* writeState({ picture, run, engine, ...details }: StateContents, cache: PieceCache): Steps<Uint8Array> {
  const contents = yield* cache.cut([[new Uint8Array(picture.pixels.buffer)], sectionsOf(run), sectionsOf(engine)]);
  checkLimit('The state would hold up to', contents.flat().length * PIECE_BYTES, MAX_STATE_BYTES);
  const pieces = [...new Set(contents.flat())];
  const indices = new Map(pieces.map((piece, index) => [piece, index]));
  const parts = contents.map((each) => each.map((piece) => indices.get(piece) as number));
  const header: Header = {
    ...details,
    revision: MIGRATIONS.length,
    picture: parts[0],
    run: parts[1],
    engine: parts[2],
  };
  for (const piece of pieces.filter((each) => !each.deflated)) {
    yield;
    deflated(piece);
  }
  return yield* writeInSteps(STATE_FILE, { header, parts: pieces.map(deflated) });
}

/** Checks a state file and says what it holds, without decoding the machine. A failure is a `FileError`. */
export function describeState(file: Uint8Array): StateDescription {
  const { header, parts } = readFile(STATE_FILE, file);
  const { setup, savedAt, playedMs, holdsLocation } = header;
  const { suite, jarHash, midlet } = setup;
  return { suite, jarHash, midlet, savedAt, playedMs, holdsLocation, picture: pictureOf(header, parts) };
}

/** `migrations` are those that the state's graphs must be decoded with. A failure is a `FileError`. */
export function readState(file: Uint8Array): StateContents & { readonly migrations: readonly Reviser[] } {
  const { header, parts } = readFile(STATE_FILE, file);
  const { setup, savedAt, playedMs, holdsLocation, isTurned, revision } = header;
  const [run, engine] = [header.run, header.engine].map((indices) => contentsOf(indices, parts));
  const migrations = MIGRATIONS.slice(revision);
  return {
    setup,
    savedAt,
    playedMs,
    holdsLocation,
    isTurned,
    picture: pictureOf(header, parts),
    run,
    engine,
    migrations,
  };
}

function pictureOf({ setup, picture, isTurned }: Header, parts: readonly Uint8Array[]): Picture {
  const { width, height } = (isTurned ? turned(setup.profile) : setup.profile).screen;
  const { buffer, length } = contentsOf(picture, parts);
  if (length !== width * height * Int32Array.BYTES_PER_ELEMENT) throw new FileError('The file is damaged');
  return { width, height, pixels: new Int32Array(buffer) };
}

function contentsOf(indices: readonly number[], parts: readonly Uint8Array[]): Uint8Array {
  try {
    return joinPieces(indices.map((index) => parts[index]));
  } catch (cause) {
    throw new FileError('The file is damaged', { cause });
  }
}
