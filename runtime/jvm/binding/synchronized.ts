/**
 * The library's `synchronized` methods. No other thread can run until such a method calls the suite, so its adapter
 * takes the lock only then, or when another thread has it.
 */
import { always, type Continuation, continuation, type Flow, type Pending } from '../../api/core/flow.ts';
import { currentMachine } from '../current.ts';
import type { JavaObject } from '../objects.ts';
import { enterMonitor, type Monitor } from '../threads/monitor.ts';
import type { Declaration } from './declaration.ts';
import { holding, releaseMonitor } from './serialized.ts';

type Call = [self: JavaObject, ...args: unknown[]];

/** Calls the body of a synchronized method. */
export type Retry = Continuation<Call, undefined, unknown>;

/**
 * Makes a class's methods `synchronized`, as on a handset. Games rely on it: one thread iterates over a vector inside
 * `synchronized (vector)` while another removes from it without a lock of its own.
 */
export function synchronize(declaration: Declaration, except: readonly string[] = []): void {
  for (const [signature, body] of declaration.members) {
    if (signature.startsWith('new(') || except.includes(signature)) continue;
    const retry = (call: Call): unknown => (body as (...call: Call) => unknown)(...call);
    declaration.retries.set(signature, continuation(`${declaration.name}: ${signature}`, retry));
  }
}

/** Makes the call once the thread that has its object's lock has released it. */
export function whenUnlocked(retry: Retry, call: Call): Flow<unknown> {
  return holding(call[0].monitor as Monitor, retry, call);
}

/** Holds an object's lock, which no other thread has, until the calls into the suite are over. */
export function whileLocked(self: JavaObject, calls: Pending<unknown>): Flow<unknown> {
  const { identities, scheduler } = currentMachine();
  const monitor = identities.monitorOf(self);
  enterMonitor(scheduler, monitor);
  return always(calls, releaseMonitor, monitor);
}
