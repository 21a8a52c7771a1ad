import { createHash } from 'node:crypto';
import { Handset, MemoryStorage, PROFILES, packSuite } from 'jamjar';
import { SUITE, suiteFolders } from './suite-folder.ts';

const folderWith = suiteFolders();

/** The suite as a release bundles it. */
async function release(version, build = '') {
  const { files, jar } = await packSuite(folderWith({ 'suite.json': { ...SUITE, version }, 'res/build': build }));
  const jarHash = createHash('sha256').update(jar).digest('hex');
  return { name: SUITE.name, jarHash, files, load: jest.fn(async () => files) };
}

let storage;
beforeEach(() => {
  storage = new MemoryStorage();
});

async function switchOn(bundled, options = {}) {
  const handset = await Handset.open({ storage, ...options });
  expect(await handset.installBundled([bundled])).toEqual([]);
  return handset;
}

const versionsOn = ({ suites }) => suites.map(({ version }) => version);

test('a new handset gets a bundled suite once, whatever its profile', async () => {
  const bundled = await release('1.0');
  await switchOn(bundled, { profile: PROFILES.find(({ midp }) => midp === '1.0') });
  const handset = await switchOn(bundled);
  expect(versionsOn(handset)).toEqual(['1.0']);
  expect(bundled.load).toHaveBeenCalledTimes(1);
  expect(await handset.readJar(handset.suites[0].id)).toEqual(bundled.files[1].bytes);
});

test.each(['1.0', '1.1'])('a later release, with version %s, updates it and keeps its saves', async (version) => {
  const [{ id }] = (await switchOn(await release('1.0'))).suites;
  await storage.commit(new Map([[`records/${id}/save`, Uint8Array.of(7)]]));
  const next = await release(version, 'next');
  expect(await (await switchOn(next)).readJar(id)).toEqual(next.files[1].bytes);
  expect(await storage.read(`records/${id}/save`)).toEqual(Uint8Array.of(7));
});

test('an earlier release does not take it back', async () => {
  await switchOn(await release('2.0'));
  expect(versionsOn(await switchOn(await release('1.0')))).toEqual(['2.0']);
});

test('one that was removed stays removed, and follows the releases again once it is put back', async () => {
  const [first, second] = [await release('1.0'), await release('2.0')];
  const handset = await switchOn(first);
  await handset.remove(handset.suites[0].id);
  expect(versionsOn(await switchOn(first))).toEqual([]);
  const later = await switchOn(second);
  expect(versionsOn(later)).toEqual([]);
  await later.install(second.files);
  expect(versionsOn(await switchOn(await release('3.0')))).toEqual(['3.0']);
});

test.each(['before', 'after'])("the user's own build, installed %s it, is never replaced", async (when) => {
  if (when === 'after') await switchOn(await release('1.0'));
  await (await Handset.open({ storage })).install((await release('0.5', 'own')).files, { onClash: 'update' });
  for (const version of ['1.0', '2.0']) expect(versionsOn(await switchOn(await release(version)))).toEqual(['0.5']);
});

test('one that cannot be loaded is reported, and tried again', async () => {
  const bundled = await release('1.0');
  bundled.load.mockRejectedValueOnce(new Error('No signal'));
  const handset = await Handset.open({ storage });
  expect(await handset.installBundled([bundled])).toEqual(['Hello could not be installed: No signal']);
  expect(versionsOn(await switchOn(bundled))).toEqual(['1.0']);
});

test('a receipt of format 1 is read', async () => {
  const first = await release('1.0');
  const { suite } = await (await Handset.open({ storage })).install(first.files);
  const receipt = `{"format":1,"id":"${suite.id}","jarHash":"${first.jarHash}"}`;
  await storage.commit(new Map([['bundled/Hello', Buffer.from(receipt)]]));
  expect(versionsOn(await switchOn(await release('2.0')))).toEqual(['2.0']);
});
