import type { SourceFile } from '../../../runtime/index.ts';
import type { PickedFile } from '../walk-protocol.ts';

/** Each read of a `File` is a round trip to another process, and a suite in a zip takes six small ones. */
const READ_AHEAD_BYTES = 1024 * 1024;

/** Reads the user's files in parts. Only the last part that was read of any of them stays in memory. */
export function sourcesOf(files: readonly PickedFile[]): SourceFile[] {
  let held: { file: File; start: number; bytes: Uint8Array } | null = null;
  const read = async (file: File, start: number, end: number): Promise<Uint8Array> => {
    if (held?.file === file && start >= held.start && Math.min(end, file.size) <= held.start + held.bytes.length)
      return held.bytes.slice(start - held.start, end - held.start);
    const part = file.slice(start, Math.max(end, start + READ_AHEAD_BYTES));
    const bytes = new Uint8Array(await part.arrayBuffer());
    if (end - start > READ_AHEAD_BYTES) return bytes;
    held = { file, start, bytes };
    return bytes.slice(0, end - start);
  };
  return files.map(({ path, file }) => ({
    name: path,
    size: file.size,
    isChosen: !path.includes('/'),
    read: (start, end) => read(file, start, end),
  }));
}
