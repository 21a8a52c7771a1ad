import type { Device } from '../platform/device.ts';
import type { Platform } from '../platform/platform.ts';

/** All that the class library remembers about one running suite. It is plain data and instances of `api/` classes. */
export interface SuiteState {
  readonly device: Device;
  /** Each package's own state; see `slot`. */
  readonly slots: Record<string, unknown>;
}

export interface Context {
  readonly platform: Platform;
  readonly state: SuiteState;
  /** Hears of each new handle, for an engine that cannot find them by looking. */
  readonly watch?: (handle: { readonly id: number }) => void;
}

/** Static methods have no other way to tell whose call they are serving. It points at state and holds none. */
let current: Context;

export function createSuiteState(device: Device): SuiteState {
  return { device, slots: {} };
}

/** Says which suite is about to run. An engine calls this each time it takes over from the host. */
export function enter(context: Context): void {
  current = context;
}

export function platform(): Platform {
  return current.platform;
}

export function watch(handle: { readonly id: number }): void {
  current.watch?.(handle);
}

export function device(): Device {
  return current.state.device;
}

/** Declares a part of the suite's state, and returns the way to reach it. It is made when first reached. */
export function slot<State>(name: string, create: () => State): () => State {
  return () => {
    const { slots } = current.state;
    slots[name] ??= create();
    return slots[name] as State;
  };
}
