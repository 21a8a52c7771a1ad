import JSZip from 'jszip';
import type { Resource } from './compilers/compiler.ts';

/** Every entry has this date, so that the same sources always give the same bytes. */
const ENTRY_DATE = new Date(Date.UTC(2007, 5, 1));

export function zip(entries: readonly Resource[], compression: 'DEFLATE' | 'STORE' = 'DEFLATE'): Promise<Uint8Array> {
  const archive = new JSZip();
  for (const { path, bytes } of entries) archive.file(path, bytes, { date: ENTRY_DATE, createFolders: false });
  return archive.generateAsync({ type: 'uint8array', compression, compressionOptions: { level: 9 } });
}
