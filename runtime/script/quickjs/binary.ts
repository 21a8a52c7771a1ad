/**
 * Everything that is specific to one build of QuickJS, `@jitl/quickjs-wasmfile-release-sync` 0.32.0: the minified names
 * of its imports and exports, and its struct offsets. test/script/sandbox.test.ts fails if another build differs.
 */

/** Of assets/script/quickjs.wasm. Stored states hold its memory, so a release that changes it must also keep this build. */
export const QUICKJS_SHA256 = '09ed2757cc50734edba128bf97215ac6ffefb684cf346ead36783db2f487863e';

/** An address in the sandbox's memory. */
export type Pointer = number;

export interface Memory {
  readonly buffer: ArrayBuffer;
}

interface Table {
  set(index: number, entry: unknown): void;
}

/** The runtime is compiled without any host's types. */
declare const WebAssembly: {
  Memory: new (pages: { initial: number; maximum: number }) => Memory;
  compile(bytes: Uint8Array): Promise<object>;
  instantiate(module: object, imports: object): Promise<{ exports: Record<string, unknown> }>;
};

const EXPORTS = {
  initialise: 'u',
  malloc: 'v',
  free: 'M',
  setMaxStackSize: 'D',
  getUndefined: 'E',
  newRuntime: 'K',
  newContext: 'N',
  freeValue: 'P',
  freeCString: 'S',
  dupValue: 'T',
  newObject: 'U',
  newArrayBuffer: 'X',
  newFloat64: 'Y',
  getFloat64: 'Z',
  newString: '_',
  getString: '$',
  isJobPending: 'fa',
  executePendingJobs: 'ga',
  call: 'ma',
  resolveException: 'na',
  evaluate: 'pa',
  newFunction: 'Da',
  enableInterruptHandler: 'Fa',
  enableModuleLoader: 'Ha',
  disableModuleLoader: 'Ia',
} as const;

/** C functions. All but the first three are in quickjs-emscripten's `interface.c`, with the prefix `QTS_`. */
export type Functions = Record<keyof typeof EXPORTS, (...args: number[]) => number>;

/** Byte offsets within C structures. */
export const OFFSETS = {
  runtime: {
    collectables: 80,
    collectionThreshold: 108,
    currentFrame: 148,
    rejectionTracker: 160,
    moduleLoader: 184,
    stripFlags: 228,
  },
  context: { randomState: 224, interruptCounter: 232 },
  collectable: { kind: 4, link: 8, next: 12 },
  object: { classId: 6, shape: 20, properties: 24, code: 32, elements: 36, length: 40 },
  shape: { prototype: 44 },
  frame: { caller: 0, callee: 8, position: 28 },
  tm: { gmtOffset: 36 },
} as const;

/** The C stack has 5 MB and grows downwards. Sandboxes allow far less, so the memory between these addresses stays zero. */
export const UNUSED_STACK = { start: 128 * 1024, end: 4608 * 1024 } as const;

export const CLASS_IDS = { array: 2, arrayBuffer: 19 } as const;

/** A value is a word of payload and then a word of tag. Any other tag is part of a floating-point number. */
export const TAGS = { first: -9, string: -7, rope: -6, object: -1, int: 0, bool: 1, null: 2, undefined: 3, last: 7 };

/** By QuickJS's class ids. Clamped bytes are only ever read as bytes. */
export const TYPED_ARRAYS = new Map<number, new (buffer: ArrayBuffer, at: number, length: number) => ArrayBufferView>([
  [21, Uint8Array],
  [22, Int8Array],
  [23, Uint8Array],
  [24, Int16Array],
  [25, Uint16Array],
  [26, Int32Array],
]);

/** QuickJS counts down a step at each call and branch, and calls the interrupt handler when it has counted this many. */
export const STEPS_PER_INTERRUPT = 10_000;

const PAGE_BYTES = 65_536;

/** Everything that QuickJS can ask of the outside. */
export interface Imports {
  /** Returns a new value, or 0 for `undefined`. */
  call(count: number, values: Pointer): Pointer;
  interrupt(): void;
  /** Promises and reasons are values as 64-bit words. */
  rejection(promise: bigint, reason: bigint, isHandled: boolean): void;
  outOfMemory(): never;
  date(): number;
  utcOffsetMinutes(): number;
}

export interface Instance {
  readonly memory: Memory;
  readonly functions: Functions;
  /** Puts `Imports.rejection` in the table of functions. */
  placeRejectionTracker(index: number): void;
}

/** A module that exports its one import, of type `(i32, i64, i64, i32, i32) -> ()`. A table takes only such a function. */
// biome-ignore format: the rows are the header and the type, import and export sections.
const TRACKER_ADAPTER = Uint8Array.of(
  0, 0x61, 0x73, 0x6d, 1, 0, 0, 0,
  1, 9, 1, 0x60, 5, 0x7f, 0x7e, 0x7e, 0x7f, 0x7f, 0,
  2, 7, 1, 1, 0x61, 1, 0x61, 0, 0,
  7, 5, 1, 1, 0x61, 0, 0,
);

export function compile(bytes: Uint8Array): Promise<object> {
  return WebAssembly.compile(bytes);
}

/**
 * Makes an instance whose memory never grows. Emscripten's own loader is not used, because it shows the guest the
 * host's clock, time zone and environment.
 */
export async function instantiate(module: object, memoryBytes: number, imports: Imports): Promise<Instance> {
  const pages = Math.ceil(memoryBytes / PAGE_BYTES);
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  const nothing = (): number => 0;
  const abort = (): never => {
    throw new Error('QuickJS aborted');
  };
  const given = {
    a: memory,
    s: (_context: Pointer, _this: Pointer, count: number, values: Pointer) => imports.call(count, values),
    i: imports.interrupt,
    k: imports.outOfMemory,
    p: imports.date,
    // `localtime` fills in a `struct tm`, of which QuickJS reads only the seconds ahead of GMT.
    m: (_time: bigint, tm: Pointer) =>
      new DataView(memory.buffer).setInt32(tm + OFFSETS.tm.gmtOffset, 60 * imports.utcOffsetMinutes(), true),
    // The environment (e, f), the names of time zones (n) and the release of host functions (t).
    ...Object.fromEntries([...'efnt'].map((name) => [name, nothing])),
    // Failed assertions, files, timers, modules and leaving the process.
    ...Object.fromEntries([...'bcdghjloqr'].map((name) => [name, abort])),
  };
  const { exports } = await WebAssembly.instantiate(module, { a: given });
  const track = (_context: Pointer, promise: bigint, reason: bigint, isHandled: number): void =>
    imports.rejection(promise, reason, isHandled !== 0);
  const adapter = await WebAssembly.instantiate(await compile(TRACKER_ADAPTER), { a: { a: track } });
  return {
    memory,
    functions: Object.fromEntries(Object.entries(EXPORTS).map(([name, short]) => [name, exports[short]])) as Functions,
    placeRejectionTracker: (index) => (exports.table as Table).set(index, adapter.exports.a),
  };
}
