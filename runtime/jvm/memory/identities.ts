import { LinkError } from '../classfile/link-error.ts';
import type { JavaObject, Reference } from '../objects.ts';
import { createMonitor, type Monitor } from '../threads/monitor.ts';

/** Side tables for data that few objects need: identity hash codes, and the monitors of arrays. */
export class Identities {
  state: { lastHash: number; hashes: Map<Reference, number>; arrayMonitors: Map<Reference, Monitor> };

  constructor(seed: number) {
    this.state = { lastHash: seed | 0, hashes: new Map(), arrayMonitors: new Map() };
  }

  hashOf(reference: Reference): number {
    const { state } = this;
    let hash = state.hashes.get(reference);
    if (hash === undefined) {
      // A full-period linear congruential generator, so codes are spread out and repeat from the seed.
      state.lastHash = (Math.imul(state.lastHash, 1_664_525) + 1_013_904_223) | 0;
      hash = state.lastHash >>> 1;
      state.hashes.set(reference, hash);
    }
    return hash;
  }

  monitorOf(reference: Reference): Monitor {
    const object = reference as JavaObject;
    if (object.monitor) return object.monitor;
    if (object.monitor === null) {
      object.monitor = createMonitor();
      return object.monitor;
    }
    if (typeof reference !== 'object') throw new LinkError('VerifyError', 'A number is used as a lock');
    const monitor = this.state.arrayMonitors.get(reference) ?? createMonitor();
    this.state.arrayMonitors.set(reference, monitor);
    return monitor;
  }

  sweep(isLive: (reference: Reference) => boolean): void {
    for (const table of [this.state.hashes, this.state.arrayMonitors]) {
      for (const reference of table.keys()) if (!isLive(reference)) table.delete(reference);
    }
  }
}
