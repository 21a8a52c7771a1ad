import { type GreenThread, type Method, type Reference, splitMethodDescriptor } from '../../../runtime/debug.ts';
import type { Context } from './command.ts';
import { refuse } from './packets.ts';

const INVOKE_NONVIRTUAL = 2;

/** Reads the arguments and options with which every command that calls a method ends, and writes its reply. */
export function invoke(context: Context, thread: GreenThread, method: Method, receiver: Reference | null): void {
  const { args, out, debuggee, heap } = context;
  const { parameters, result } = splitMethodDescriptor(method.descriptor);
  const values = args.list((index) => args.tagged(parameters[index] ?? refuse('illegalArgument')));
  const isVirtual = !(args.int() & INVOKE_NONVIRTUAL) && method.isVirtual;
  if (values.length !== parameters.length) refuse('illegalArgument');
  if (debuggee.suspendCountOf(thread) === 0 || !debuggee.isStopped) refuse('threadNotSuspended');
  const target = (isVirtual && receiver && heap.classOf(receiver).findMethod(method.key)) || method;
  const { value, thrown } = debuggee.invoke(thread, target, receiver, values);
  out.tagged(thrown || method.name === '<init>' ? 'Ljava/lang/Object;' : result, value).taggedObject(thrown);
}
