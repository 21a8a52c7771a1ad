import { slot } from '../../../api/core/context.ts';
import { after, continuation } from '../../../api/core/flow.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { exception, newObject } from '../../../jvm/binding/helpers.ts';
import { currentMachine } from '../../../jvm/current.ts';
import { pause } from '../../../jvm/threads/frames.ts';

const runtime = slot('runtime', () => newObject('Runtime'));

const readFree = continuation('Runtime.freeMemory', () => BigInt(currentMachine().system.heap.free));

export const runtimeClass = javaClass('java/lang/Runtime').methods({
  'static Runtime getRuntime()': runtime,
  'void exit(int status)': refuseExit,
  'void gc()': collectGarbage,
  'long totalMemory()': () => BigInt(currentMachine().system.heap.budget),
  'long freeMemory()': () => {
    if (currentMachine().system.heap.free > 0) return readFree.run(null, null);
    // Use exceeds the budget only after an OutOfMemoryError, and its handler may have released objects since then.
    collectGarbage();
    return after(pause(), readFree, null);
  },
});

export function collectGarbage(): void {
  currentMachine().collector.request();
}

export function refuseExit(): never {
  throw exception('SecurityException', 'A MIDlet ends with notifyDestroyed');
}
