import { Pending } from '../../api/core/flow.ts';
import { dotted } from '../classfile/descriptors.ts';
import type { LinkError } from '../classfile/link-error.ts';
import { initialize } from '../linking/initialization.ts';
import type { JavaClass } from '../linking/java-class.ts';
import type { Method } from '../linking/method.ts';
import type { Machine } from '../machine.ts';
import type { PrimitiveDescriptor } from '../memory/primitive-arrays.ts';
import type { JavaArray, Reference } from '../objects.ts';
import { enterMonitor, exitMonitor } from '../threads/monitor.ts';
import type { Throwable } from '../threads/throwables.ts';
import * as longMath from './long-math.ts';

export type Throwers = ReturnType<typeof createThrowers>;
export type Support = Throwers & Readonly<Record<string, unknown>>;

/** Everything that generated code can name. The functions that return a boolean say whether the method must stop. */
export function createSupport(machine: Machine): Support {
  const { executor, scheduler, allocator, linker, identities, clock } = machine;
  const { heap } = machine.system;
  const throwers = createThrowers(machine);

  function unwind(): true {
    executor.unwinding = true;
    return true;
  }

  function allocating<First, Second>(allocate: (first: First, second: Second) => JavaArray) {
    return (first: First, second: Second): JavaArray | null => {
      try {
        const array = allocate(first, second);
        if (heap.exhausted) unwind();
        return array;
      } catch (error) {
        executor.fail(error);
        return null;
      }
    };
  }

  return {
    ...longMath,
    ...throwers,
    executor,
    clock,
    heap,
    imul: Math.imul,
    fround: Math.fround,
    sqrt: Math.sqrt,

    force: unwind,
    refuseThis: () => executor.throw(throwers.failType()),
    initialize(javaClass: JavaClass): boolean {
      const flow = initialize(javaClass);
      if (flow instanceof Pending) executor.defer(flow);
      return executor.unwinding;
    },
    lockOrWait: (object: Reference) => !enterMonitor(scheduler, identities.monitorOf(object)),
    unlock: (object: Reference) => exitMonitor(scheduler, identities.monitorOf(object)),

    newPrimitiveArray: allocating((type: PrimitiveDescriptor, length: number) =>
      allocator.newPrimitiveArray(type, length),
    ),
    newReferenceArray: allocating((type: JavaClass, length: number) => allocator.newReferenceArray(type, length)),
    newNestedArray: allocating((type: JavaClass, lengths: number[]) => allocator.newNestedArray(type, lengths)),

    classOf: (object: Reference) => linker.classOf(object),
    isInstance: (object: Reference, type: JavaClass) => linker.classOf(object).isAssignableTo(type),
    mirrorOf: (javaClass: JavaClass) => machine.mirrorOf(javaClass),
    dispatch: (method: Method, receiver: Reference) => machine.dispatch(method, receiver),
  };
}

/** What makes the exception of a method that has stopped at a fault. */
function createThrowers(machine: Machine) {
  const { executor, linker } = machine;
  const fail = (className: string, message: string | null = null): Throwable =>
    machine.newThrowable(className, message);
  const nameOf = (reference: Reference): string => dotted(linker.classOf(reference).name);

  return {
    raise(thrown: Throwable): Throwable {
      if (linker.classOf(thrown).isAssignableTo(machine.library.classNamed('Throwable'))) return thrown;
      return fail('VerifyError', `${nameOf(thrown)} is thrown, and is no Throwable`);
    },
    failNull: () => fail('NullPointerException'),
    failIndex: (array: JavaArray | null, index: number) =>
      array === null ? fail('NullPointerException') : fail('ArrayIndexOutOfBoundsException', `${index}`),
    failDivision: () => fail('ArithmeticException', '/ by zero'),
    failStore: (value: Reference) => fail('ArrayStoreException', nameOf(value)),
    failCast: (object: Reference, type: JavaClass) =>
      fail('ClassCastException', `${nameOf(object)} cannot be cast to ${dotted(type.name)}`),
    failType: () => fail('VerifyError', 'A field is used with an object of another class'),
    failUnlock: () => fail('IllegalMonitorStateException'),
    failToLink: (error: LinkError) => executor.toThrowable(error),
  };
}
