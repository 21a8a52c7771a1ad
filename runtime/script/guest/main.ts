/** The inside of the sandbox. tools/build bundles this, with all of `api/`, for ../library-image.ts. */
import { createSuiteState, enter } from '../../api/core/context.ts';
import { dispatchEvent, nextEventAt } from '../../api/core/events.ts';
import { complete } from '../../api/core/flow.ts';
import type { Handle } from '../../api/core/handle.ts';
import { threads } from '../../api/java/lang/waiting.ts';
import { receiveInput, setForeground } from '../../api/javax/microedition/lcdui/input.ts';
import { type GuestEntries, PORT_CALLS } from '../protocol.ts';
import { createConsole } from './console.ts';
import { inspectionEntries } from './inspection.ts';
import { createPlatform, type HostFunction } from './ports.ts';
import { failureOf, type Script, Suite } from './suite.ts';

const { parse } = JSON;

/** Returns the one function through which the engine reaches the guest. */
export function connect(host: HostFunction, shared: ArrayBuffer): (name: keyof GuestEntries, ...args: []) => unknown {
  const platform = createPlatform(host, shared);
  let handles: WeakRef<Handle>[] = [];
  let suite: Suite;
  Object.assign(globalThis, { console: createConsole(platform.suite) });

  const entries: GuestEntries = {
    protocol: () => JSON.stringify(PORT_CALLS),
    start(device, script) {
      enter({ platform, state: createSuiteState(parse(device)), watch: (handle) => handles.push(new WeakRef(handle)) });
      suite = new Suite(script as Script, platform.engine);
    },
    call(call, className) {
      threads().current = null;
      void suite.call(call, className);
    },
    dispatch() {
      threads().current = null;
      complete(dispatchEvent());
    },
    nextEventAt,
    setForeground,
    input: (input) => receiveInput(parse(input)),
    reportUncaught: (thrown) =>
      platform.engine.uncaught(threads().current?.getName() ?? 'events', ...failureOf(thrown)),
    reachable() {
      handles = handles.filter((handle) => handle.deref());
      return Int32Array.from(handles, (handle) => handle.deref()?.id ?? 0);
    },
    stack: () => new Error().stack ?? '',
    ...inspectionEntries(),
  };
  return (name, ...args) => (entries[name] as () => unknown)(...args);
}
