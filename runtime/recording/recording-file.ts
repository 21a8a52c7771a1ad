/** A recording as a file. docs/reference/file-formats.md describes it. */
import * as v from 'valibot';
import { apiInputSchema } from '../kernel/api-input.ts';
import { MAX_UTC_OFFSET_MINUTES } from '../kernel/clock.ts';
import { PHONE_EVENTS } from '../kernel/input.ts';
import { type FileKind, readFile, writeFile } from '../kernel/jamjar-file.ts';
import { KEYS } from '../kernel/profile.ts';
import { PUSH_CAUSES, pushStateSchema } from '../kernel/push.ts';
import { phoneIdSchema } from '../kernel/radio.ts';
import { profileSchema } from '../profiles/schema.ts';
import type { Saves } from '../saves/saves.ts';
import { saveKeysSchema, savesFrom, suiteSchema } from '../saves/saves-file.ts';
import { checkSavesSizes } from '../saves/saves-limits.ts';
import { settingsSchema } from '../settings/settings.ts';

/** A month. It limits how long a file can make a replay run. */
const MAX_MS = 31 * 24 * 3600 * 1000;

const time = v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_MS));
const whole = v.pipe(v.number(), v.safeInteger());

const input = v.union([
  v.object({ kind: v.picklist(['keyDown', 'keyUp']), key: v.picklist(KEYS) }),
  v.object({ kind: v.picklist(['pointerDown', 'pointerMove', 'pointerUp']), x: v.number(), y: v.number() }),
  v.object({ kind: v.literal('text'), text: v.string() }),
  v.object({ kind: v.picklist(PHONE_EVENTS) }),
  apiInputSchema,
]);

const header = v.object({
  suite: suiteSchema,
  jarHash: v.string(),
  midlet: v.pipe(whole, v.minValue(1)),
  cause: v.optional(v.picklist(PUSH_CAUSES)),
  push: v.optional(pushStateSchema),
  attributes: v.array(v.tuple([v.string(), v.string()])),
  profile: profileSchema,
  settings: settingsSchema,
  locale: v.string(),
  seed: whole,
  phoneId: v.optional(phoneIdSchema, 1),
  startTime: whole,
  utcOffsetMinutes: v.optional(
    v.pipe(whole, v.minValue(-MAX_UTC_OFFSET_MINUTES), v.maxValue(MAX_UTC_OFFSET_MINUTES)),
    0,
  ),
  costTable: whole,
  /** These two, and the inputs' times, count from when the handset was switched on. */
  launchedAt: time,
  endsAt: time,
  /** Whether it reached its size limit, and so ends before the run did. */
  isFull: v.optional(v.boolean(), false),
  inputs: v.array(v.tuple([time, input])),
  /** A frame's number, from 1, and the hash of its pixels. */
  frames: v.array(v.tuple([whole, whole])),
  saveKeys: saveKeysSchema,
});

type Header = v.InferOutput<typeof header>;

const RECORDING_FILE: FileKind<Header> = {
  name: 'recording',
  version: 1,
  header,
  checkSizes: ({ saveKeys }, sizes) => checkSavesSizes(saveKeys, sizes),
};

/** Everything that determines a run of a suite, and enough frame hashes to tell whether another run is the same. */
export type Recording = Omit<Header, 'saveKeys'> & {
  /** As they were at the launch. */
  readonly saves: Saves;
};

export function writeRecording({ saves, ...rest }: Recording): Uint8Array {
  return writeFile(RECORDING_FILE, { header: { ...rest, saveKeys: [...saves.keys()] }, parts: [...saves.values()] });
}

/** A failure is a `FileError`. */
export function readRecording(bytes: Uint8Array): Recording {
  const { header, parts } = readFile(RECORDING_FILE, bytes);
  const { saveKeys, ...rest } = header;
  return { ...rest, saves: savesFrom(saveKeys, parts) };
}
