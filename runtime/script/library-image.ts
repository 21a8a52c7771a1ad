/**
 * QuickJS's memory once it has evaluated the class library. Evaluating takes longer than the rest of a launch, so the
 * build does it, and each launch starts from a copy.
 */
import { gzipSync } from 'fflate';
import { decodeGraph, encodeGraph } from '../kernel/graph-codec.ts';
import { PORT_CALLS } from './protocol.ts';
import { compile } from './quickjs/binary.ts';
import { type GuestRef, Sandbox, type SandboxHost, type SandboxImage } from './quickjs/sandbox.ts';

/** The least memory that this build of QuickJS accepts. Its stack and the class library leave 9 MB of it free. */
export const BASE_MEMORY = 16 * 1024 * 1024;

export interface GuestImage {
  readonly sandbox: SandboxImage;
  /** The function that `connect` in guest/main.ts returned. */
  readonly entry: GuestRef;
}

interface ImageFile {
  /** The library's `PORT_CALLS`, as JSON. */
  readonly protocol: unknown;
  readonly image: GuestImage;
}

const BOOT_HOST: SandboxHost = {
  call: () => undefined,
  interrupt() {},
  date: () => 0,
  utcOffsetMinutes: () => 0,
  outOfMemory() {
    throw new Error('The class library does not fit in the sandbox');
  },
};

/** @param library The bundle of guest/main.ts. */
export async function writeLibraryImage(quickJs: Uint8Array, library: Uint8Array): Promise<Uint8Array> {
  const sandbox = await Sandbox.create(await compile(quickJs), BASE_MEMORY, BOOT_HOST);
  sandbox.boot();
  const connect = sandbox.evaluate(library, 'library.js');
  const { pointer } = sandbox.call(connect, sandbox.hostFunction(), sandbox.sharedBuffer());
  const answer = sandbox.call({ pointer }, 'protocol');
  if (answer.threw) throw new Error('The class library failed to start');
  const protocol = sandbox.read(answer);
  sandbox.release(answer);
  sandbox.collect();
  const file: ImageFile = { protocol, image: { sandbox: sandbox.save(), entry: { pointer } } };
  return gzipSync(encodeGraph(file), { mtime: 0 });
}

/** @param bytes What `writeLibraryImage` gave, gunzipped. */
export function readLibraryImage(bytes: Uint8Array): GuestImage {
  const { protocol, image } = decodeGraph(bytes) as ImageFile;
  if (protocol !== JSON.stringify(PORT_CALLS)) {
    throw new Error('assets/script/library.bin is from another build. Run `npm run build`');
  }
  return image;
}
