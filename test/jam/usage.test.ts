import { Handset, MemoryStorage } from '../../runtime/index.ts';
import { assets } from '../support/assets.ts';
import { jarOf } from '../support/suite-files.ts';

const RED = 0xffff0000 | 0;
const FRAME = { width: 240, height: 320, pixels: new Int32Array(240 * 320).fill(RED) };
const USAGE = { isFavourite: true, playedAt: 1000, pictureScore: 3 };

async function phone(storage = new MemoryStorage()) {
  const handset = await Handset.open({ assets, storage });
  const { id } = (await handset.install([{ ...jarOf(), name: '/home/someone/marbles.jar' }])).suite;
  return { handset, storage, id };
}

async function usedPhone() {
  const used = await phone();
  await used.handset.usage.setFavourite(used.id, true);
  await used.handset.usage.notePlayed(used.id, 1000);
  await used.handset.usage.setPicture(used.id, FRAME, 3);
  return used;
}

test('usage and a small picture outlast a restart and an update', async () => {
  const { handset, id } = await phone((await usedPhone()).storage);
  expect(handset.suites).toMatchObject([{ fileName: 'marbles.jar', usage: USAGE }]);
  await handset.install([{ ...jarOf({ 'MIDlet-Version': '9' }), name: 'new.jar' }], { onClash: 'update' });
  expect(handset.suites).toMatchObject([{ fileName: 'new.jar', usage: USAGE }]);
  expect(await handset.usage.readPicture(id)).toEqual({
    width: 120,
    height: 160,
    pixels: new Int32Array(120 * 160).fill(RED),
  });
});

test('an export carries them to a new handset, and adds to what another has', async () => {
  const { file } = await (await usedPhone()).handset.backup.export();
  const empty = await Handset.open({ assets });
  await empty.backup.import(file);
  expect(empty.suites).toMatchObject([{ fileName: 'marbles.jar', usage: USAGE }]);

  const { handset, id } = await phone();
  await handset.usage.notePlayed(id, 2000);
  await handset.backup.import(file);
  expect(handset.suites[0].usage).toEqual({ ...USAGE, playedAt: 2000 });
  expect(await handset.usage.readPicture(id)).toMatchObject({ width: 120 });
});

test('clearing the history leaves the star, and removal leaves nothing, even of a late write', async () => {
  const { handset, storage, id } = await usedPhone();
  await handset.usage.clearHistory(id);
  expect(handset.suites[0].usage).toEqual({ isFavourite: true });
  expect(await storage.keys('picture/')).toEqual([]);
  await handset.usage.setPicture(id, FRAME, 3);
  await Promise.all([handset.remove(id), handset.usage.setPicture(id, FRAME, 4)]);
  expect(await storage.keys('')).toEqual([]);
});

test('a damaged picture reads as none', async () => {
  const { handset, storage, id } = await usedPhone();
  await storage.commit(new Map([[`picture/${id}`, new Uint8Array(9)]]));
  expect(await handset.usage.readPicture(id)).toBeNull();
});

test('a record of 0.1.0 has no file name, until its file is added again', async () => {
  const { storage, id } = await phone();
  const { fileName, ...old } = JSON.parse(Buffer.from(await storage.read(`suite/${id}`)));
  await storage.commit(new Map([[`suite/${id}`, Buffer.from(JSON.stringify(old))]]));
  expect((await Handset.open({ assets, storage })).suites).toMatchObject([{ fileName: '', usage: {} }]);
  expect((await phone(storage)).handset.suites).toMatchObject([{ id, fileName }]);
});

test('the list that is kept in order as it changes is the one that a restart sorts', async () => {
  const { handset, storage } = await phone();
  for (const [index, name] of ['b', 'Z', 'marbles', 'B', 'a', 'Marbles', 'b'].entries()) {
    await handset.install([jarOf({ 'MIDlet-Name': name, Build: `${index}` })], { onClash: 'keep-both' });
    if (index % 3 === 2) await handset.remove(handset.suites[1].id);
  }
  expect(handset.suites).toHaveLength(6);
  expect(handset.suites).toEqual((await Handset.open({ assets, storage })).suites);
});
