import { createSuiteState, enter } from '../../runtime/api/core/context.ts';
import { dispatchEvent, nextEventAt } from '../../runtime/api/core/events.ts';
import { complete } from '../../runtime/api/core/flow.ts';
import { systemProperties } from '../../runtime/classlib/apis.ts';
import { Clock } from '../../runtime/kernel/clock.ts';
import { COSTS } from '../../runtime/kernel/costs.ts';
import { MemoryStorage } from '../../runtime/kernel/storage.ts';
import { DEFAULT_PROFILE } from '../../runtime/profiles/built-in.ts';
import { loadRecords } from '../../runtime/system/record-system.ts';
import { System } from '../../runtime/system/system.ts';
import { assets } from './assets.ts';

/** Starts a suite with no engine, so that a test can call `api/` itself. `device` holds changes to the generic profile. */
export async function startSuite({
  device = {},
  files = {},
  attributes = {},
  storage = new MemoryStorage(),
  suite = { id: 'test', name: 'Test', vendor: 'Jamjar' },
} = {}) {
  const profile = { ...DEFAULT_PROFILE, ...device };
  const clock = new Clock(profile.speed.bytecodesPerSecond, 1_180_699_200_000);
  const trace = [];
  const system = new System({
    profile,
    clock,
    assets,
    trace: { record: (entry) => trace.push(entry) },
    properties: systemProperties(profile, 'en-US'),
    files: new Map(Object.entries(files)),
    attributes: new Map(Object.entries(attributes)),
    records: await loadRecords(storage, suite),
  });
  const script = {
    totalMemory: () => system.heap.budget,
    freeMemory: () => system.heap.free,
    // There is no engine to say what is still reachable.
    collect() {},
    readText(path) {
      const bytes = system.archive.readResource(path);
      return bytes && new TextDecoder().decode(bytes);
    },
  };
  const context = { platform: Object.assign(system, { script }), state: createSuiteState(profile) };
  enter(context);

  /** Lets time pass, running the events that fall due. With no argument it runs those that are due now. */
  function advance(ms = 0) {
    const end = clock.now + ms;
    const waiting = () => nextEventAt() <= Math.max(end, clock.now) && clock.now <= end + 100;
    while (waiting()) {
      clock.skipTo(nextEventAt());
      clock.spend(COSTS.event);
      complete(dispatchEvent());
    }
    clock.skipTo(end);
  }

  return { system, context, clock, trace, storage, advance, store: () => storage.commit(system.records.takeChanges()) };
}
