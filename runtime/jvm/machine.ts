import { type Context, createSuiteState } from '../api/core/context.ts';
import type { Clock } from '../kernel/clock.ts';
import { COSTS } from '../kernel/costs.ts';
import type { System } from '../system/system.ts';
import { buildAdapter } from './binding/adapter.ts';
import type { LoadedApi } from './binding/api.ts';
import { Bridge } from './binding/bridge.ts';
import { Library } from './binding/library.ts';
import { dotted } from './classfile/descriptors.ts';
import { Compiler } from './compiler/compiler.ts';
import type { Debuggee } from './debug/debuggee.ts';
import type { JavaClass } from './linking/java-class.ts';
import { Linker } from './linking/linker.ts';
import type { Method, Routine } from './linking/method.ts';
import { Allocator } from './memory/allocator.ts';
import { Collector } from './memory/collector.ts';
import { Identities } from './memory/identities.ts';
import { StringTable } from './memory/string-table.ts';
import type { JavaObject, Reference } from './objects.ts';
import { Executor } from './threads/executor.ts';
import { Scheduler } from './threads/scheduler.ts';
import type { Throwable } from './threads/throwables.ts';

export interface MachineOptions {
  readonly apis: readonly LoadedApi[];
  readonly seed: number;
  readonly forceSuspension: boolean;
}

/** A `java.lang.Class`. */
export interface ClassMirror extends JavaObject {
  represents: JavaClass;
}

/** The Java virtual machine of one running suite: its parts, and the few operations that span them. */
export class Machine {
  readonly clock: Clock;
  context: Context;
  /** Set before anything is compiled, if the suite is to be debugged. */
  debuggee: Debuggee | null = null;
  readonly executor = new Executor(this);
  readonly collector = new Collector(this);
  readonly strings = new StringTable(this);
  readonly linker = new Linker(this);
  readonly bridge = new Bridge(this);
  readonly library: Library;
  readonly identities: Identities;
  readonly scheduler: Scheduler;
  readonly allocator: Allocator;
  readonly compiler: Compiler;

  constructor(
    readonly system: System,
    options: MachineOptions,
  ) {
    this.clock = system.clock;
    this.context = { platform: system, state: createSuiteState(system.profile) };
    this.library = new Library(this, options.apis);
    this.identities = new Identities(options.seed);
    this.scheduler = new Scheduler(this);
    this.allocator = new Allocator(this);
    this.compiler = new Compiler(this, options.forceSuspension);
  }

  readonly buildRoutine = (method: Method): Routine => {
    const { body } = method;
    if (body.kind === 'bytecode') return this.compiler.routineOf(method);
    if (body.kind === 'library' && body.implementation !== 'abstract') return buildAdapter(this, method);
    return this.throwing('AbstractMethodError', `${method}${method.descriptor}`);
  };

  /** The routine that a virtual call reaches. */
  dispatch(method: Method, receiver: Reference): Routine {
    const javaClass = this.linker.classOf(receiver);
    const routine = javaClass.prototype[this.linker.slots.of(method)] as Routine | undefined;
    return routine ?? this.throwing('AbstractMethodError', `${dotted(javaClass.name)}.${method.name}`);
  }

  /** A routine that only throws. */
  throwing(className: string, message: string): Routine {
    return () => {
      this.executor.throw(this.newThrowable(className, message));
      return null;
    };
  }

  /** @param className As `binding/helpers.ts` takes it. */
  newThrowable(className: string, message: string | null): Throwable {
    const javaClass = this.library.classNamed(className);
    // An `OutOfMemoryError` is not charged to the heap, which is already full.
    const isFree = className === 'OutOfMemoryError';
    const throwable = (isFree ? new javaClass.instanceConstructor() : this.allocator.newObject(javaClass)) as Throwable;
    throwable.message = message;
    this.clock.spend(COSTS.exception);
    return throwable;
  }

  mirrorOf(javaClass: JavaClass): JavaObject {
    javaClass.state.mirror ??= Object.assign(new (this.library.classNamed('Class').instanceConstructor)(), {
      represents: javaClass,
    });
    return javaClass.state.mirror;
  }
}
