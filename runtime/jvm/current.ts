import { enter } from '../api/core/context.ts';
import type { Machine } from './machine.ts';

/** Spares every library method a parameter. Like the context of `api/`, it points at state and holds none. */
let current: Machine;

/** Says which machine is about to run. The engine calls this each time it takes over from the host. */
export function enterMachine(machine: Machine): void {
  current = machine;
  enter(machine.context);
}

export function currentMachine(): Machine {
  return current;
}
