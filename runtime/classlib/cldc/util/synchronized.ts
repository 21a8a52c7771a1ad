import { always, continuation, type Flow, Pending } from '../../../api/core/flow.ts';
import type { Declaration } from '../../../jvm/binding/declaration.ts';
import { holding, releaseMonitor } from '../../../jvm/binding/serialized.ts';
import { currentMachine } from '../../../jvm/current.ts';
import type { JavaObject } from '../../../jvm/objects.ts';
import { enterMonitor } from '../../../jvm/threads/monitor.ts';

/** No method of a collection has more than two parameters. */
type Call = [self: JavaObject, first: unknown, second: unknown];
type Method = (...call: Call) => Flow<unknown>;

function locking(name: string, method: Method): Method {
  const retry = continuation(name, (call: Call) => method(...call));
  return (self, first, second) => {
    const { identities, scheduler } = currentMachine();
    if (self.monitor?.owner && self.monitor.owner !== scheduler.current) {
      return holding(self.monitor, retry, [self, first, second]);
    }
    // No other thread can run until the method calls the suite, so only then is the lock worth taking.
    const result = method(self, first, second);
    if (!(result instanceof Pending)) return result;
    const monitor = identities.monitorOf(self);
    enterMonitor(scheduler, monitor);
    return always(result, releaseMonitor, monitor);
  };
}

/**
 * Makes a class's methods `synchronized`, as on a handset. Games rely on it: one thread iterates over a vector inside
 * `synchronized (vector)` while another removes from it without a lock of its own.
 */
export function synchronize(declaration: Declaration, except: readonly string[] = []): void {
  for (const [signature, method] of declaration.members) {
    if (signature.startsWith('new(') || except.includes(signature)) continue;
    declaration.members.set(signature, locking(`${declaration.name}: ${signature}`, method as Method));
  }
}
