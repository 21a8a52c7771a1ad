/** What a suite's bytecode gives away of the handset or emulator that it was written for. An invalid method is no evidence. */
import type { ClassFile, Code } from '../../jvm/classfile/class-file.ts';
import { unlessLinkError } from '../../jvm/classfile/link-error.ts';
import { decodeInstructions, type Instruction } from '../../jvm/compiler/instructions.ts';

const ACONST_NULL = 0x01;
const INVOKESTATIC = 0xb8;

/** The numbers that a class's key handlers name, as constants or as the cases of a `switch`. */
export function keyCodesNamedBy({ methods }: ClassFile): number[] {
  const handlers = methods.filter(({ name }) => name === 'keyPressed' || name === 'keyReleased');
  return handlers.flatMap(({ code }) =>
    code ? (unlessLinkError(() => instructionsOf(code).flatMap(numbersIn)) ?? []) : [],
  );
}

function numbersIn(instruction: Instruction): number[] {
  if (instruction.op === 'constant' && instruction.kind === 'I') return [instruction.value as number];
  if (instruction.op !== 'switch') return [];
  // A table has an entry for every number between its first case and its last.
  return instruction.cases.filter(({ target }) => target !== instruction.target).map(({ key }) => key);
}

/**
 * Whether a class calls `Display.getDisplay(null)` and counts on an answer. MIDP has that throw, so such code has only
 * run where the argument is ignored. A call inside a `try`, or whose answer is dropped, may want the exception.
 */
export function expectsDisplayOfNull({ methods }: ClassFile): boolean {
  return methods.some(({ code }) => code && mayPassNull(code) && unlessLinkError(() => usesDisplayOfNull(code)));
}

/** Spares an install from decoding every method. */
function mayPassNull({ bytes }: Code): boolean {
  for (let at = bytes.indexOf(INVOKESTATIC); at >= 0; at = bytes.indexOf(INVOKESTATIC, at + 1)) {
    if (bytes[at - 1] === ACONST_NULL) return true;
  }
  return false;
}

function usesDisplayOfNull(code: Code): boolean {
  return instructionsOf(code).some((call, index, all) => {
    const [before, after] = [all[index - 1], all[index + 1]];
    if (call.op !== 'invokestatic' || before?.op !== 'constant' || before.value !== null) return false;
    const { className, name } = code.pool.member(call.index);
    const isDropped = after?.op === 'shuffle' && after.order.length === 0;
    const isTried = code.ranges.some(({ start, end }) => call.pc >= start && call.pc < end);
    return className === 'javax/microedition/lcdui/Display' && name === 'getDisplay' && !isDropped && !isTried;
  });
}

const instructionsOf = ({ bytes }: Code): Instruction[] => [...decodeInstructions(bytes).values()];
