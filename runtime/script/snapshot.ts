/** What a TypeScript suite's engine stores. The guest's memory is not checked, since the sandbox never trusts it. */
import * as v from 'valibot';
import { LIFECYCLE_CALLS, type LifecycleCall } from '../kernel/engine.ts';
import type { HeapAccountState } from './heap-account.ts';
import type { GuestImage } from './library-image.ts';
import type { PortsState } from './ports.ts';
import { QUICKJS_SHA256 } from './quickjs/binary.ts';

export interface EngineState {
  isStarted: boolean;
  isHalted: boolean;
  /** Lifecycle callbacks that wait for their turn, and those that have begun and not ended. */
  readonly waiting: LifecycleCall[];
  readonly begun: LifecycleCall[];
  /** When the guest's next event is due. Threads and timers wake by events too. */
  eventAt: number;
}

export interface ScriptSnapshot {
  /** A guest's memory means nothing to another build of QuickJS. */
  readonly quickJsHash: string;
  readonly engine: EngineState;
  readonly account: HeapAccountState;
  readonly ports: PortsState;
  readonly guest: GuestImage | null;
}

const size = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 31));
const calls = v.array(v.picklist(LIFECYCLE_CALLS));

const snapshotSchema = v.object({
  quickJsHash: v.literal(QUICKJS_SHA256, 'It is from another build of QuickJS'),
  engine: v.object({
    isStarted: v.boolean(),
    isHalted: v.boolean(),
    waiting: calls,
    begun: calls,
    eventAt: v.number(),
  }),
  account: v.object({ baselineBytes: size, guestBytes: size, checkAt: v.number(), isCheckPending: v.boolean() }),
  ports: v.object({ calls: v.array(v.string()), freeSurfaces: v.number(), newHandle: v.optional(size) }),
  guest: v.nullable(
    v.object({
      entry: v.object({ pointer: size }),
      sandbox: v.object({
        roots: v.object({ shared: size, runtime: size, context: size, argumentList: size, trackerIndex: size }),
        memory: v.array(v.object({ at: size, words: v.instance(Int32Array) })),
      }),
    }),
  ),
});

export function readSnapshot(data: unknown): ScriptSnapshot {
  v.assert(snapshotSchema, data);
  return data as ScriptSnapshot;
}
