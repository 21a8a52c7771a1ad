import { enter } from '../api/core/context.ts';
import type { Machine } from './machine.ts';

/** Saves passing the machine to every library method. Like the context of `api/`, it only points at state. */
let current: Machine;

/** Says which machine is about to run. The engine calls this each time it takes over from the host. */
export function enterMachine(machine: Machine): void {
  current = machine;
  enter(machine.context);
}

export function currentMachine(): Machine {
  return current;
}
