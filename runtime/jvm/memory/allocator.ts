import type { Clock } from '../../kernel/clock.ts';
import { COSTS } from '../../kernel/costs.ts';
import type { Heap } from '../../kernel/heap.ts';
import type { JavaClass } from '../linking/java-class.ts';
import type { Machine } from '../machine.ts';
import type { JavaArray, JavaObject, JavaString, PrimitiveArray, ReferenceArray } from '../objects.ts';
import {
  arrayBytes,
  createPrimitiveArray,
  fillWithRows,
  type PrimitiveDescriptor,
  primitiveArrayBytes,
} from './primitive-arrays.ts';

const REFERENCE_BYTES = 4;
/** New arrays are copied from this. V8 would check each element of a `new Array(length)` for a hole at every use. */
const NULLS: readonly null[] = Array.from('-'.repeat(1024), () => null);

export function textBytes(text: string): number {
  return arrayBytes(text.length * 2);
}

export function referenceArrayBytes(length: number): number {
  return arrayBytes(length * REFERENCE_BYTES);
}

/**
 * Makes objects and counts them against the heap. An allocation that passes the budget is still made: the thread is
 * then suspended for a collection, and gets `OutOfMemoryError` if that does not make room. Only a request that could
 * never fit is refused here, by throwing the Java error.
 */
export class Allocator {
  readonly stringClass: JavaClass;
  private readonly heap: Heap;
  private readonly clock: Clock;

  constructor(private readonly machine: Machine) {
    this.heap = machine.system.heap;
    this.clock = machine.clock;
    this.stringClass = machine.linker.load('java/lang/String');
  }

  newObject(javaClass: JavaClass): JavaObject {
    this.heap.charge(javaClass.instanceLayout.bytes);
    return new javaClass.instanceConstructor();
  }

  newString(value: string): JavaString {
    this.reserve(textBytes(value));
    const string = this.newObject(this.stringClass) as JavaString;
    string.value = value;
    return string;
  }

  newPrimitiveArray(descriptor: PrimitiveDescriptor, length: number): PrimitiveArray {
    this.reserveArray(length, primitiveArrayBytes(descriptor, length));
    return createPrimitiveArray(descriptor, length);
  }

  newReferenceArray(arrayClass: JavaClass, length: number): ReferenceArray {
    this.reserveArray(length, referenceArrayBytes(length));
    return createReferenceArray(arrayClass, length);
  }

  /** Makes an array of arrays, as many levels deep as there are lengths. */
  newNestedArray(arrayClass: JavaClass, lengths: readonly number[]): JavaArray {
    for (const length of lengths) this.checkLength(length);
    // Every innermost array has a header, which bounds their number before any is made.
    const innermost = lengths.slice(0, -1).reduce((count, length) => count * length, 1);
    this.checkFits(innermost * arrayBytes(lengths[lengths.length - 1]));
    return this.newLevel(arrayClass, lengths, 0);
  }

  reserve(bytes: number): void {
    this.checkFits(bytes);
    this.heap.charge(bytes);
  }

  private newLevel(arrayClass: JavaClass, lengths: readonly number[], level: number): JavaArray {
    const { component, name } = arrayClass;
    if (!component) return this.newPrimitiveArray(name[1] as PrimitiveDescriptor, lengths[level]);
    const array = this.newReferenceArray(arrayClass, lengths[level]);
    if (level + 1 === lengths.length) return array;
    const usedBefore = this.heap.used;
    const length = lengths[level + 1];
    const descriptor = component.component ? null : (component.name[1] as PrimitiveDescriptor);
    for (let i = 0; i < array.length; i++) {
      if (descriptor) this.reserveArray(length, primitiveArrayBytes(descriptor, length));
      else array[i] = this.newLevel(component, lengths, level + 1);
      this.checkFits(this.heap.used - usedBefore);
    }
    if (descriptor) fillWithRows(array, descriptor, length);
    return array;
  }

  private reserveArray(length: number, bytes: number): void {
    this.checkLength(length);
    this.reserve(bytes);
    this.clock.spend(length * COSTS.element);
  }

  private checkLength(length: number): void {
    if (length < 0) throw this.machine.newThrowable('NegativeArraySizeException', String(length));
  }

  private checkFits(bytes: number): void {
    if (this.heap.canHold(bytes)) return;
    this.machine.system.trace.record({ kind: 'outOfMemory', requestedBytes: bytes });
    throw this.machine.newThrowable('OutOfMemoryError', `${bytes} bytes`);
  }
}

/** Makes the array and counts nothing. */
export function createReferenceArray(arrayClass: JavaClass, length: number): ReferenceArray {
  let nulls = NULLS;
  while (nulls.length < length) nulls = nulls.concat(nulls);
  const array = nulls.slice(0, length) as ReferenceArray;
  array.javaClass = arrayClass;
  array.component = arrayClass.component as JavaClass;
  array.mark = 0;
  return array;
}
