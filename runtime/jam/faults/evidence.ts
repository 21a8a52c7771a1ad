/** What a run remembers in order to explain a failure. Times are milliseconds since the launch. */
import * as v from 'valibot';
import type { Clue, TraceEntry } from '../../kernel/trace.ts';

/** The most absent attributes that are remembered. */
const MAX_ATTRIBUTES = 5;
/** The handset's own attributes, of which a suite may ask for any number until it finds no more. */
const NUMBERED_ATTRIBUTE = /^MIDlet-(Push-)?\d+$/;

const at = v.pipe(v.number(), v.finite());

export const evidenceSchema = v.object({
  /** The last time that the picture changed, and how many distinct frames there had been then. */
  drawnAt: at,
  distinctFrames: v.number(),
  /** How many keys have been pressed, and taps made, since then. */
  ignoredPresses: v.optional(v.number(), 0),
  /** The last change of state. */
  movedAt: at,
  /** Whether the MIDlet ended without being asked to. */
  hasQuit: v.boolean(),
  /** Of these two, the first since the picture changed is kept, because later ones tend to be its consequences. */
  uncaught: v.nullable(
    v.object({
      at,
      thread: v.string(),
      exception: v.string(),
      message: v.nullable(v.string()),
      stack: v.array(v.string()),
    }),
  ),
  outOfMemory: v.nullable(v.object({ at, requestedBytes: v.nullable(v.number()) })),
  missing: v.nullable(v.object({ at, member: v.string() })),
  absentAttributes: v.pipe(v.array(v.object({ at, name: v.string() })), v.maxLength(MAX_ATTRIBUTES)),
});

export type Evidence = v.InferOutput<typeof evidenceSchema>;

export function noEvidence(): Evidence {
  const clues = { uncaught: null, outOfMemory: null, missing: null, absentAttributes: [] };
  return { drawnAt: 0, distinctFrames: 0, ignoredPresses: 0, movedAt: 0, hasQuit: false, ...clues };
}

export function noteFrame(evidence: Evidence, at: number, distinctFrames: number): void {
  if (distinctFrames !== evidence.distinctFrames)
    Object.assign(evidence, { drawnAt: at, distinctFrames, ignoredPresses: 0 });
}

export function noteEvent(evidence: Evidence, event: (TraceEntry | Clue) & { at: number }): void {
  const { at } = event;
  const isOutdated = (earlier: { at: number } | null): boolean => !earlier || earlier.at < evidence.drawnAt;
  switch (event.kind) {
    case 'transition':
      evidence.movedAt = at;
      evidence.hasQuit = event.to === 'Destroyed' && event.trigger === 'midlet';
      break;
    case 'uncaught': {
      const { kind: _, ...uncaught } = event;
      if (isOutdated(evidence.uncaught)) evidence.uncaught = uncaught;
      break;
    }
    case 'outOfMemory':
      if (isOutdated(evidence.outOfMemory)) evidence.outOfMemory = { at, requestedBytes: event.requestedBytes };
      break;
    case 'missing':
      evidence.missing = { at, member: event.member };
      break;
    case 'absentAttribute': {
      if (NUMBERED_ATTRIBUTE.test(event.name)) break;
      const others = evidence.absentAttributes.filter(({ name }) => name !== event.name);
      evidence.absentAttributes = [...others, { at, name: event.name }].slice(-MAX_ATTRIBUTES);
      break;
    }
  }
}
