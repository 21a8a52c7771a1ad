import type { Census, Probe, Sample, ThreadInfo } from '../../kernel/probe.ts';
import { dotted } from '../classfile/descriptors.ts';
import type { ClassMirror, Machine } from '../machine.ts';
import type { JavaObject, Reference } from '../objects.ts';
import type { Monitor } from '../threads/monitor.ts';
import { stackTraceOf } from '../threads/throwables.ts';
import { classNameOf, takeCensus, walkHeap } from './census.ts';
import { Sampler } from './sampler.ts';

/** Reads a Java suite's threads and heap, which are plain data whenever it is not running. */
export class JavaProbe implements Probe {
  private readonly sampler: Sampler;
  private readonly monitorNames = new WeakMap<Monitor, string>();
  private monitorsNamed = 0;

  constructor(private readonly machine: Machine) {
    this.sampler = new Sampler(machine.clock, machine.system.profile.speed.bytecodesPerSecond / 1000);
  }

  async threads(): Promise<ThreadInfo[]> {
    const { threads } = this.machine.scheduler.state;
    return threads.map(({ name, status, stack, awaited, joined }) => {
      const needed = status === 'blocked' ? awaited?.owner : joined;
      return {
        name,
        status: status as ThreadInfo['status'],
        stack: stackTraceOf(stack),
        monitor: awaited && this.nameOf(awaited),
        waitsFor: needed && threads.includes(needed) ? threads.indexOf(needed) : null,
      };
    });
  }

  async census(): Promise<Census> {
    return takeCensus(this.machine);
  }

  setSampling(isOn: boolean): void {
    this.machine.executor.watcher = isOn ? this.sampler : null;
  }

  async takeSamples(): Promise<Sample[]> {
    return this.sampler.accumulator.take();
  }

  /** Monitors are numbered as they are first seen. Asking for a hash code would change the suite's next one. */
  private nameOf(monitor: Monitor): string {
    if (monitor === this.machine.scheduler.state.eventLock) return 'jamjar.EventLock';
    const name = this.monitorNames.get(monitor) ?? this.describe(this.objectOf(monitor));
    this.monitorNames.set(monitor, name);
    return name;
  }

  private describe(object: Reference | null): string {
    const represented = (object as ClassMirror | null)?.represents;
    if (represented) return `${dotted(represented.name)}.class`;
    // A heap walk finds every object except a string literal.
    return `${object ? classNameOf(object) : 'java.lang.String'} #${++this.monitorsNamed}`;
  }

  private objectOf(monitor: Monitor): Reference | null {
    const { arrayMonitors } = this.machine.identities.state;
    let found: Reference | null = null;
    walkHeap(this.machine, (object) => {
      if (((object as JavaObject).monitor ?? arrayMonitors.get(object)) === monitor) found = object;
    });
    return found;
  }
}
