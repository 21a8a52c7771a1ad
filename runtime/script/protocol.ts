/** The protocol of the sandbox boundary. Both the host and the guest include this file. */
import type { ScriptPlatform } from '../api/platform/script.ts';

/** A value that can cross the boundary. Text crosses as JSON, because C strings cannot hold NUL or a lone surrogate. */
export type PortValue = number | boolean | string | null | undefined | ArrayBufferView;

/** The name of the suite's script in stack traces. */
export const SCRIPT_NAME = 'suite.js';

/** How the guest reports to the engine. A failure is an error's name, message and stack. */
export interface EnginePort {
  returned(call: string): void;
  threw(call: string, refused: boolean, ...failure: GuestFailure): void;
  uncaught(thread: string, ...failure: GuestFailure): void;
  /** Does nothing itself. Like every call, it makes the host execute the queued calls first. */
  flush(): void;
}

export type GuestFailure = [name: string, message: string, stack: string];

export interface GuestPlatform extends ScriptPlatform {
  readonly engine: EnginePort;
}

/** `count` is an integer that is not negative, and `mask` is bytes or `null`. */
export type Kind = 'int' | 'count' | 'number' | 'flag' | 'text' | 'bytes' | 'mask' | 'ints' | 'pixels';

interface Signature {
  readonly takes: readonly Kind[];
  /** For an answer that is text, or an array, which crosses as its buffer. */
  readonly gives?: 'text' | 'Uint8Array' | 'Int8Array' | 'Int32Array';
  /** Whether the call waits in the shared memory until another is made. It takes only integers and has no answer. */
  readonly isQueued?: true;
}

const ints = (count: number): Kind[] => Array(count).fill('int');
const takes = (...kinds: Kind[]): Signature => ({ takes: kinds });
const givesText = (...kinds: Kind[]): Signature => ({ takes: kinds, gives: 'text' });
const queued = (count: number): Signature => ({ takes: ints(count), isQueued: true });

const SIZE: Kind[] = ['count', 'count'];
const AREA: Kind[] = ['int', 'int', ...SIZE];
const PLACED_REGION: Kind[] = ['int', ...AREA, ...ints(3)];
const FAILURE: Kind[] = ['text', 'text', 'text'];

const SIGNATURES: { [Port in keyof GuestPlatform]: Record<keyof GuestPlatform[Port], Signature> } = {
  engine: {
    returned: takes('text'),
    threw: takes('text', 'flag', ...FAILURE),
    uncaught: takes('text', ...FAILURE),
    flush: takes(),
  },
  script: { totalMemory: takes(), freeMemory: takes(), collect: takes(), readText: givesText('text') },
  suite: {
    now: takes(),
    date: takes(),
    zoneOffset: takes(),
    readResource: { takes: ['text'], gives: 'Uint8Array' },
    appProperty: givesText('text'),
    systemProperty: givesText('text'),
    print: takes('text', 'text'),
    present: takes('int', ...AREA),
    setTakesText: takes('flag'),
    vibrate: takes('count'),
    flashBacklight: takes('count'),
    setBacklight: takes('flag'),
    denied: takes('text'),
    notify: takes('text'),
  },
  drawing: {
    createSurface: takes(...SIZE, 'int', 'flag'),
    decodeSurface: takes('bytes', 'flag'),
    copySurface: takes('int', ...AREA, 'int'),
    importSurface: takes('ints', ...SIZE, 'flag'),
    surfaceWidth: takes('int'),
    surfaceHeight: takes('int'),
    readPixels: takes('int', 'pixels', 'mask', ...ints(3), ...AREA),
    displayColor: takes('int'),
    regionsCollide: takes(...PLACED_REGION, ...PLACED_REGION, ...SIZE),
    begin: { takes: [...ints(6), 'flag'], isQueued: true },
    drawLine: queued(4),
    drawRect: queued(4),
    fillRect: queued(4),
    drawRoundRect: queued(6),
    fillRoundRect: queued(6),
    drawArc: queued(6),
    fillArc: queued(6),
    fillTriangle: queued(6),
    drawPolygon: takes('ints'),
    fillPolygon: takes('ints'),
    drawText: takes('int', 'text', ...ints(3)),
    drawRegion: queued(8),
    copyArea: queued(6),
    drawRgb: takes('ints', 'flag', ...ints(6)),
    drawPixels: takes('pixels', 'mask', 'int', 'flag', ...ints(7)),
    drawGrid: queued(6),
    fontHeight: takes('int'),
    fontBaseline: takes('int'),
    textWidth: takes('int', 'text'),
    caretX: takes('int', 'text', 'count'),
    createGrid: takes(...SIZE),
    fillCells: { takes: ['int', ...AREA, 'int'], isQueued: true },
    cellAt: takes(...ints(3)),
    animateTile: takes(...ints(3)),
    hasTileIn: takes('int', ...AREA),
    gridCollides: takes(...ints(6), ...PLACED_REGION, ...SIZE),
  },
  records: {
    storeCount: takes(),
    storeName: givesText('int'),
    find: takes('text'),
    findOf: takes('text', 'text', 'text'),
    create: takes('text', 'flag', 'flag'),
    remove: takes('int'),
    access: givesText('int'),
    setMode: takes('int', 'flag', 'flag'),
    version: takes('int'),
    lastModified: takes('int'),
    size: takes('int'),
    sizeAvailable: takes('int'),
    recordCount: takes('int'),
    nextRecordId: takes('int'),
    recordIds: { takes: ['int'], gives: 'Int32Array' },
    recordSize: takes('int', 'int'),
    read: { takes: ['int', 'int'], gives: 'Int8Array' },
    write: takes('int', 'int', 'bytes'),
    deleteRecord: takes('int', 'int'),
  },
  sound: {
    load: takes('bytes'),
    loadTone: takes('number', 'number'),
    release: takes('int'),
    contentType: givesText('int'),
    duration: takes('int'),
    play: takes('int', 'number', 'int', 'number'),
    stop: takes('int'),
    setGain: takes('int', 'number'),
    playNote: takes('count', 'number', 'number'),
  },
};

export interface PortCall extends Signature {
  readonly port: keyof GuestPlatform;
  readonly method: string;
}

/**
 * Every call that the guest can make. It names one by its index. In the shared memory, the first word says where the
 * queue ends, and each queued call is its index and then its arguments.
 */
export const PORT_CALLS: readonly PortCall[] = Object.entries(SIGNATURES).flatMap(([port, methods]) =>
  Object.entries(methods).map(([method, signature]) => ({ port, method, ...signature }) as PortCall),
);

export const QUEUE_START = 1;

/** What the engine can ask of the guest. Objects cross as JSON. */
export interface GuestEntries extends InspectionEntries {
  /** The guest's `PORT_CALLS`. */
  protocol(): string;
  start(device: string, script: unknown): void;
  call(call: string, className: string): void;
  dispatch(): void;
  nextEventAt(): number;
  setForeground(foreground: boolean): void;
  input(input: string): void;
  reportUncaught(thrown: unknown): void;
  /** The ids of the handles that have not been collected. */
  reachable(): Int32Array;
  stack(): string;
}

/** The last is the index of the thread that it has joined with no timeout. */
export type GuestThread = [name: string, status: 'idle' | 'waiting' | 'sleeping' | 'joining', waitsFor: number | null];

/** What the inspector asks of a copy of the guest. */
export interface InspectionEntries {
  /** A `GuestThread` for each, as JSON. */
  threads(): string;
  /** Ends a thread's wait with an error, which the next jobs will pass from function to function. */
  unwind(thread: number): void;
  /** Where that error has been thrown since the last call, as a stack. */
  takeUnwound(): string;
  className(prototype: object): string;
  /** Where a function is defined, as a line of a stack. */
  definition(callee: object): string;
}
