import type { ClassFile, Code } from '../../jvm/classfile/class-file.ts';
import { LinkError } from '../../jvm/classfile/link-error.ts';
import { decodeInstructions } from '../../jvm/compiler/instructions.ts';

const ACONST_NULL = 0x01;
const INVOKESTATIC = 0xb8;

/**
 * Whether a class calls `Display.getDisplay(null)` and counts on an answer. MIDP has that throw, so such code has only
 * run on emulators that ignore the argument. A call inside a `try`, or whose answer is dropped, may want the exception.
 */
export function expectsDisplayOfNull({ methods }: ClassFile): boolean {
  return methods.some(({ code }) => code && mayPassNull(code) && usesDisplayOfNull(code));
}

/** Spares an install from decoding every method. */
function mayPassNull({ bytes }: Code): boolean {
  for (let at = bytes.indexOf(INVOKESTATIC); at >= 0; at = bytes.indexOf(INVOKESTATIC, at + 1)) {
    if (bytes[at - 1] === ACONST_NULL) return true;
  }
  return false;
}

function usesDisplayOfNull({ bytes, pool, ranges }: Code): boolean {
  try {
    return [...decodeInstructions(bytes).values()].some((call, index, all) => {
      if (call.op !== 'invokestatic') return false;
      const [before, after] = [all[index - 1], all[index + 1]];
      const { className, name } = pool.member(call.index);
      if (className !== 'javax/microedition/lcdui/Display' || name !== 'getDisplay') return false;
      const isDropped = after?.op === 'shuffle' && after.order.length === 0;
      const isTried = ranges.some(({ start, end }) => call.pc >= start && call.pc < end);
      return before?.op === 'constant' && before.value === null && !isDropped && !isTried;
    });
  } catch (error) {
    // The method is refused if it is ever called.
    if (error instanceof LinkError) return false;
    throw error;
  }
}
