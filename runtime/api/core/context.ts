import { type Device, turned } from '../platform/device.ts';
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
  /** Called for each new handle, for an engine that cannot find handles by walking its heap. */
  readonly watch?: (handle: { readonly id: number }) => void;
}

/** Static methods need this to know which suite is calling. It only points at state. */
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

/** The handset, with its screen as the suite sees it now. */
export function device(): Device {
  return screenPosition().isTurned ? turned(current.state.device) : current.state.device;
}

/** Declares a part of the suite's state, and returns its accessor. The state is created on first access. */
export function slot<State>(name: string, create: () => State): () => State {
  return () => {
    const { slots } = current.state;
    slots[name] ??= create();
    return slots[name] as State;
  };
}

/** Forgets a part of the suite's state, so that its next access creates it again. */
export function clearSlot(name: string): void {
  delete current.state.slots[name];
}

/** Whether the screen has turned by a quarter since the launch. */
export const screenPosition = slot('screenPosition', () => ({ isTurned: false }));
