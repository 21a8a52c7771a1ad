/** A Java machine as bytes that depend neither on how its methods were compiled nor on how its objects were laid out. */
import * as v from 'valibot';
import { hasContinuation } from '../../api/core/flow.ts';
import { decodeGraph, encodeGraph, type Reviser } from '../../kernel/graph-codec.ts';
import type { ClassState } from '../linking/java-class.ts';
import type { Machine } from '../machine.ts';
import type { JavaString } from '../objects.ts';
import { isReference } from './field-names.ts';
import { hooksOf } from './nodes.ts';
import { restoreStack } from './stored-frames.ts';

export interface MachineState {
  readonly classes: ClassState[];
  readonly scheduler: Machine['scheduler']['state'];
  readonly collector: Machine['collector']['state'];
  readonly strings: Machine['strings']['state'];
  readonly identities: Machine['identities']['state'];
  readonly slots: Record<string, unknown>;
}

const reference = v.custom(isReference);
const thread = v.object({
  name: v.string(),
  stack: v.array(v.unknown()),
  thrown: v.nullable(reference),
  wakeAt: v.number(),
  noPreemptionUntil: v.number(),
});

/** What the engine itself relies on. The library's state is not trusted, and a fault in it ends only the suite. */
const machineSchema = v.object({
  scheduler: v.object({
    threads: v.pipe(v.array(thread), v.nonEmpty()),
    ready: v.array(thread),
    running: v.nullable(thread),
    exitGraceUntil: v.number(),
  }),
  collector: v.object({
    requested: v.boolean(),
    raisedLimit: v.number(),
    growths: v.number(),
    busyUntil: v.optional(v.number()),
  }),
  strings: v.map(v.string(), reference),
  identities: v.object({
    lastHash: v.number(),
    hashes: v.map(reference, v.number()),
    arrayMonitors: v.map(reference, v.object({})),
  }),
  slots: v.object({}),
});

export function saveMachine(machine: Machine): Uint8Array {
  const { linker, scheduler, collector, strings, identities, context } = machine;
  const state: MachineState = {
    classes: Array.from(linker.classes.values(), ({ state }) => state),
    scheduler: scheduler.state,
    collector: collector.state,
    strings: strings.state,
    identities: identities.state,
    slots: context.state.slots,
  };
  return encodeGraph(state, hooksOf(machine));
}

/** Classes are linked again, and no initialiser runs. It throws if the bytes are not a machine of this suite. */
export function restoreMachine(machine: Machine, bytes: Uint8Array, revisers: readonly Reviser[]): void {
  const statuses = new Map<ClassState, ClassState['status']>();
  const state = decodeGraph(bytes, [...revisers, checkContinuations], hooksOf(machine, statuses)) as MachineState;
  v.assert(machineSchema, state);
  machine.scheduler.state = state.scheduler;
  machine.collector.state = state.collector;
  machine.identities.state = state.identities;
  Object.assign(machine.context.state.slots, state.slots);
  for (const [text, string] of state.strings) machine.strings.state.set(text, string as JavaString);
  // This compiles methods, whose literals must be the strings that are interned already.
  for (const { stack } of state.scheduler.threads) restoreStack(machine, stack);
  // A method that is compiled after a class is ready has no stop to wait for it.
  for (const [classState, status] of statuses) classState.status = status;
}

const checkContinuations: Reviser = (shape) => {
  const index = shape.fields?.indexOf('continuation') ?? -1;
  if (index < 0) return null;
  return {
    shape,
    convert(values) {
      if (!hasContinuation(values[index] as string)) throw new Error(`No continuation is named ${values[index]}`);
      return values;
    },
  };
};
