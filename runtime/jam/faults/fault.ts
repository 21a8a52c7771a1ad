/** Decides whether a MIDlet has failed in a way that its user can see, and why. See docs/reference/library.md. */
import { apiTitleOfMissing } from '../../analysis/modern-features.ts';
import { MANIFESTS } from '../../classlib/index.ts';
import { HEAP_KB, type Profile } from '../../kernel/profile.ts';
import type { Failure } from '../../kernel/trace.ts';
import { DEFAULT_PROFILE } from '../../profiles/built-in.ts';
import type { SuiteSettings } from '../../settings/settings.ts';
import { featureNeeding } from '../install/wording.ts';
import type { LifecycleState } from '../lifecycle.ts';
import type { Evidence } from './evidence.ts';

/** A frame that was already on its way may still be shown this long after an error. */
const LAST_FRAME_MS = 1000;
/** How long the picture must stand still after an uncaught exception. */
const STILL_AFTER_UNCAUGHT_MS = 2000;
/** The same for a cause that the suite may have handled. */
const STILL_AFTER_HANDLED_MS = 5000;
/** A game that has handled an error may be resting on a menu, until it has ignored this many presses. */
const IGNORED_PRESSES = 3;
/** An absent attribute is a suspect for this long after it was asked for. */
const ATTRIBUTE_SUSPECT_MS = 5000;
const HEAP_GROWTH = 4;
const LINKAGE_ERROR = /\.(NoClassDefFoundError|ClassNotFoundException|NoSuch\w+Error)$/;

export type FaultCause =
  /** `requestedBytes` is the size of the allocation that did not fit, if that is known. */
  | { kind: 'outOfMemory'; heapKB: number; requestedBytes: number | null }
  /** `api` is the title of the API that the class or member belongs to, if known, and `feature` what in the language needs it. */
  | { kind: 'missingApi'; member: string; api: string | null; feature?: string }
  /** It had just asked for attributes that it does not have, as when its JAD is lost. */
  | { kind: 'absentAttributes'; names: string[] }
  | { kind: 'exception' };

export interface Diagnosis {
  /** `stalled` is a MIDlet that is still Active but no longer draws. `quit` is one that left before it drew. */
  symptom: 'crashed' | 'stalled' | 'quit';
  cause: FaultCause;
  /** `null` if nothing was left uncaught. */
  failure: Failure | null;
  /** Settings that remove the cause, in place of the suite's own `liftLimits` and `heapKB`. */
  remedy: Pick<SuiteSettings, 'liftLimits' | 'heapKB'> | null;
}

export interface Fault extends Diagnosis {
  suiteId: string;
  /** `number` is the `n` of `MIDlet-n`. */
  midlet: { number: number; name: string };
  /** The name of the handset that it ran on. */
  handset: string;
}

/** @param now Milliseconds since the launch. */
export function diagnose(
  evidence: Evidence,
  { midlet, crash }: LifecycleState,
  profile: Profile,
  now: number,
): Diagnosis | null {
  const { drawnAt, movedAt, distinctFrames, ignoredPresses, hasQuit } = evidence;
  const ifLastThingDone = <Clue extends { at: number }>(clue: Clue | null): Clue | null =>
    clue && drawnAt <= clue.at + LAST_FRAME_MS ? clue : null;
  const uncaught = ifLastThingDone(evidence.uncaught);
  const outOfMemory = ifLastThingDone(evidence.outOfMemory);
  const thrown = crash ?? uncaught;
  const failure = thrown && { exception: thrown.exception, message: thrown.message, stack: thrown.stack };
  // Healthy games probe for APIs and attributes, so with no exception these explain only a game that never drew.
  if (!failure && !outOfMemory && distinctFrames > 0) return null;

  const cause = causeOf({ ...evidence, outOfMemory }, failure, crash ? movedAt : uncaught?.at, profile);
  if (!cause) return null;
  const stillMs = now - Math.max(drawnAt, movedAt, uncaught?.at ?? 0, outOfMemory?.at ?? 0);
  const mayBeResting = !failure && distinctFrames > 0 && ignoredPresses < IGNORED_PRESSES;
  const isStalled =
    midlet === 'Active' && !mayBeResting && stillMs >= (failure ? STILL_AFTER_UNCAUGHT_MS : STILL_AFTER_HANDLED_MS);
  const symptom = crash ? 'crashed' : hasQuit && distinctFrames === 0 ? 'quit' : isStalled ? 'stalled' : null;
  return symptom && { symptom, cause, failure, remedy: remedyFor(cause, profile) };
}

function causeOf(
  { outOfMemory, missing, absentAttributes }: Evidence,
  failure: Failure | null,
  thrownAt: number | undefined,
  { heapKB }: Profile,
): FaultCause | null {
  if (outOfMemory) return { kind: 'outOfMemory', heapKB, requestedBytes: outOfMemory.requestedBytes };
  if (missing && (!failure || LINKAGE_ERROR.test(failure.exception))) {
    const { member } = missing;
    return { kind: 'missingApi', member, api: apiTitleOfMissing(member) ?? null, feature: featureNeeding(member) };
  }
  const suspects = absentAttributes.filter(
    ({ at }) => thrownAt === undefined || (at <= thrownAt && thrownAt < at + ATTRIBUTE_SUSPECT_MS),
  );
  // An `Error`, such as a stack overflow or a time-out, is not what a null value causes.
  const mayBeNull = !failure || /(Exception|^TypeError)$/.test(failure.exception);
  if (mayBeNull && suspects.length > 0) return { kind: 'absentAttributes', names: suspects.map(({ name }) => name) };
  return failure && { kind: 'exception' };
}

function remedyFor(cause: FaultCause, { heapKB, apis }: Profile): Diagnosis['remedy'] {
  const lifted = DEFAULT_PROFILE;
  if (cause.kind === 'outOfMemory') {
    if (heapKB < lifted.heapKB) return { liftLimits: true };
    return heapKB < HEAP_KB.max ? { heapKB: Math.min(HEAP_KB.max, heapKB * HEAP_GROWTH) } : null;
  }
  if (cause.kind !== 'missingApi') return null;
  const isGained = MANIFESTS.some(
    ({ id, title }) => title === cause.api && lifted.apis.includes(id) && !apis.includes(id),
  );
  return isGained ? { liftLimits: true } : null;
}
