import { isWithin } from '../../../api/core/arrays.ts';
import { platform } from '../../../api/core/context.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { exception, spendOnElements } from '../../../jvm/binding/helpers.ts';
import { currentMachine } from '../../../jvm/current.ts';
import type { JavaArray, Reference, ReferenceArray } from '../../../jvm/objects.ts';
import { newConsole } from '../io/PrintStream.ts';
import { collectGarbage, refuseExit } from './Runtime.ts';

/** Below this many elements a loop is faster than making a view for `set`. */
const SHORT_COPY = 32;

export const systemClass = javaClass('java/lang/System', { modifier: 'final' })
  .statics({ 'PrintStream out': () => newConsole('out'), 'PrintStream err': () => newConsole('err') })
  .methods({
    'static void arraycopy(Object src, int srcOffset, Object dst, int dstOffset, int length)': arraycopy,
    'static long currentTimeMillis()': () => BigInt(platform().suite.date()),
    'static void exit(int status)': refuseExit,
    'static void gc()': collectGarbage,
    'static int identityHashCode(Object? x)': (object) => (object ? currentMachine().identities.hashOf(object) : 0),
    'static String? getProperty(String key)': (key) => {
      if (key === '') throw exception('IllegalArgumentException', 'The key is empty');
      return platform().suite.systemProperty(key);
    },
  });

function arraycopy(source: Reference, from: number, target: Reference, to: number, length: number): void {
  const areReferences = Array.isArray(source) && Array.isArray(target);
  if (!areReferences && !(ArrayBuffer.isView(source) && source.constructor === target.constructor)) {
    throw exception('ArrayStoreException', 'The arrays are not of the same kind');
  }
  if (!isWithin((source as JavaArray).length, from, length) || !isWithin((target as JavaArray).length, to, length)) {
    throw exception('ArrayIndexOutOfBoundsException');
  }
  spendOnElements(length);
  if (source === target) (target as Int8Array).copyWithin(to, from, from + length);
  else if (areReferences) copyReferences(source, from, target, to, length);
  else copyPrimitives(source as Int8Array, from, target as Int8Array, to, length);
}

/** The arrays are of any one kind. */
function copyPrimitives(source: Int8Array, from: number, target: Int8Array, to: number, length: number): void {
  if (length > SHORT_COPY) target.set(source.subarray(from, from + length), to);
  else for (let i = 0; i < length; i++) target[to + i] = source[from + i];
}

function copyReferences(
  source: ReferenceArray,
  from: number,
  target: ReferenceArray,
  to: number,
  length: number,
): void {
  const allFit = source.javaClass.isAssignableTo(target.javaClass);
  const { component } = target;
  for (let i = 0; i < length; i++) {
    const element = source[from + i];
    if (!allFit && element && !currentMachine().linker.classOf(element).isAssignableTo(component)) {
      throw exception('ArrayStoreException');
    }
    target[to + i] = element;
  }
}
