import type { Kind } from '../classfile/descriptors.ts';
import type { BlockTranslator, Translations } from './block-translator.ts';
import { reject } from './instructions.ts';

export const ARRAY_INSTRUCTIONS = {
  arrayLoad({ kind }, out) {
    out.frame.spill();
    const { array, index } = popElement(out, kind);
    if (kind === 'J') out.frame.pushComputed(kind, `${array}.words[${index}*2]`, `${array}.words[${index}*2+1]`);
    else out.frame.pushExpression(kind, `${array}[${index}]`);
  },

  arrayStore({ kind }, out) {
    const { frame } = out;
    frame.spill(kind === 'I' || kind === 'F' ? 1 : 0);
    const { code, high } = frame.pop(kind);
    const { array, index } = popElement(out, kind);
    if (kind === 'A' && code !== 'null') {
      const component = `${array}.component`;
      const isIncompatible = `${code}.javaClass!==${component}&&!isInstance(${code},${component})`;
      // An array of numbers has neither a class nor a component, so one would otherwise seem to fit in another.
      out.failIf(`${code}!==null&&(${component}===undefined||${isIncompatible})`, 'failStore', code);
    }
    if (kind === 'J') frame.emit(`${array}.words[${index}*2]=${code};${array}.words[${index}*2+1]=${high};`);
    else frame.emit(`${array}[${index}]=${code};`);
  },

  arraylength(_, out) {
    out.frame.spill();
    const array = out.frame.pop('A').code;
    out.checkNotNull(array);
    out.frame.pushExpression('I', `${array}.length`);
  },

  newarray: ({ element }, out) => allocate(out, `newPrimitiveArray('${element}',${out.frame.pop('I').code})`),

  anewarray({ index }, out) {
    const { graph, frame } = out;
    const { linker } = graph.machine;
    const arrayClass = linker.arrayOf(linker.resolveClass(graph.code.pool.className(index)));
    allocate(out, `newReferenceArray(${graph.link(arrayClass)},${frame.pop('I').code})`);
  },

  multianewarray({ index, dimensions }, out) {
    const { graph, frame } = out;
    const arrayClass = graph.machine.linker.resolveClass(graph.code.pool.className(index));
    if (dimensions === 0 || !arrayClass.name.startsWith('['.repeat(dimensions)))
      reject('An array has too few dimensions');
    const lengths = frame.popAll(new Array(dimensions).fill('I')).map(({ code }) => code);
    allocate(out, `newNestedArray(${graph.link(arrayClass)},[${lengths}])`);
  },
} satisfies Partial<Translations>;

/** Pops an array and an index, both spilled, and checks them. */
function popElement(out: BlockTranslator, kind: Kind): { array: string; index: string } {
  const [{ code: array }, { code: index }] = out.frame.popAll(['A', 'I']);
  const isNull = out.frame.markNotNull(array) ? `${array}===null||` : '';
  // The host folds this into its own bounds check, which it does not do for a comparison with the length.
  const element = kind === 'J' ? `${array}.words[${index}*2]` : `${array}[${index}]`;
  // An array of references must not be accepted as one of numbers, or the host would convert its elements to text.
  // After one negative index into those, the host would take its slowest path for every index.
  const isMissing = kind === 'A' ? `${index}<0||${element}===undefined` : `typeof ${element}!=='number'`;
  out.failIf(`${isNull}${isMissing}`, 'failIndex', array, index);
  return { array, index };
}

function allocate(out: BlockTranslator, code: string): void {
  out.frame.pushComputed('A', code);
  out.suspendIfUnwinding('allocation', []);
}
