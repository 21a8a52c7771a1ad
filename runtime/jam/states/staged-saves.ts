import { MemoryStorage, type Storage } from '../../kernel/storage.ts';
import { changesBetween, type Saves, saveKeyOf } from '../../saves/saves.ts';

/** Shows storage as it would be if a suite had other saves. Nothing is written to the real storage. */
export async function withStagedSaves(storage: Storage, suiteId: string, saves: Saves): Promise<Storage> {
  const staged = new MemoryStorage();
  await staged.commit(changesBetween(suiteId, new Map(), saves));
  const isStaged = (key: string): boolean => saveKeyOf(suiteId, key) !== null;
  return {
    keys: async (prefix) => [
      ...(await storage.keys(prefix)).filter((key) => !isStaged(key)),
      ...(await staged.keys(prefix)),
    ],
    read: (key) => (isStaged(key) ? staged : storage).read(key),
    commit: (changes) => staged.commit(changes),
  };
}
