import { createHash } from 'node:crypto';
import { Handset, listingOf, MemoryStorage, PROFILES, packSuite } from 'jamjar';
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

describe('one that is remote', () => {
  async function remote(version) {
    const bundled = await release(version);
    const download = jest.fn(async () => bundled.files[1].bytes);
    return { ...bundled, remote: { listing: await listingOf(bundled.files), download } };
  }

  async function stored(from) {
    const read = async (key) => {
      const bytes = await from.read(key);
      return [key, key.startsWith('archive/') ? bytes : JSON.parse(Buffer.from(bytes).toString())];
    };
    return Object.fromEntries(await Promise.all((await from.keys('')).map(read)));
  }

  test('is listed with no download, and after its first launch is stored as an install would have stored it', async () => {
    const bundled = await remote('1.0');
    const handset = await switchOn(bundled);
    const [{ id }] = handset.suites;
    const eager = new MemoryStorage();
    expect(handset.suites).toEqual((await switchOn(await release('1.0'), { storage: eager })).suites);
    expect([await handset.hasJar(id), bundled.load.mock.calls, bundled.remote.download.mock.calls]).toEqual([
      false,
      [],
      [],
    ]);

    await (await switchOn(bundled)).launch(id);
    await (await switchOn(bundled)).launch(id);
    expect(bundled.remote.download).toHaveBeenCalledTimes(1);
    expect(await stored(storage)).toEqual(await stored(eager));
  });

  test('is not launched if its download fails or is another JAR, and is tried again', async () => {
    const bundled = await remote('1.0');
    bundled.remote.download
      .mockRejectedValueOnce(new Error('No signal'))
      .mockResolvedValueOnce((await release('2.0')).files[1].bytes);
    const handset = await switchOn(bundled);
    const [{ id }] = handset.suites;
    await expect(handset.launch(id)).rejects.toThrow('Hello was not downloaded. No signal');
    await expect(handset.launch(id)).rejects.toThrow('from another release');
    expect(await handset.hasJar(id)).toBe(false);
    await handset.launch(id);
    expect(handset.running.suite.name).toBe('Hello');
  });

  test('is downloaded for an export of the handset, which says so if that fails', async () => {
    const bundled = await remote('1.0');
    bundled.remote.download.mockRejectedValueOnce(new Error('No signal'));
    const handset = await switchOn(bundled);
    expect((await handset.backup.export()).leftOut).toEqual([{ suite: 'Hello', kind: 'jar', name: '' }]);

    const { file, leftOut } = await handset.backup.export();
    const other = await Handset.open();
    await other.backup.import(file);
    expect([leftOut, await other.readJar(other.suites[0].id)]).toEqual([[], bundled.files[1].bytes]);
  });

  test('is updated by a later release though its JAR never came', async () => {
    const [{ id }] = (await switchOn(await remote('1.0'))).suites;
    const next = await remote('2.0');
    expect(await (await switchOn(next)).readJar(id)).toEqual(next.files[1].bytes);
  });

  test("leaves alone the user's own build, and stays removed", async () => {
    await (await Handset.open({ storage })).install((await release('0.5', 'own')).files);
    const handset = await switchOn(await remote('1.0'));
    expect(versionsOn(handset)).toEqual(['0.5']);
    await handset.remove(handset.suites[0].id);
    expect(versionsOn(await switchOn(await remote('1.0')))).toEqual([]);
  });
});
