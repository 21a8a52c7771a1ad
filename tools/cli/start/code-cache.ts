/**
 * The file of V8's bytecode for the command's script. V8 checks only its own version, which many releases of Node share,
 * and crashes on a damaged cache. So the file's name says which Node wrote it, and gzip's checksum covers its contents.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';

/** More than a cache takes, so that it is read into one buffer. */
const CHUNK_BYTES = 4 * 2 ** 20;

function cachePathOf(scriptPath: string): string {
  return `${scriptPath}.${process.version}-${process.platform}-${process.arch}.cache`;
}

/** It is not compressed, since inflating would use up the time that it saves. */
export function writeCodeCache(scriptPath: string, cache: Buffer): void {
  writeFileSync(cachePathOf(scriptPath), gzipSync(cache, { level: 0 }));
}

/** `undefined` if this Node has none, or it is damaged. */
export function readCodeCache(scriptPath: string): Buffer | undefined {
  try {
    return gunzipSync(readFileSync(cachePathOf(scriptPath)), { chunkSize: CHUNK_BYTES });
  } catch {
    return undefined;
  }
}
