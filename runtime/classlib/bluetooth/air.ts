/** Sends packets at a radio's pace, and lets threads wait for what comes back. */
import { slot } from '../../api/core/context.ts';
import { after, continuation, type Flow, recover } from '../../api/core/flow.ts';
import { currentMachine } from '../../jvm/current.ts';
import { pause } from '../../jvm/threads/frames.ts';
import type { GreenThread } from '../../jvm/threads/green-thread.ts';
import { failureOf, type Throwable } from '../../jvm/threads/throwables.ts';
import type { Packet } from '../../kernel/radio.ts';
import { sizeOf } from './hex.ts';

/** Bluetooth 1.2 carries 723 kbit/s, and a packet with its acknowledgement takes at least two slots. */
const BYTES_PER_MS = 90;
const PACKET_MS = 1.25;
/** How far a sender may get ahead of the radio. */
const BUFFER_MS = 50;
/** Another handset's requests cannot keep the radio busy for longer than this. */
const MAX_BACKLOG_MS = 2000;
/** How long a handset has to answer. It is Bluetooth's default page timeout. */
export const TIMEOUT_MS = 5120;
export const THREAD_NAME = 'Bluetooth';

const air = slot('bluetooth.air', () => ({ busyUntil: 0, lastId: 0, waiters: new Set<GreenThread>() }));

export const now = (): number => currentMachine().clock.now;
export const identity = () => currentMachine().system.radio.identity;

/** A number from the manifest's properties, which a profile may override. */
export function limitOf(property: string): number {
  return Number(currentMachine().system.suite.systemProperty(`bluetooth.${property}.max`));
}

/** @param peerId A phone id, or `null` for every handset in range. */
export function send(peerId: number | null, packet: Packet): void {
  const { radio, trace } = currentMachine().system;
  const state = air();
  const airtime = PACKET_MS + ('data' in packet ? sizeOf(packet.data) / BYTES_PER_MS : 0);
  state.busyUntil = Math.min(Math.max(state.busyUntil, now()) + airtime, now() + MAX_BACKLOG_MS);
  trace.record({ kind: 'packet', direction: 'sent', peer: peerId, packet });
  radio.transmit(peerId, { kind: 'radio', from: radio.identity.id, packet });
}

/** When the radio can next take data. */
export function readyAt(): number {
  return air().busyUntil - BUFFER_MS;
}

export function isSwamped(): boolean {
  return air().busyUntil > now() + MAX_BACKLOG_MS / 2;
}

/** An id that the peer never chooses. It follows the clock, so that late packets of an earlier MIDlet match nothing. */
export function newId(peerId: number): number {
  const state = air();
  state.lastId = Math.max(state.lastId + 1, Math.floor(now()));
  return 2 * state.lastId + Number(identity().id < peerId);
}

const stopWaiting = continuation('Bluetooth.stopWaiting', (): undefined => {
  air().waiters.delete(currentMachine().scheduler.current);
});

/** Blocks the calling thread until a time, or until anything changes. The caller must then check its condition again. */
export function wait(until?: number): Flow<undefined> {
  const { scheduler } = currentMachine();
  air().waiters.add(scheduler.current);
  scheduler.block('idle', until);
  return after(pause(), stopWaiting, null);
}

export function wakeAll(): void {
  for (const thread of air().waiters) currentMachine().scheduler.wake(thread);
}

const report = continuation('Bluetooth.report', (_: null, thrown: Throwable): undefined => {
  currentMachine().system.trace.record({ kind: 'uncaught', thread: THREAD_NAME, ...failureOf(thrown) });
});

/** For a call to a suite's listener, whose exception must not stop the work that follows. */
export function reportingFailure<Result>(call: Flow<Result>): Flow<Result | undefined> {
  return recover<null, Throwable, Result | undefined>(call, report, null);
}
