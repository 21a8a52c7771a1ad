/** The commands about the machine as a whole, and about event requests. */
import type { CommandSet, Context } from './command.ts';
import { signatureOf } from './reply.ts';

const ID_BYTES = 8;

/** The first seven are the answer to `Capabilities`. The rest, to a length of 32, are false or reserved. */
const CAPABILITIES = Object.values({
  canWatchFieldModification: false,
  canWatchFieldAccess: false,
  canGetBytecodes: false,
  canGetSyntheticAttribute: true,
  canGetOwnedMonitorInfo: true,
  canGetCurrentContendedMonitor: true,
  canGetMonitorInfo: true,
  canRedefineClasses: false,
  canAddMethod: false,
  canUnrestrictedlyRedefineClasses: false,
  canPopFrames: false,
  canUseInstanceFilters: true,
  canGetSourceDebugExtension: false,
  canRequestVMDeathEvent: true,
  canSetDefaultStratum: false,
  canGetInstanceInfo: false,
  canRequestMonitorEvents: false,
  canGetMonitorFrameInfo: false,
  canUseSourceNameFilters: true,
});

function capabilities({ out }: Context, count: number): void {
  for (let index = 0; index < count; index++) out.byte(CAPABILITIES[index] ?? false);
}

function allClasses({ out, heap }: Context, withGeneric: boolean): void {
  out.list(heap.classes, (javaClass) => {
    out.taggedClass(javaClass).string(signatureOf(javaClass));
    (withGeneric ? out.string('') : out).classStatus(javaClass);
  });
}

export const VIRTUAL_MACHINE: CommandSet = {
  // Debuggers decide by the Java version whether they may call default methods and filter by source name.
  '1 Version': ({ out }) => out.string('Jamjar, a J2ME handset').int(1).int(8).string('1.8.0').string('Jamjar'),
  '2 ClassesBySignature'({ args, out, heap }) {
    const signature = args.string();
    const found = heap.classes.filter((javaClass) => signatureOf(javaClass) === signature);
    out.list(found, (javaClass) => out.taggedClass(javaClass).classStatus(javaClass));
  },
  '3 AllClasses': (context) => allClasses(context, false),
  '4 AllThreads': ({ out, debuggee }) => out.list(debuggee.threads, (thread) => out.thread(thread)),
  '5 TopLevelThreadGroups': ({ out, ids }) => out.int(1).object(ids.threadGroup),
  '6 Dispose': ({ leave }) => leave('dispose'),
  '7 IDSizes': ({ out }) => out.int(ID_BYTES).int(ID_BYTES).int(ID_BYTES).int(ID_BYTES).int(ID_BYTES),
  '8 Suspend': ({ debuggee }) => debuggee.suspend(null),
  '9 Resume': ({ debuggee }) => debuggee.resume(null),
  '10 Exit': ({ leave }) => leave('exit'),
  '11 CreateString': ({ args, out, heap }) => out.object(heap.newString(args.string())),
  '12 Capabilities': (context) => capabilities(context, 7),
  '13 ClassPaths': ({ out }) => out.string('').int(0).int(0),
  '14 DisposeObjects': ({ args, ids }) => args.list(() => ids.objects.release(args.id(), args.int())),
  // A debugger holds events when it has fallen behind, and stopping the handset stops them.
  '15 HoldEvents': ({ debuggee }) => debuggee.suspend(null),
  '16 ReleaseEvents': ({ debuggee }) => debuggee.resume(null),
  '17 CapabilitiesNew': (context) => capabilities(context, 32),
  '20 AllClassesWithGeneric': (context) => allClasses(context, true),
};

export const EVENT_REQUEST: CommandSet = {
  '1 Set': ({ args, out, events }) => out.int(events.add(args)),
  '2 Clear'({ args, events }) {
    const [kindNumber, id] = [args.byte(), args.int()];
    events.remove((request) => request.kindNumber === kindNumber && request.id === id);
  },
  '3 ClearAllBreakpoints': ({ events }) => events.remove(({ kind }) => kind === 'breakpoint'),
};
