import { after, continuation } from '../../../api/core/flow.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { exception, invoke } from '../../../jvm/binding/helpers.ts';
import { dotted } from '../../../jvm/classfile/descriptors.ts';
import { currentMachine } from '../../../jvm/current.ts';
import type { Reference } from '../../../jvm/objects.ts';
import { type Monitor, stopWaiting, waitOn } from '../../../jvm/threads/monitor.ts';
import { checkInterrupt, checkTimeout } from './Thread.ts';

const describe = continuation('Object.describe', (self: Reference, hash: number) => {
  return `${dotted(currentMachine().linker.classOf(self).name)}@${(hash >>> 0).toString(16)}`;
});

export const objectClass = javaClass('java/lang/Object').methods({
  'new()': () => {},
  'boolean equals(Object? obj)': (self, other) => self === other,
  'int hashCode()': (self) => currentMachine().identities.hashOf(self),
  'final Class getClass()': (self) => currentMachine().mirrorOf(currentMachine().linker.classOf(self)),
  'String? toString()': (self) => after(invoke('Object', self, 'int hashCode()'), describe, self),
  'final void notify()': (self) => notify(self, 1),
  'final void notifyAll()': (self) => notify(self, Number.POSITIVE_INFINITY),
  'final void wait() throws InterruptedException': (self) => wait(self, 0),
  'final void wait(long timeout) throws InterruptedException': (self, ms) => wait(self, checkTimeout(ms)),
  'final void wait(long timeout, int nanos) throws InterruptedException': (self, ms, nanoseconds) => {
    if (nanoseconds < 0 || nanoseconds > 999_999)
      throw exception('IllegalArgumentException', 'Nanoseconds out of range');
    wait(self, checkTimeout(ms) + nanoseconds / 1e6);
  },
});

function ownedMonitor(self: Reference): Monitor {
  const { identities, scheduler } = currentMachine();
  const monitor = identities.monitorOf(self);
  if (monitor.owner !== scheduler.current) throw exception('IllegalMonitorStateException');
  return monitor;
}

function notify(self: Reference, count: number): void {
  for (const thread of ownedMonitor(self).waiting.slice(0, count)) stopWaiting(currentMachine().scheduler, thread);
}

/** A timeout of zero is forever. */
function wait(self: Reference, timeoutMs: number): void {
  const { scheduler, clock } = currentMachine();
  const monitor = ownedMonitor(self);
  checkInterrupt();
  waitOn(scheduler, monitor, timeoutMs === 0 ? Number.POSITIVE_INFINITY : clock.now + timeoutMs);
}
