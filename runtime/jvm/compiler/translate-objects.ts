import { classNameOf, dotted, kindOf } from '../classfile/descriptors.ts';
import { LinkError } from '../classfile/link-error.ts';
import type { JavaClass } from '../linking/java-class.ts';
import type { BlockTranslator, Translations } from './block-translator.ts';
import { wordsOf } from './blocks.ts';
import type { FieldOp, InstructionOf } from './instructions.ts';

/** Fields, objects, types and monitors. */
export const OBJECT_INSTRUCTIONS = {
  getstatic: accessField,
  putstatic: accessField,
  getfield: accessField,
  putfield: accessField,

  new({ index }, out) {
    const { graph, frame } = out;
    const javaClass = graph.machine.linker.resolveClass(graph.code.pool.className(index));
    if (javaClass.isAbstract) throw new LinkError('InstantiationError', dotted(javaClass.name));
    out.ensureInitialized(javaClass);
    const [object] = frame.pushComputed('A', `new ${graph.link(javaClass.instanceConstructor)}`);
    frame.markNotNull(object);
    out.suspendIf('allocation', `(heap.used+=${javaClass.instanceLayout.bytes})>heap.budget`, 'allocation');
  },

  checkcast({ index }, out) {
    out.frame.shuffle(1, [0, 0]);
    const object = out.frame.pop('A').code;
    const type = testedType(index, object, out);
    if (type)
      out.failIf(`${object}!==null&&!${instanceTest(object, type, out)}`, 'failCast', object, out.graph.link(type));
  },

  instanceof({ index }, out) {
    out.frame.spill();
    const object = out.frame.pop('A').code;
    const type = testedType(index, object, out);
    out.frame.pushExpression('I', type ? `(${object}!==null&&${instanceTest(object, type, out)}?1:0)` : '0');
  },

  monitorenter(_, out) {
    out.suspendIf('monitor', `lockOrWait(${popObject(out)})`);
  },

  monitorexit(_, out) {
    out.failIf(`!unlock(${popObject(out)})`, 'failUnlock');
  },
} satisfies Partial<Translations>;

/** Pops a reference that must not be null. */
export function popObject(out: BlockTranslator): string {
  out.frame.spill();
  const { code } = out.frame.pop('A');
  out.checkNotNull(code);
  return code;
}

function accessField({ op, index }: InstructionOf<FieldOp>, out: BlockTranslator): void {
  const { graph, frame } = out;
  const ref = graph.code.pool.member(index);
  const { owner, descriptor, isStatic, properties } = graph.machine.linker.resolveField(ref);
  if (isStatic !== op.endsWith('static'))
    throw new LinkError('IncompatibleClassChangeError', `${ref.className}.${ref.name}`);
  if (isStatic) out.ensureInitialized(owner);
  const kind = kindOf(descriptor);
  const isBigInt = kind === 'J' && properties.length === 1;
  const isLibraryState = !isStatic && owner.declaration !== null;
  const places = (): string[] => {
    const holder = isStatic ? graph.link(owner.statics) : popObject(out);
    // The library's properties have no kind in their names, and a store must not give any object a new property.
    if (isLibraryState) out.failIf(`!${instanceTest(holder, owner, out)}`, 'failType');
    else if (op === 'putfield') checkHas(holder, properties[0], owner, out);
    return properties.map((property) => `${holder}.${property}`);
  };

  if (op.startsWith('get')) {
    const [place, highPlace] = places();
    if (isBigInt) frame.pushComputed(kind, `lowWord(${place})`, `highWord(${place})`);
    else if (kind === 'J') frame.pushComputed(kind, place, highPlace);
    else frame.pushExpression(kind, place);
    return;
  }
  frame.spill(wordsOf(kind).length);
  const { code, high } = frame.pop(kind);
  const [place, highPlace] = places();
  if (isLibraryState && kind === 'A') {
    const type = graph.machine.linker.load(classNameOf(descriptor));
    out.failIf(`${code}!==null&&!${instanceTest(code, type, out)}`, 'failType');
  }
  const value = isBigInt ? `toBigInt(${code},${high})` : isLibraryState && kind === 'I' ? `${code}|0` : code;
  frame.emit(`${place}=${value};${highPlace ? `${highPlace}=${high};` : ''}`);
}

function checkHas(holder: string, property: string, owner: JavaClass, out: BlockTranslator): void {
  const { notNull, method, storedInThis } = out.graph;
  const isThis = holder === 'a0' && notNull.includes(holder) && method.owner.supertypes.has(owner);
  if (isThis) storedInThis.add(property);
  else out.failIf(`${holder}.${property}===undefined`, 'failType');
}

/** The class of a type test. If it cannot be loaded, that is an error only when the object is not null. */
function testedType(index: number, object: string, out: BlockTranslator): JavaClass | null {
  const { graph } = out;
  try {
    return graph.machine.linker.resolveClass(graph.code.pool.className(index));
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    out.failIf(`${object}!==null`, 'failToLink', graph.link(error));
    return null;
  }
}

function instanceTest(object: string, type: JavaClass, { graph }: BlockTranslator): string {
  const admitsArrays = type.isArray || !type.superclass;
  if (!admitsArrays) return `(${object}.${graph.machine.linker.slots.typeFlagOf(type)}===true)`;
  return `(${object}.javaClass===${graph.link(type)}||isInstance(${object},${graph.link(type)}))`;
}
