/**
 * KEmulator keeps a folder for each store, with an index and a file for each record. Today that is
 * `rms/GAME/STORE/idx` and `ID.rms`, with both names in Base64. Before, it was `.STORE/STORE.idx` and `STORE_ID.rms`, in
 * a folder that all games shared.
 */
import { base64 } from 'iconv-lite/codecs';
import { decode } from '../../../kernel/charsets.ts';
import { damaged, type Emulator, type Folder, type ForeignStore, parseData, readFileIn } from './emulator.ts';

const AUTHMODE_ANY = 1;

export const KEMULATOR: Emulator = {
  async find(folder) {
    const name = folder.files.has('idx') && decodeName(folder.name);
    return name ? { levelsUp: 1, read: () => readStore(folder, name, 'idx', '') } : null;
  },
  gameOf: decodeName,
  isGame: (game, { name, vendor }) => game === `${vendor}_${name}`,
};

export const EARLY_KEMULATOR: Emulator = {
  async find(folder) {
    const name = folder.name.slice(1);
    if (!folder.name.startsWith('.') || !folder.files.has(`${name}.idx`)) return null;
    return { levelsUp: 1, read: () => readStore(folder, name, `${name}.idx`, `${name}_`) };
  },
  gameOf: () => null,
  isGame: () => false,
};

/** `-` stands for `/`. */
function decodeName(folderName: string): string | null {
  if (folderName.length % 4 !== 0 || !/^[A-Za-z\d+-]+={0,2}$/.test(folderName)) return null;
  const name = decode(base64.encode(folderName.replaceAll('-', '/')), 'UTF-8');
  return name.includes('\ufffd') ? null : name;
}

async function readStore(folder: Folder, name: string, indexName: string, prefix: string): Promise<ForeignStore[]> {
  const bytes = await readFileIn(folder, indexName);
  // KEmulator itself takes an empty index for a store that does not exist.
  if (bytes.length === 0) return [];
  const index = parseData(bytes, (reader) => {
    const [nextId, ids] = [reader.s4(), new Set<number>()];
    for (let left = reader.s4(); left > 0; left--) ids.add(reader.s4());
    if (reader.atEnd) return { ids, nextId, lastModified: 0, version: 0 };
    const [lastModified, version] = [Number(reader.long()), reader.s4()];
    return { ids, nextId, lastModified, version, shared: reader.s4() === AUTHMODE_ANY, writable: reader.u1() !== 0 };
  });
  if (!index) throw damaged(folder, indexName);
  const records = new Map<number, Uint8Array>();
  for (const id of index.ids) records.set(id, await readFileIn(folder, `${prefix}${id}.rms`));
  return [{ ...index, name, records }];
}
