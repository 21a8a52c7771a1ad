/**
 * What a state holds besides its engine. The hosts and the next MIDlet rely on these values, so they are checked, and
 * no storage key, suite id or limit is among them.
 */
import * as v from 'valibot';
import { type ApiInput, fingerSchema, isApiInput, MAX_FINGERS } from '../../kernel/api-input.ts';
import { type Clock, MAX_UTC_OFFSET_MINUTES } from '../../kernel/clock.ts';
import { LIFECYCLE_CALLS } from '../../kernel/engine.ts';
import type { UserInput } from '../../kernel/input.ts';
import { KEYS, type Profile } from '../../kernel/profile.ts';
import { PUSH_CAUSES } from '../../kernel/push.ts';
import { isSaveKey } from '../../saves/saves.ts';
import { checkSavesSizes } from '../../saves/saves-limits.ts';
import { storeNumbersSchema } from '../../system/records/store-numbers.ts';
import { systemSchemaFor } from '../../system/state-checks.ts';
import { evidenceSchema } from '../faults/evidence.ts';

/** Thirty years. The clock still counts fractions of a millisecond then. */
const MAX_MS = 1e12;
const MAX_SLICE = 1_000_000;

const between = (min: number, max: number) => v.pipe(v.number(), v.minValue(min), v.maxValue(max));
const time = between(0, MAX_MS);
const trigger = v.picklist(['launch', ...PUSH_CAUSES, 'call', 'hangup', 'user', 'midlet', 'resumeRequest', 'handset']);
const midletState = v.picklist(['Paused', 'Active', 'Destroyed']);
const failure = v.object({ exception: v.string(), message: v.nullable(v.string()), stack: v.array(v.string()) });

const lifecycle = v.object({
  midlet: v.nullable(midletState),
  requests: v.array(v.object({ call: v.picklist(LIFECYCLE_CALLS.filter((call) => call !== 'constructor')), trigger })),
  inProgress: v.array(v.object({ call: v.picklist(LIFECYCLE_CALLS), trigger, since: time })),
  interrupted: v.boolean(),
  deadline: v.number(),
  crash: v.nullable(failure),
});

const log = v.object({
  launchedAt: time,
  transitions: v.array(
    v.object({
      at: time,
      from: v.nullable(midletState),
      to: midletState,
      cause: v.string(),
      failure: v.optional(failure),
    }),
  ),
  refusals: v.array(v.object({ at: time, state: midletState, cause: v.string(), failure })),
  uncaught: v.array(v.object({ at: time, thread: v.string(), ...failure.entries })),
  missing: v.array(v.string()),
  evidence: v.optional(evidenceSchema),
});

const clock = v.object({
  sliceStart: time,
  slice: between(1, MAX_SLICE),
  fuel: between(-(2 ** 31), MAX_SLICE),
  sleptMs: time,
  startTime: v.pipe(between(-8e15, 8e15), v.integer()),
  utcOffsetMinutes: v.pipe(between(-MAX_UTC_OFFSET_MINUTES, MAX_UTC_OFFSET_MINUTES), v.integer()),
});

const release = v.variant('kind', [
  v.object({ kind: v.literal('keyUp'), key: v.picklist(KEYS) }),
  v.object({ kind: v.literal('pointerUp'), x: v.number(), y: v.number() }),
  fingerSchema,
]);

const runSchemaFor = (profile: Profile) =>
  v.object({
    /** How far the host had asked time to advance. */
    now: time,
    clock,
    inCall: v.boolean(),
    foreground: v.boolean(),
    releases: v.pipe(v.array(release), v.maxLength(KEYS.length + MAX_FINGERS)),
    lifecycle,
    log,
    saves: v.map(v.pipe(v.string(), v.check(isSaveKey)), v.instance(Uint8Array)),
    storeNumbers: storeNumbersSchema,
    system: systemSchemaFor(profile),
  });

export type StoredRun = v.InferOutput<ReturnType<typeof runSchemaFor>>;
/** The input that lets go of a key or of the screen. */
export type Release = v.InferOutput<typeof release>;

/** Throws if the data is not a run on that profile. */
export function parseStoredRun(data: unknown, profile: Profile): StoredRun {
  const run = v.parse(runSchemaFor(profile), data, { abortEarly: true });
  checkSavesSizes(
    [...run.saves.keys()],
    Array.from(run.saves.values(), ({ length }) => length),
  );
  if (run.clock.fuel > run.clock.slice) throw new Error('The clock has more fuel than a slice');
  return run;
}

export function storedClockOf(running: Clock): StoredRun['clock'] {
  return v.parse(clock, { ...running });
}

/** What must be released after this input, given what had to be before it. */
export function releasesAfter(input: UserInput | ApiInput, releases: readonly Release[]): readonly Release[] {
  if (input.kind === 'finger') {
    const others = releases.filter((each) => each.kind !== 'finger' || each.finger !== input.finger);
    return input.phase === 'up' ? others : [...others, { ...input, phase: 'up' }];
  }
  if (input.kind === 'text' || isApiInput(input)) return releases;
  if ('key' in input) {
    const others = releases.filter((each) => each.kind !== 'keyUp' || each.key !== input.key);
    return input.kind === 'keyUp' ? others : [...others, { kind: 'keyUp', key: input.key }];
  }
  const others = releases.filter(({ kind }) => kind !== 'pointerUp');
  return input.kind === 'pointerUp' ? others : [...others, { kind: 'pointerUp', x: input.x, y: input.y }];
}
