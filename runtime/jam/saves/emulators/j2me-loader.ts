/** J2ME-Loader keeps `data/GAME/STORE.rsh` for a store's header, and `STORE.ID.rsr` beside it for each record. */
import { decodeModifiedUtf8 } from '../../../api/java/io/modified-utf8.ts';
import { hasTag } from '../../../kernel/bytes.ts';
import { diagnostic } from '../../install/diagnostic.ts';
import {
  damaged,
  type Emulator,
  type Folder,
  type ForeignStore,
  parseData,
  readFileIn,
  refusal,
  withoutReservedCharacters,
} from './emulator.ts';

const SIGNATURE = 'MIDRMS';

export const J2ME_LOADER: Emulator = {
  async find(folder) {
    const stems = [...folder.files.keys()].flatMap((name) => name.match(/^(.*)\.rsh$/)?.[1] ?? []);
    return stems.length > 0 ? { levelsUp: 0, read: () => readStores(folder, stems) } : null;
  },
  gameOf: (folderName) => folderName,
  // A second game of the same name gets `_1`, and so on.
  isGame: (game, { name }) => [game, game.replace(/_\d+$/, '')].includes(withoutReservedCharacters(name).trim()),
};

async function readStores(folder: Folder, stems: string[]): Promise<ForeignStore[]> {
  const recordsByStem = new Map(stems.map((stem) => [stem, new Map<number, Uint8Array>()]));
  for (const [fileName, read] of folder.files) {
    const records = recordsByStem.get(fileName.match(/^(.*)\.\d+\.rsr$/)?.[1] as string);
    if (!records) continue;
    const record = parseData(await read(), (reader) => {
      const [id, _tag, length] = [reader.s4(), reader.s4(), reader.s4()];
      return { id, data: reader.bytes(length) };
    });
    if (!record) throw damaged(folder, fileName);
    records.set(record.id, record.data);
  }
  const stores: ForeignStore[] = [];
  for (const [stem, records] of recordsByStem) {
    const header = parseHeader(await readFileIn(folder, `${stem}.rsh`));
    if (!header) throw damaged(folder, `${stem}.rsh`);
    if (records.size < header.count) throw refusal(diagnostic('saveIsMissing', `${folder.name}/${stem}.*.rsr`));
    stores.push({ ...header, records, isNameLossy: true });
  }
  return stores;
}

function parseHeader(bytes: Uint8Array): (Omit<ForeignStore, 'records'> & { count: number }) | null {
  if (!hasTag(bytes, 0, SIGNATURE)) return null;
  return parseData(bytes, (reader) => {
    // Two bytes of version and one of flags follow the signature.
    reader.bytes(SIGNATURE.length + 3);
    const name = decodeModifiedUtf8(reader.bytes(reader.u2()), () => {});
    const [lastModified, version] = [Number(reader.long()), reader.s4()];
    // The room for the store's mode is always zeros.
    reader.bytes(5);
    const count = reader.s4();
    return { name, lastModified, version, count, nextId: reader.atEnd ? 1 : reader.s4() + 1 };
  });
}
