import { ACCESS } from '../classfile/class-file.ts';
import { dotted, type Kind, kindOf } from '../classfile/descriptors.ts';
import { LinkError } from '../classfile/link-error.ts';
import type { JavaClass } from '../linking/java-class.ts';
import type { Method } from '../linking/method.ts';
import type { BlockTranslator, Translations } from './block-translator.ts';
import { wordsOf } from './blocks.ts';
import type { FieldOp, InstructionOf, InvokeOp } from './instructions.ts';

/** Fields, calls, types and monitors. */
export const OBJECT_INSTRUCTIONS = {
  getstatic: accessField,
  putstatic: accessField,
  getfield: accessField,
  putfield: accessField,
  invokevirtual: invoke,
  invokespecial: invoke,
  invokestatic: invoke,
  invokeinterface: invoke,

  new({ index }, out) {
    const { graph, frame } = out;
    const javaClass = graph.machine.linker.resolveClass(graph.code.pool.className(index));
    if (javaClass.isAbstract) throw new LinkError('InstantiationError', dotted(javaClass.name));
    out.ensureInitialized(javaClass);
    const [object] = frame.pushComputed('A', `new ${graph.link(javaClass.instanceConstructor)}`);
    frame.learnNotNull(object);
    out.suspendIf(`(heap.used+=${javaClass.instanceLayout.bytes})>heap.budget&&overBudget()`);
  },

  checkcast({ index }, out) {
    out.frame.shuffle(1, [0, 0]);
    const object = out.frame.pop('A').code;
    const type = testedType(index, object, out);
    if (type) out.failIf(`${object}!==null&&!${instanceTest(object, type)}`, `failCast(${object},${type});`);
  },

  instanceof({ index }, out) {
    out.frame.settle();
    const object = out.frame.pop('A').code;
    const type = testedType(index, object, out);
    out.frame.pushExpression('I', type ? `(${object}!==null&&${instanceTest(object, type)}?1:0)` : '0');
  },

  monitorenter(_, out) {
    out.suspendIf(`lockOrWait(${popObject(out)})`);
  },

  monitorexit(_, out) {
    out.failIf(`!unlock(${popObject(out)})`, 'failUnlock();');
  },
} satisfies Partial<Translations>;

/** Pops a reference that must not be null. */
export function popObject(out: BlockTranslator): string {
  out.frame.settle();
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
  const places = (): string[] => {
    const holder = isStatic ? graph.link(owner.statics) : popObject(out);
    return properties.map((property) => `${holder}.${property}`);
  };

  if (op.startsWith('get')) {
    const [place, highPlace] = places();
    if (isBigInt) frame.pushComputed(kind, `lowWord(${place})`, `highWord(${place})`);
    else if (kind === 'J') frame.pushComputed(kind, place, highPlace);
    else frame.pushExpression(kind, place);
    return;
  }
  frame.settle(wordsOf(kind).length);
  const { code, high } = frame.pop(kind);
  const [place, highPlace] = places();
  frame.emit(`${place}=${isBigInt ? `toBigInt(${code},${high})` : code};${highPlace ? `${highPlace}=${high};` : ''}`);
}

function invoke({ op, index }: InstructionOf<InvokeOp>, out: BlockTranslator): void {
  const { graph, frame } = out;
  const { linker } = graph.machine;
  const ref = graph.code.pool.member(index);
  const method = linker.resolveMethod(ref);
  if (method.isStatic !== (op === 'invokestatic')) throw new LinkError('IncompatibleClassChangeError', `${method}`);
  if (method.isStatic) out.ensureInitialized(method.owner);

  const { parameters, result } = method.type;
  frame.settle(parameters.flatMap(wordsOf).length);
  const args = frame.popAll(parameters).flatMap(({ code, high }, i) => (parameters[i] === 'J' ? [code, high] : code));
  if (!method.isStatic) args.unshift(popObject(out));
  if (method.name === '<init>' && !method.owner.superclass) return;

  const named = linker.load(ref.className);
  const callee =
    op === 'invokespecial' || op === 'invokestatic'
      ? `${graph.link(exactTarget(method, named, graph.method.owner))}.run`
      : virtualTarget(method, named, args[0], out);
  callAndResume(`${callee}(${['deeper', ...args]})`, result, out);
}

function callAndResume(call: string, result: Kind | null, out: BlockTranslator): void {
  if (!result) out.frame.emit(`${call};`);
  out.suspendIf('executor.unwinding', result ? out.frame.pushComputed(result, call, 'HIGH[0]') : []);
}

/** A `super` call starts its search at the caller's superclass, whichever ancestor the class file names. */
function exactTarget(method: Method, named: JavaClass, caller: JavaClass): Method {
  const isSuperCall = method.isVirtual && named !== caller && caller.supertypes.has(named);
  return (isSuperCall && caller.superclass?.findMethod(method.key)) || method;
}

function virtualTarget(method: Method, named: JavaClass, receiver: string, { graph }: BlockTranslator): string {
  const isFixed = !method.isVirtual || method.has(ACCESS.final) || (named.access & ACCESS.final) !== 0;
  if (isFixed) return `${graph.link(method)}.run`;
  const slot = graph.machine.linker.slots.of(method);
  // Arrays have `Object`'s methods, but not its prototype.
  if (!named.superclass) return `classOf(${receiver}).prototype.${slot}`;
  return method.owner.isInterface
    ? `(${receiver}.${slot}??dispatch(${graph.link(method)},${receiver}))`
    : `${receiver}.${slot}`;
}

/** The link to the class of a type test. If it cannot be loaded, that is an error only when the object is not null. */
function testedType(index: number, object: string, out: BlockTranslator): string | null {
  const { graph } = out;
  try {
    return graph.link(graph.machine.linker.resolveClass(graph.code.pool.className(index)));
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    out.failIf(`${object}!==null`, `failToLink(${graph.link(error)});`);
    return null;
  }
}

function instanceTest(object: string, type: string): string {
  return `(${object}.javaClass===${type}||isInstance(${object},${type}))`;
}
