import type { PickedFile } from '../../walk-protocol.ts';

/** A file from a folder picker knows its path. */
export function picked(file: File): PickedFile {
  return { path: file.webkitRelativePath || file.name, file };
}

/**
 * Lists the files and all that is in the dropped folders, without reading them. It returns early if it is stopped.
 * Browsers list a folder in any order, so its files are sorted, and a collection always installs in the same one.
 */
export async function listPicked(
  files: readonly File[],
  folders: readonly FileSystemEntry[],
  stop: AbortSignal,
): Promise<{ files: PickedFile[]; unopened: string[] }> {
  const [all, unopened] = [files.map(picked), [] as string[]];
  const visit = async (entry: FileSystemEntry): Promise<void> => {
    if (stop.aborted) return;
    const path = entry.fullPath.slice(1);
    try {
      if (entry.isFile) all.push({ path, file: await fileOf(entry as FileSystemFileEntry) });
      else await Promise.all((await entriesIn(entry as FileSystemDirectoryEntry)).map(visit));
    } catch {
      unopened.push(path);
    }
  };
  await Promise.all(folders.map(visit));
  const isInFolder = ({ path }: PickedFile) => path.includes('/');
  const sorted = all.filter(isInFolder).sort((a, b) => (a.path < b.path ? -1 : 1));
  return { files: [...all.filter((file) => !isInFolder(file)), ...sorted], unopened };
}

function fileOf(entry: FileSystemFileEntry): Promise<File> {
  return new Promise((resolve, reject) => entry.file(resolve, reject));
}

/** A reader gives a batch at a time, of 100 in Chromium, and then an empty one. */
async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const [reader, entries] = [folder.createReader(), [] as FileSystemEntry[]];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return entries;
    for (const entry of batch) entries.push(entry);
  }
}
