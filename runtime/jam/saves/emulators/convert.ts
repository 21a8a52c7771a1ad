/** Turns a game's record stores from another emulator's folder into a saves file, for the ordinary import. */
import { referencesOf } from '../../../analysis/references.ts';
import { checkLimit, MAX_FILE_BYTES } from '../../../kernel/jamjar-file.ts';
import { type Saves, saveKeyOf } from '../../../saves/saves.ts';
import { type SavesFile, writeSavesFile } from '../../../saves/saves-file.ts';
import { directoryKey, encode, HEADER_PART, storePrefix } from '../../../system/records/stored-format.ts';
import type { ByteSource } from '../../install/byte-source.ts';
import { diagnostic } from '../../install/diagnostic.ts';
import { kindOfName } from '../../install/files.ts';
import { InstallError } from '../../install/install-error.ts';
import { INSTALL_LIMITS } from '../../install/limits.ts';
import { Allowance, type Entries, listZip, openEntry } from '../../install/zip.ts';
import { type ForeignStore, refusal, withoutReservedCharacters } from './emulator.ts';
import { type GameFolder, gameFoldersIn, type Readers } from './game-folders.ts';

const MAX_NAMED = 5;
const MAX_ID = 2 ** 31 - 1;

type Suite = SavesFile['suite'];

/**
 * @param sources The files of a folder, named by their paths from the folder's own name on, or one zip.
 * @param readJar Gives the files of the suite's JAR.
 */
export async function convertSaves(
  sources: readonly ByteSource[],
  suite: Suite,
  readJar: () => Promise<Entries>,
): Promise<Uint8Array> {
  const isZip = sources.length === 1 && kindOfName(sources[0].name) === 'zip';
  const folder = choose(await gameFoldersIn(isZip ? await readersIn(sources[0]) : readersOf(sources)), suite);
  const stores = await folder.read();
  if (stores.every(({ records }) => records.size === 0)) throw refusal(diagnostic('noRecords'));
  const strings = stores.some(({ isNameLossy }) => isNameLossy) ? stringsIn(await readJar()) : [];
  const saves = savesOf(
    stores.flatMap((store) => withLostNames(store, strings)),
    suite,
  );
  // The import then refuses another game's stores as it does another game's file.
  const isOther = folder.game !== null && !folder.emulator.isGame(folder.game, suite);
  return writeSavesFile({ suite: isOther ? { name: folder.game, vendor: '', version: '' } : suite, saves });
}

function choose(folders: GameFolder[], suite: Suite): GameFolder {
  if (folders.length === 0) throw refusal(diagnostic('noEmulatorSaves'));
  const own = folders.filter(({ game, emulator }) => game !== null && emulator.isGame(game, suite));
  const candidates = own.length > 0 ? own : folders;
  if (candidates.length === 1) return candidates[0];
  const paths = candidates.slice(0, MAX_NAMED).map(({ path }) => path);
  const list = diagnostic('some', paths, candidates.length - paths.length);
  throw refusal(diagnostic(own.length > 0 ? 'severalSaves' : 'onlyOtherSaves', suite.name, list));
}

function readersOf(sources: readonly ByteSource[]): Readers {
  let total = 0;
  const read = (source: ByteSource): Promise<Uint8Array> => {
    total += source.size;
    checkLimit('The files take at least', total, MAX_FILE_BYTES);
    return source.read(0, source.size).catch((cause: Error) => {
      throw refusal(diagnostic('unreadable', source.name, cause.message));
    });
  };
  return new Map(sources.map((source) => [source.name.replaceAll('\\', '/'), () => read(source)]));
}

/** Only the entries that are needed are unpacked, since people zip an emulator's whole folder, games and all. */
async function readersIn(zip: ByteSource): Promise<Readers> {
  const { nestEntries } = INSTALL_LIMITS;
  const { entries } = await listZip(zip, nestEntries);
  if (entries.length > nestEntries) throw new InstallError(901, diagnostic('tooManyEntries', zip.name, nestEntries));
  const allowance = Allowance.of(zip.name, INSTALL_LIMITS.inflatedBytes);
  return new Map(
    entries.map((entry) => {
      const read = async (): Promise<Uint8Array> => {
        const file = await openEntry(zip, entry, allowance);
        if (!file) throw refusal(diagnostic('damagedEntry', zip.name, entry.path));
        return file.read(0, file.size);
      };
      return [entry.path, read];
    }),
  );
}

function stringsIn(jar: Entries): string[] {
  return [...new Set([...referencesOf(jar).own.values()].flatMap(({ pool }) => pool.names().strings))];
}

/**
 * If an emulator dropped characters from a store's name, the game would not find the store by its real one. That is
 * looked for among the game's strings. The shortened name stays too, since a match may be a coincidence.
 */
function withLostNames(store: ForeignStore, strings: readonly string[]): ForeignStore[] {
  if (!store.isNameLossy || strings.includes(store.name)) return [store];
  const names = strings.filter((text) => text.length <= 32 && withoutReservedCharacters(text) === store.name);
  return [store.name, ...names.slice(0, MAX_NAMED)].map((name) => ({ ...store, name }));
}

function savesOf(stores: readonly ForeignStore[], { name, vendor }: Suite): Saves {
  const stored = new Map<string, Uint8Array>();
  const unique = [...new Map(stores.map((store) => [store.name, store])).values()];
  for (const store of unique) {
    const { records, lastModified, shared = false, writable = false } = store;
    const prefix = storePrefix('', store.name);
    let [nextId, dataBytes] = [Math.min(Math.max(store.nextId, 1), MAX_ID), 0];
    for (const [id, data] of records) {
      if (id < 1 || id >= MAX_ID) throw refusal(diagnostic('saveIsDamaged', store.name));
      stored.set(prefix + id, data);
      nextId = Math.max(nextId, id + 1);
      dataBytes += data.length;
    }
    const version = Math.max(store.version, 0);
    const header = { nextId, version, lastModified, shared, writable, records: records.size, dataBytes };
    stored.set(prefix + HEADER_PART, encode(header));
  }
  const namesOf = (isShared: boolean) =>
    unique.flatMap(({ name, shared = false }) => (shared === isShared ? name : []));
  stored.set(directoryKey(''), encode({ name, vendor, shared: namesOf(true), private: namesOf(false) }));
  return new Map([...stored].map(([key, value]) => [saveKeyOf('', key) as string, value]));
}
