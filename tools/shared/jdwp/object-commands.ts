/** The commands about objects, strings and arrays. */
import type { DebugValue, JavaArray } from '../../../runtime/debug.ts';
import { getFields, setFields } from './class-commands.ts';
import type { CommandSet, Context } from './command.ts';
import { invoke } from './invoke.ts';
import { refuse } from './packets.ts';

export const OBJECT_REFERENCE: CommandSet = {
  '1 ReferenceType': ({ args, out, heap }) => out.taggedClass(heap.classOf(args.object())),
  '2 GetValues': (context) => getFields(context, context.args.object()),
  '3 SetValues': (context) => setFields(context, context.args.object()),
  '5 MonitorInfo'({ args, out, heap }) {
    const { owner = null, count = 0, entering = [], waiting = [] } = heap.monitorOf(args.object()) ?? {};
    out
      .thread(owner)
      .int(count)
      .list([...entering, ...waiting], (thread) => out.thread(thread));
  },
  '6 InvokeMethod'(context) {
    const { args, heap } = context;
    const [object, thread, method] = [args.object(), args.thread(), args.method()];
    if (method.name.startsWith('<') || !heap.classOf(object).isAssignableTo(method.owner)) refuse('invalidMethod');
    invoke(context, thread, method, object);
  },
  // An object lives for as long as a debugger has its id.
  '7 DisableCollection': ({ args }) => args.object(),
  '8 EnableCollection': ({ args }) => args.id(),
  '9 IsCollected': ({ args, out, ids }) => out.byte(!ids.objects.get(args.id())),
};

export const STRING_REFERENCE: CommandSet = {
  '1 Value': ({ args, out, heap }) => out.string(heap.textOf(args.object()) ?? refuse('invalidString')),
};

function readArray({ args, heap }: Context): { array: DebugValue[]; descriptor: string } {
  const array = args.object() as JavaArray;
  const { isArray, name } = heap.classOf(array);
  return isArray ? { array: array as DebugValue[], descriptor: name.slice(1) } : refuse('invalidArray');
}

function checkRange(array: readonly DebugValue[], first: number, length: number): void {
  if (first < 0 || first > array.length) refuse('invalidIndex');
  if (length < 0 || first + length > array.length) refuse('invalidLength');
}

export const ARRAY_REFERENCE: CommandSet = {
  '1 Length': (context) => context.out.int(readArray(context).array.length),
  '2 GetValues'(context) {
    const { args, out } = context;
    const { array, descriptor } = readArray(context);
    const [first, length] = [args.int(), args.int()];
    checkRange(array, first, length);
    out.tag(descriptor).list(array.slice(first, first + length), (value) => out.element(descriptor, value));
  },
  '3 SetValues'(context) {
    const { args } = context;
    const { array, descriptor } = readArray(context);
    const [first, values] = [args.int(), args.list(() => args.untagged(descriptor))];
    checkRange(array, first, values.length);
    for (const [index, value] of values.entries()) array[first + index] = value;
  },
};
