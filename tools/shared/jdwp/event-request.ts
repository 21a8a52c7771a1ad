import {
  type DebugEvent,
  dotted,
  type GreenThread,
  type JavaClass,
  type Location,
  type StepOptions,
  stopOffsetsOf,
} from '../../../runtime/debug.ts';
import type { Arguments } from './arguments.ts';
import { refuse } from './packets.ts';

export const EXIT_WITH_VALUE = 42;
export const VM_START = 90;
export const VM_DEATH = 99;
export const SUSPEND = { none: 0, thread: 1, all: 2 } as const;

/** By JDWP's numbers. No class is ever unloaded, and the end of the machine is not an event of the suite. */
const KINDS: Readonly<Record<number, DebugEvent['kind'] | 'classUnload' | 'vmDeath'>> = {
  1: 'step',
  2: 'breakpoint',
  4: 'exception',
  6: 'threadStart',
  7: 'threadDeath',
  8: 'classPrepare',
  9: 'classUnload',
  40: 'methodEntry',
  41: 'methodExit',
  [EXIT_WITH_VALUE]: 'methodExit',
  [VM_DEATH]: 'vmDeath',
};
const MODIFIERS = {
  count: 1,
  threadOnly: 3,
  classOnly: 4,
  classMatch: 5,
  classExclude: 6,
  locationOnly: 7,
  exceptionOnly: 8,
  step: 10,
  instanceOnly: 11,
  sourceNameMatch: 12,
};
const STEP_DIRECTIONS = ['into', 'over', 'out'] as const;

/** A debugger's request for one kind of event, with the filters that an event must pass. */
export class EventRequest {
  readonly kindNumber: number;
  readonly kind: (typeof KINDS)[number];
  readonly suspendPolicy: number;
  thread: GreenThread | null = null;
  location: Location | null = null;
  step: StepOptions | null = null;
  /** Whether its count has run out. */
  isSpent = false;
  /** In order, since a count sees only the events that passed the filters before it. */
  private readonly filters: ((event: DebugEvent) => boolean)[];
  private readonly classFilters: ((javaClass: JavaClass) => boolean)[] = [];

  constructor(
    readonly id: number,
    args: Arguments,
  ) {
    this.kindNumber = args.byte();
    this.kind = KINDS[this.kindNumber] ?? refuse('invalidEventType');
    this.suspendPolicy = args.byte();
    this.filters = args.list(() => this.readFilter(args));
    const isIncomplete = (this.kind === 'step') !== !!this.step || (this.kind === 'breakpoint' && !this.location);
    if (isIncomplete || this.suspendPolicy > SUSPEND.all) refuse('illegalArgument');
  }

  /** Call this once for each event, since it counts them. */
  accepts(event: DebugEvent): boolean {
    return event.kind === this.kind && this.filters.every((filter) => filter(event));
  }

  readonly acceptsClass = (javaClass: JavaClass): boolean => this.classFilters.every((filter) => filter(javaClass));

  private readFilter(args: Arguments): (event: DebugEvent) => boolean {
    const modifier = args.byte();
    switch (modifier) {
      case MODIFIERS.count: {
        let left = args.int();
        if (left <= 0) refuse('invalidCount');
        return () => (this.isSpent = --left === 0);
      }
      case MODIFIERS.threadOnly:
      case MODIFIERS.step: {
        const thread = args.thread();
        this.thread = thread;
        if (modifier === MODIFIERS.step) {
          const isByLine = args.int() !== 0;
          const direction = STEP_DIRECTIONS[args.int()] ?? refuse('illegalArgument');
          this.step = { isByLine, direction, stopsIn: this.acceptsClass };
        }
        return (event) => event.thread === thread;
      }
      case MODIFIERS.classOnly: {
        const type = args.javaClass();
        return this.byClass((javaClass) => javaClass.isAssignableTo(type));
      }
      case MODIFIERS.classMatch:
      case MODIFIERS.classExclude: {
        const pattern = args.string();
        return this.byClass(({ name }) => matches(pattern, dotted(name)) === (modifier === MODIFIERS.classMatch));
      }
      case MODIFIERS.sourceNameMatch: {
        const pattern = args.string();
        return this.byClass(({ sourceFile }) => sourceFile !== null && matches(pattern, sourceFile));
      }
      case MODIFIERS.locationOnly: {
        const { method, offset } = args.location();
        if (offset < 0 || !stopOffsetsOf(method).has(offset)) refuse('invalidLocation');
        this.location = { method, offset };
        return (event) => 'frame' in event && event.frame.method === method && event.frame.offset === offset;
      }
      case MODIFIERS.exceptionOnly: {
        const [type, ifCaught, ifUncaught] = [args.classOrNull(), args.boolean(), args.boolean()];
        return (event) =>
          event.kind === 'exception' &&
          (event.handler ? ifCaught : ifUncaught) &&
          (!type || event.thrown.javaClass.isAssignableTo(type));
      }
      case MODIFIERS.instanceOnly: {
        const object = args.objectOrNull();
        return (event) => 'frame' in event && event.frame.receiver === object;
      }
      default:
        return refuse('illegalArgument');
    }
  }

  private byClass(filter: (javaClass: JavaClass) => boolean): (event: DebugEvent) => boolean {
    this.classFilters.push(filter);
    return (event) =>
      'frame' in event ? filter(event.frame.method.owner) : 'javaClass' in event && filter(event.javaClass);
  }
}

/** A pattern may begin or end with `*`. */
function matches(pattern: string, name: string): boolean {
  if (pattern.startsWith('*')) return name.endsWith(pattern.slice(1));
  return pattern.endsWith('*') ? name.startsWith(pattern.slice(0, -1)) : name === pattern;
}
