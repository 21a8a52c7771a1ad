import { SuiteLibrary } from '../../../runtime/jam/install/library.ts';
import { MemoryStorage } from '../../../runtime/kernel/storage.ts';
import { DEFAULT_PROFILE } from '../../../runtime/profiles/built-in.ts';

/** A library with its storage. `install` takes a `profile` among its options. */
export async function openHome(storage = new MemoryStorage()) {
  const library = await SuiteLibrary.open(storage);
  return {
    storage,
    library,
    install: (files, { profile = DEFAULT_PROFILE, ...options } = {}) =>
      library.install([files].flat(), profile, options),
    names: () => library.list().map(({ name }) => name),
    contents: async () =>
      new Map(await Promise.all((await storage.keys('')).map(async (key) => [key, await storage.read(key)]))),
  };
}

export const installAlone = async (files, options) => (await openHome()).install(files, options);
