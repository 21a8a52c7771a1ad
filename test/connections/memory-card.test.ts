import { MemoryStorage } from '../../runtime/index.ts';
import { fixtureNamed, handsetWith } from '../support/handset.ts';
import sample from './card-format-1.json';

const LATER_LAUNCH = 'Secret.txt 存 A.dat level two!?\n';

async function phoneWith(files = {}, owner = undefined) {
  const storage = new MemoryStorage();
  const handset = await handsetWith(fixtureNamed('suites/memory-card'), { storage });
  const [{ id }] = handset.suites;
  const prefix = `card/${owner ?? id}/`;
  await storage.commit(new Map(Object.entries(files).map(([path, text]) => [prefix + path, Buffer.from(text)])));
  let output = '';
  handset.subscribe(({ text = '' }) => {
    output += text;
  });
  const run = async () => {
    output = '';
    await handset.launch(id);
    await handset.advance(5000, { stopAtEnd: true });
    return output;
  };
  const stored = async () => {
    const keys = await storage.keys('card/');
    const entry = async (key) => [key.replace(prefix, ''), Buffer.from(await storage.read(key)).toString()];
    return Object.fromEntries(await Promise.all(keys.map(entry)));
  };
  return { handset, id, run, stored };
}

test('a card lasts from launch to launch, and goes with its suite', async () => {
  const { handset, id, run, stored } = await phoneWith();
  await run();
  expect(Object.keys(await stored()).sort()).toEqual(Object.keys(sample).sort());
  expect(await run()).toBe(LATER_LAUNCH);
  await handset.remove(id);
  expect(await stored()).toEqual({});
});

test('a card in format 1 opens', async () => {
  expect(await (await phoneWith(sample)).run()).toBe(LATER_LAUNCH);
});

test("another suite's card is not visible", async () => {
  const { run } = await phoneWith(sample, 'someone-else');
  expect(await run()).toMatch(/^E:\//);
});

test.each([
  ['is cut short', sample['saves/secret.txt'].slice(0, -1)],
  ['is from a later release', sample['saves/secret.txt'].replace('"format":1', '"format":2')],
])('a file that %s is hidden and kept', async (_, text) => {
  const files = { ...sample, 'saves/secret.txt': text };
  const { run, stored } = await phoneWith(files);
  expect(await run()).toBe('存 A.dat level two!?\n');
  expect(await stored()).toEqual(files);
});
