/**
 * FreeJ2ME-Plus keeps a game's stores in `rms/GAME`. A store is a JSON file, `STEM.rms`, with `STEM.ID` for each record.
 * Earlier releases, and FreeJ2ME itself, wrote one binary file with the store's name. A folder may hold both kinds.
 */
import * as v from 'valibot';
import { decode } from '../../../kernel/charsets.ts';
import { kindOfName } from '../../install/files.ts';
import {
  damaged,
  type Emulator,
  type Folder,
  type ForeignStore,
  parseData,
  readFileIn,
  withoutReservedCharacters,
} from './emulator.ts';

/** A hash of the owner, the length of the store's name, the name, and then `.rms` or a record's id. */
const JSON_STORE_FILE = /^([\da-f]{8}\d\d[^.]*)\.(rms|\d+)$/;
const SYSTEM_FILE = /^(\.DS_Store|\.nomedia|Thumbs\.db|desktop\.ini)$/i;

const integer = v.pipe(v.number(), v.safeInteger());
const headerSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    recordName: v.pipe(v.string(), v.excludes('\ufffd')),
    ids: v.array(integer),
    compatibleLastId: v.optional(integer, 1),
    modificationCount: v.optional(integer, 0),
    lastModified: v.optional(integer, 0),
    authentication: v.optional(integer),
    otherWrite: v.optional(integer),
  }),
);

export const FREEJ2ME: Emulator = {
  async find(folder) {
    return (await holdsStores(folder)) ? { levelsUp: 0, read: () => readStores(folder) } : null;
  },
  gameOf: (folderName) => folderName,
  isGame: (game, { name }) => withoutReservedCharacters(game) === withoutReservedCharacters(name),
};

async function holdsStores({ files, parentName }: Folder): Promise<boolean> {
  if ([...files.keys()].some((name) => JSON_STORE_FILE.exec(name)?.[2] === 'rms')) return true;
  // A binary store has no signature, so it is looked for only where one can be, and not in games.
  if (!['rms', ''].includes(parentName)) return false;
  for (const [name, read] of files) if (!kindOfName(name) && parseBinary(name, await read())) return true;
  return false;
}

async function readStores(folder: Folder): Promise<ForeignStore[]> {
  const binary: ForeignStore[] = [];
  const json: ForeignStore[] = [];
  for (const [name, read] of folder.files) {
    const [, stem, ending] = JSON_STORE_FILE.exec(name) ?? [];
    if (ending === 'rms') json.push(await readJsonStore(folder, stem));
    if (stem || SYSTEM_FILE.test(name)) continue;
    const bytes = await read();
    const store = parseBinary(name, bytes);
    if (store) binary.push(store);
    else if (bytes.length > 0) throw damaged(folder, name);
  }
  return [...binary.filter((old) => !json.some(({ name }) => name === old.name)), ...json];
}

async function readJsonStore(folder: Folder, stem: string): Promise<ForeignStore> {
  const parsed = v.safeParse(headerSchema, decode(await readFileIn(folder, `${stem}.rms`), 'UTF-8'));
  if (!parsed.success) throw damaged(folder, `${stem}.rms`);
  const { recordName, ids, compatibleLastId, modificationCount, lastModified, authentication, otherWrite } =
    parsed.output;
  const records = new Map<number, Uint8Array>();
  for (const id of new Set(ids)) {
    // A deleted record may stay in the list.
    const read = folder.files.get(`${stem}.${id}`);
    if (read) records.set(id, await read());
  }
  const mode = { shared: authentication === 1, writable: otherWrite === 1 };
  return { name: recordName, records, nextId: compatibleLastId, version: modificationCount, lastModified, ...mode };
}

/** The time and then the ids were added to the end over the years. Without ids, a record's place is its id. */
function parseBinary(name: string, bytes: Uint8Array): ForeignStore | null {
  return parseData(bytes, (reader) => {
    const [version, nextId] = [reader.u2(), reader.u2()];
    const contents = reader.table(() => reader.bytes(reader.u2()));
    const lastModified = reader.atEnd ? 0 : Number(reader.long());
    const ids = reader.atEnd ? contents.map((_, index) => index + 1) : contents.map(() => reader.s4());
    if (!reader.atEnd || nextId === 0) return null;
    const records = new Map(ids.map((id, index) => [id, contents[index]]));
    return { name, records, nextId, version, lastModified, isNameLossy: true };
  });
}
