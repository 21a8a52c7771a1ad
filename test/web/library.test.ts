import { signal } from '@preact/signals-core';
import { Library } from '../../tools/web/page/model/library.ts';

test('a star shows at once while a batch is being installed', async () => {
  let suite = { id: 'a', name: 'A', usage: {} };
  const phone = {
    library: {
      list: async () => ({ ids: ['a'], changed: [suite] }),
      setFavourite: async (_, isFavourite) => {
        suite = { ...suite, usage: { isFavourite } };
      },
    },
  };
  const session = { status: signal({ libraryVersion: 1 }), ask: (call) => call(phone) };
  const installer = { progress: signal({ total: 300 }) };
  const library = new Library(session, { attempt: (_, task) => task() }, null, { forget() {} }, installer);

  await library.toggleFavourite(suite);
  expect(library.listing.value.installed[0].usage.isFavourite).toBe(true);
});
