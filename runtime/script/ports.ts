import { strFromU8 } from 'fflate';
import { NO_ROOM } from '../api/platform/drawing.ts';
import type { ScriptPort } from '../api/platform/script.ts';
import { LOAD_ERROR } from '../api/platform/sound.ts';
import { COSTS } from '../kernel/costs.ts';
import { Halt } from '../kernel/halt.ts';
import type { System } from '../system/system.ts';
import type { HeapAccount } from './heap-account.ts';
import type { Meter } from './meter.ts';
import { CONVERSIONS, checksFor, REFUSED } from './port-checks.ts';
import { type EnginePort, PORT_CALLS, type PortCall, type PortValue, QUEUE_START } from './protocol.ts';

type Methods<Result> = Record<string, ((...args: PortValue[]) => Result) | undefined>;

interface Route extends PortCall {
  readonly isAllowed: ((...args: PortValue[]) => boolean) | undefined;
  readonly perform: (...args: PortValue[]) => PortValue;
  readonly cost: number;
}

/** The calls that create a resource in the system, and what each returns if the heap is full. */
const ALLOCATING_CALLS: Record<string, number | undefined> = {
  createSurface: NO_ROOM,
  decodeSurface: NO_ROOM,
  copySurface: NO_ROOM,
  importSurface: NO_ROOM,
  createGrid: NO_ROOM,
  load: LOAD_ERROR.tooLarge,
  loadTone: LOAD_ERROR.tooLarge,
};

/** The calls that add a trace event or a notice, which stays in memory until the host reads it. */
const REPORTING_CALLS = [
  'print',
  'vibrate',
  'flashBacklight',
  'setBacklight',
  'denied',
  'notify',
  'returned',
  'threw',
  'uncaught',
];

/** The display's two buffers are not charged to the heap. */
const FREE_SURFACES = 2;

const nameOf = ({ port, method }: PortCall): string => `${port}.${method}`;

export interface PortsState {
  /** The guest's calls, by the numbers that it uses. A restored guest keeps the class library that it started with. */
  readonly calls: readonly string[];
  freeSurfaces: number;
  /** The last id that was returned. It is kept alive until the guest's next call, by when a `Handle` wraps it. */
  newHandle: number | undefined;
}

/** Executes the guest's calls, and treats all of their arguments as untrusted. */
export class Ports {
  state: PortsState = { calls: PORT_CALLS.map(nameOf), freeSurfaces: FREE_SURFACES, newHandle: undefined };
  private routes: readonly (Route | undefined)[];

  constructor(
    private readonly system: System,
    private readonly meter: Meter,
    private readonly account: HeapAccount,
    engine: EnginePort,
  ) {
    const { suite, drawing, records, sound } = system;
    const targets = { suite, drawing, records, sound, engine, script: this.scriptPort() };
    const checks = checksFor(system);
    this.routes = PORT_CALLS.map((call) => {
      const target = targets[call.port] as unknown as Methods<PortValue>;
      return {
        ...call,
        isAllowed: (checks[call.port] as Methods<boolean> | undefined)?.[call.method],
        perform: target[call.method]?.bind(target) as Route['perform'],
        cost: REPORTING_CALLS.includes(call.method) ? COSTS.scriptReport : call.isQueued ? 0 : COSTS.scriptCall,
      };
    });
  }

  restore(state: PortsState): void {
    const routes = new Map(this.state.calls.map((name, index) => [name, this.routes[index]]));
    this.routes = state.calls.map((name) => routes.get(name));
    this.state = state;
  }

  /** @param request The index of one of the guest's calls, and then its arguments. */
  call(request: readonly unknown[]): PortValue {
    const route = this.route(request[0]);
    const answer = this.perform(route, request, 1);
    if (ArrayBuffer.isView(answer)) this.meter.spend(answer.byteLength * COSTS.element);
    return typeof answer === 'string' ? JSON.stringify(answer) : answer;
  }

  /** Executes the calls that wait in the shared memory. */
  flush(queue: Int32Array): void {
    const end = Math.min(queue[0], queue.length);
    queue[0] = QUEUE_START;
    for (let at = QUEUE_START; at < end; ) {
      const route = this.route(queue[at]);
      if (!route.isQueued) throw refusal(route);
      this.perform(route, queue, at + 1);
      at += route.takes.length + 1;
    }
  }

  private route(index: unknown): Route {
    const route = typeof index === 'number' && this.routes[index];
    if (!route) throw new Halt('java.lang.SecurityException', 'The suite made a call that the handset does not have');
    return route;
  }

  private perform(route: Route, given: ArrayLike<unknown>, first: number): PortValue {
    const { takes } = route;
    const args: PortValue[] = [];
    let work = route.cost;
    for (let index = 0; index < takes.length; index++) {
      const arg = CONVERSIONS[takes[index]](given[first + index]);
      if (arg === REFUSED) throw refusal(route);
      if (typeof arg === 'string') work += arg.length;
      args.push(arg);
    }
    if (route.isAllowed && !route.isAllowed(...args)) throw refusal(route);
    this.meter.spend(work);
    this.state.newHandle = undefined;
    const noRoom = ALLOCATING_CALLS[route.method];
    return noRoom === undefined ? route.perform(...args) : this.make(route, args, noRoom);
  }

  private make(route: Route, args: PortValue[], noRoom: number): number {
    if (route.method === 'createSurface') args[3] ||= !this.takeFreeSurface(args[0] as number, args[1] as number);
    const id = route.perform(...args) as number;
    if (id <= 0) return id;
    if (!this.account.admit(id)) return noRoom;
    this.state.newHandle = id;
    return id;
  }

  private takeFreeSurface(width: number, height: number): boolean {
    const { screen } = this.system.profile;
    return width <= screen.width && height <= screen.height && this.state.freeSurfaces-- > 0;
  }

  private scriptPort(): ScriptPort {
    const { account, meter, system } = this;
    return {
      totalMemory: () => system.heap.budget,
      freeMemory: () => account.freeMemory(),
      collect: () => account.collect(),
      readText(path) {
        const bytes = system.archive.readResource(path);
        meter.spend(bytes?.length ?? 0);
        return bytes && strFromU8(bytes).replace(/^\ufeff/, '');
      },
    };
  }
}

function refusal({ method }: PortCall): Halt {
  return new Halt('java.lang.IllegalArgumentException', `The handset refused what the suite passed to ${method}`);
}
