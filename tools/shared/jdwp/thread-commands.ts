/** The commands about threads and their frames. */
import { framesOf, type GreenThread, kindOf, type StackFrame, variablesIn } from '../../../runtime/debug.ts';
import type { CommandSet, Context } from './command.ts';
import { refuse } from './packets.ts';

const STATUSES: Record<GreenThread['status'] | 'new', number> = {
  new: -1,
  dead: 0,
  runnable: 1,
  sleeping: 2,
  blocked: 3,
  joining: 4,
  waiting: 4,
  idle: 4,
};

/** Any `Thread`, even one that has not been started. */
function anyThread({ args, heap }: Context): { name: string; thread: GreenThread | null } {
  const object = args.object();
  const thread = heap.threadOf(object);
  return thread === undefined ? refuse('invalidThread') : { name: Reflect.get(object, 'name'), thread };
}

function suspendedThread({ args, debuggee }: Context): GreenThread {
  const thread = args.thread();
  return debuggee.suspendCountOf(thread) > 0 ? thread : refuse('threadNotSuspended');
}

export const THREAD_REFERENCE: CommandSet = {
  '1 Name': (context) => context.out.string(anyThread(context).name),
  '2 Suspend': ({ args, debuggee }) => debuggee.suspend(args.thread()),
  '3 Resume': ({ args, debuggee }) => debuggee.resume(args.thread()),
  '4 Status'(context) {
    const { thread } = anyThread(context);
    context.out
      .int(STATUSES[thread?.status ?? 'new'])
      .int(Number(thread && context.debuggee.suspendCountOf(thread) > 0));
  },
  '5 ThreadGroup': (context) => anyThread(context) && context.out.object(context.ids.threadGroup),
  '6 Frames'(context) {
    const { args, out } = context;
    // A frame's id is its depth.
    const frames = framesOf(suspendedThread(context)).map((frame, index, { length }) => ({
      frame,
      id: length - index,
    }));
    const [first, wanted] = [args.int(), args.int()];
    const end = wanted === -1 ? frames.length : first + wanted;
    if (first < 0 || first > frames.length) refuse('invalidIndex');
    if (end < first || end > frames.length) refuse('invalidLength');
    out.list(frames.slice(first, end), ({ frame, id }) => out.long(id).location(frame));
  },
  '7 FrameCount': (context) => context.out.int(framesOf(suspendedThread(context)).length),
  '8 OwnedMonitors'(context) {
    const { out, heap } = context;
    const thread = suspendedThread(context);
    out.list(
      heap.lockedObjects(({ owner }) => owner === thread),
      (object) => out.taggedObject(object),
    );
  },
  '9 CurrentContendedMonitor'(context) {
    const { awaited } = suspendedThread(context);
    context.out.taggedObject(context.heap.lockedObjects((monitor) => monitor === awaited)[0] ?? null);
  },
  '12 SuspendCount'(context) {
    const { thread } = anyThread(context);
    context.out.int(thread ? context.debuggee.suspendCountOf(thread) : 0);
  },
};

function checkGroup({ args, ids }: Context): true {
  return args.object() === ids.threadGroup || refuse('invalidThreadGroup');
}

export const THREAD_GROUP_REFERENCE: CommandSet = {
  '1 Name': (context) => checkGroup(context) && context.out.string('main'),
  '2 Parent': (context) => checkGroup(context) && context.out.object(null),
  '3 Children'(context) {
    const { out, debuggee } = context;
    checkGroup(context);
    out.list(debuggee.threads, (thread) => out.thread(thread)).int(0);
  },
};

function readFrame(context: Context): StackFrame {
  return framesOf(suspendedThread(context)).reverse()[context.args.id() - 1] ?? refuse('invalidFrame');
}

/** The type of the variable that is in a slot, if the class file says. */
function declaredType({ method, offset }: StackFrame, slot: number): string | undefined {
  const variables = variablesIn(method) ?? [];
  return variables.find((each) => each.slot === slot && offset >= each.start && offset < each.start + each.length)
    ?.descriptor;
}

export const STACK_FRAME: CommandSet = {
  '1 GetValues'(context) {
    const { args, out } = context;
    const frame = readFrame(context);
    const slots = args.list(() => ({ slot: args.int(), descriptor: args.taggedType() }));
    out.list(slots, ({ slot, descriptor }) => {
      const value = frame.local(slot, kindOf(descriptor));
      out.tagged(descriptor, value === undefined ? refuse('invalidSlot') : value);
    });
  },
  '2 SetValues'(context) {
    const { args } = context;
    const frame = readFrame(context);
    const changes = args.list(() => {
      const slot = args.int();
      const declared = declaredType(frame, slot);
      const descriptor = declared ?? args.taggedType();
      const [kind, value] = [kindOf(descriptor), declared ? args.tagged(declared) : args.untagged(descriptor)];
      const isThis = slot === 0 && !frame.method.isStatic;
      return isThis || frame.local(slot, kind) === undefined ? refuse('invalidSlot') : { slot, kind, value };
    });
    for (const { slot, kind, value } of changes) frame.setLocal(slot, kind, value);
  },
  '3 ThisObject': (context) => context.out.taggedObject(readFrame(context).receiver),
};
