import { gunzipSync, strFromU8 } from 'fflate';
import type { Assets } from '../kernel/assets.ts';
import { Halt } from '../kernel/halt.ts';
import type { GuestHeap } from './heap-account.ts';
import { BASE_MEMORY, type GuestImage, readLibraryImage } from './library-image.ts';
import { type GuestEntries, type PortValue, SCRIPT_NAME } from './protocol.ts';
import { compile } from './quickjs/binary.ts';
import { type Completion, type GuestRef, Sandbox, type SandboxHost } from './quickjs/sandbox.ts';

/** Compiling takes many times a script's size for a moment. */
const MEMORY_PER_SCRIPT_BYTE = 16;
const MAX_MEMORY = 512 * 1024 * 1024;

/** The assets that the first launch of a TypeScript suite reads. */
export const SCRIPT_ASSETS: readonly string[] = ['script/quickjs.wasm', 'script/library.bin'];

interface Prepared {
  readonly module: object;
  readonly image: GuestImage;
}

type Gunzip = (bytes: Uint8Array) => Uint8Array | Promise<Uint8Array>;

const preparations = new WeakMap<Assets, Promise<Prepared>>();

/**
 * A host may call this early, to shorten the first launch with these assets.
 * @param gunzip The host's own, if that is quicker than one in JavaScript.
 */
export async function prepareScriptEngine(assets: Assets, gunzip?: Gunzip): Promise<void> {
  await prepared(assets, gunzip);
}

function prepared(assets: Assets, gunzip: Gunzip = gunzipSync): Promise<Prepared> {
  const preparation = preparations.get(assets) ?? prepare(assets, gunzip);
  preparations.set(assets, preparation);
  preparation.catch(() => preparations.delete(assets));
  return preparation;
}

async function prepare(assets: Assets, gunzip: Gunzip): Promise<Prepared> {
  const [quickJs, library] = SCRIPT_ASSETS.map((path) => assets.read(path));
  // The host compiles on other threads while the image is inflated.
  const [module, image] = await Promise.all([compile(quickJs), gunzip(library)]);
  return { module, image: readLibraryImage(image) };
}

/** The host's side of a sandbox that holds the class library. */
export class Guest implements GuestHeap {
  private entry!: GuestRef;
  /** Where the guest queues its drawing. */
  queue!: Int32Array;

  private constructor(readonly sandbox: Sandbox) {}

  /** The memory is larger than the budget, to allow for growth between two heap checks and for fragmentation. */
  static async create(assets: Assets, budget: number, scriptBytes: number, host: SandboxHost): Promise<Guest> {
    const { module, image } = await prepared(assets);
    const memoryBytes = Math.min(MAX_MEMORY, BASE_MEMORY + 2 * budget + MEMORY_PER_SCRIPT_BYTE * scriptBytes);
    const guest = new Guest(await Sandbox.create(module, memoryBytes, host));
    guest.load(image);
    return guest;
  }

  get bytesInUse(): number {
    return this.sandbox.bytesInUse;
  }

  save(): GuestImage {
    return { sandbox: this.sandbox.save(), entry: this.entry };
  }

  load({ sandbox, entry }: GuestImage): void {
    this.sandbox.load(sandbox);
    this.entry = entry;
    this.queue = this.sandbox.shared;
  }

  /** Makes a function of a CommonJS bundle. */
  compile(script: Uint8Array): Completion {
    return this.sandbox.evaluate(
      `(function (exports, require, module) {"use strict";\n${strFromU8(script)}\n})`,
      SCRIPT_NAME,
    );
  }

  /** The caller releases the result. */
  enter(name: keyof GuestEntries, ...args: (PortValue | GuestRef)[]): Completion {
    return this.sandbox.call(this.entry, name, ...args);
  }

  /** Makes a call that runs none of the suite's code, unless the suite has tampered with the library. */
  ask<Answer>(name: keyof GuestEntries, read: (answer: unknown) => Answer, ...args: (PortValue | GuestRef)[]): Answer {
    const result = this.enter(name, ...args);
    if (result.threw) throw new Halt('java.lang.InternalError', `The class library failed in ${name}`);
    const answer = read(this.sandbox.read(result));
    this.sandbox.release(result);
    return answer;
  }

  collect(): void {
    this.sandbox.collect();
  }

  reachableHandles(): Set<number> {
    return this.ask('reachable', (ids) => new Set(ids instanceof Int32Array ? ids : []));
  }
}
