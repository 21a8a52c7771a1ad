import { COSTS } from '../../kernel/costs.ts';
import { ACCESS } from '../classfile/class-file.ts';
import type { MemberRef } from '../classfile/constant-pool.ts';
import { LinkError } from '../classfile/link-error.ts';
import { callSiteMethod } from '../linking/call-sites.ts';
import type { JavaClass } from '../linking/java-class.ts';
import type { Method } from '../linking/method.ts';
import type { BlockTranslator, Translations } from './block-translator.ts';
import { wordsOf } from './blocks.ts';
import { inlinableBody } from './inlining.ts';
import type { Instruction, InstructionOf, InvokeOp } from './instructions.ts';
import { INTRINSICS } from './intrinsics.ts';
import { PASTED_HAS_THROWN, PASTED_RESULT, pastedCall } from './pasting.ts';
import { popObject } from './translate-objects.ts';

export const CALL_INSTRUCTIONS = {
  invokevirtual: invokeMember,
  invokespecial: invokeMember,
  invokestatic: invokeMember,
  invokeinterface: invokeMember,
  invokedynamic({ index }, out) {
    const { method, code } = out.graph;
    invoke('invokestatic', callSiteMethod(method.owner.name, index, code.pool.callSite(index).descriptor), out);
  },
} satisfies Partial<Translations>;

function invokeMember({ op, index }: InstructionOf<InvokeOp>, out: BlockTranslator): void {
  invoke(op, out.graph.code.pool.member(index), out);
}

function invoke(op: InvokeOp, ref: MemberRef, out: BlockTranslator): void {
  const { graph, frame } = out;
  const { linker } = graph.machine;
  const method = linker.resolveMethod(ref);
  const { owner, isStatic, type } = method;
  if (isStatic !== (op === 'invokestatic')) throw new LinkError('IncompatibleClassChangeError', `${method}`);
  if (isStatic) out.ensureInitialized(owner);

  const named = linker.load(ref.className);
  const target = fixedTarget(op, method, named, graph.method.owner);
  const inlinable = target && !graph.isPlain ? inlinableBody(target) : null;
  if (inlinable && !graph.debuggee) {
    inline(target as Method, inlinable, out);
    return;
  }

  const intrinsic = owner.declaration && !graph.isPlain ? INTRINSICS.get(`${method}${method.descriptor}`) : undefined;
  frame.spill(intrinsic ? 0 : type.parameters.flatMap(wordsOf).length);
  const operands = frame.popAll(type.parameters);
  const args = operands.flatMap(({ code, high }, i) => (type.parameters[i] === 'J' ? [code, high] : code));
  if (!isStatic) args.unshift(popObject(out));
  if (method.name === '<init>' && !owner.superclass) return;
  if (owner.declaration) out.block.cost += COSTS.libraryCall;
  if (intrinsic && !intrinsic.guard && type.result) {
    frame.pushExpression(type.result, intrinsic.write(args));
    return;
  }

  graph.makesCalls = true;
  if (inlinable) graph.debuggee?.chargeAsInlined(target as Method, inlinable, out);
  // A library method returns before any call that it requests is made, so it cannot deepen the host's stack.
  else if (!target?.owner.declaration) graph.callsSuite = true;
  const pasted = target && pastedCall(target, args, graph);
  if (pasted) frame.emit(pasted);
  const callee = target ? `${graph.link(target)}.run` : lookUp(method, named, args[0], out);
  let call = pasted ? PASTED_RESULT : `${callee}(${['roomBelow', ...args]})`;
  if (intrinsic?.guard) call = `${intrinsic.guard(args, graph.link(owner))}?${intrinsic.write(args)}:${call}`;
  if (!type.result) frame.emit(`${call};`);
  const results = type.result ? frame.pushComputed(type.result, call, 'HIGH[0]') : [];
  // Another method is pasted only if it never suspends, so it stops only to throw and this call is never resumed.
  if (pasted && target !== graph.method) out.failIf(PASTED_HAS_THROWN, null);
  else out.suspendIfUnwinding('call', results);
}

function inline(target: Method, body: readonly Instruction[], out: BlockTranslator): void {
  const received = [...(target.isStatic ? [] : (['A'] as const)), ...target.type.parameters];
  out.frame.spill();
  const [receiver] = out.frame.peekAll(received);
  if (!target.isStatic) out.checkNotNull(receiver.code);
  out.inline(body, received.flatMap(wordsOf).length);
}

/** The method that will run, if that does not depend on the receiver. */
function fixedTarget(op: InvokeOp, method: Method, named: JavaClass, caller: JavaClass): Method | null {
  if (!method.isVirtual) return method;
  if (op !== 'invokespecial') return method.has(ACCESS.final) || named.access & ACCESS.final ? method : null;
  if (named.isInterface) return method;
  // A `super` call starts its search at the caller's superclass, whichever ancestor the class file names.
  return (named !== caller && caller.supertypes.has(named) && caller.superclass?.findMethod(method.key)) || method;
}

function lookUp(method: Method, named: JavaClass, receiver: string, { graph }: BlockTranslator): string {
  const slot = graph.machine.linker.slots.of(method);
  // Arrays have `Object`'s methods, but not its prototype.
  if (!named.superclass) return `classOf(${receiver}).prototype.${slot}`;
  if (!method.owner.isInterface) return `${receiver}.${slot}`;
  return `(${receiver}.${slot}??dispatch(${graph.link(method)},${receiver}))`;
}
