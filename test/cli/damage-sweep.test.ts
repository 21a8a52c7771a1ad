/**
 * Deletes, cuts and alters each file of a home in turn. What the home then gives must be complete, or come with a warning
 * and an untouched copy. `FLIPS=200 npx jest test/cli/damage-sweep` alters the database in more places.
 */
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DiskStorage } from '../../tools/cli/disk-storage.ts';
import { workspace } from './workspace.ts';

const FLIPS = Number(process.env.FLIPS ?? 1);
const { path } = workspace();

/** The same value at each commit, and another that is only written once. */
async function save(storage, number, size) {
  const value = new Uint8Array(size).fill(number);
  await storage.commit(new Map([`save/${number}`, 'save/latest'].map((key) => [key, value])));
}

async function saveAndClose(home, ...numbers) {
  for (const number of numbers) {
    const storage = await DiskStorage.open(home, { waitMs: 0 });
    await save(storage, number, 100);
    await storage.close();
  }
}

const HOMES = {
  'closed in order': (home) => saveAndClose(home, 1, 2, 3),
  /** A copy that is taken between commits is what a kill leaves. Its log has several blocks, which fail one by one. */
  async 'left by a kill'(home) {
    await saveAndClose(`${home}-running`, 1, 2);
    const storage = await DiskStorage.open(`${home}-running`, { waitMs: 0 });
    for (let number = 3; number < 23; number++) await save(storage, number, 3000);
    cpSync(`${home}-running`, home, { recursive: true });
    await storage.close();
  },
  'of the first release': (home) => cpSync(join(__dirname, 'home-1'), home, { recursive: true }),
};

function damagesOf(size, flips) {
  const flip = (at) => (file) => {
    const bytes = readFileSync(file);
    bytes[at] ^= 1 << (at % 8);
    writeFileSync(file, bytes);
  };
  const count = Math.min(flips, size);
  const places = Array.from({ length: count }, (_, index) => Math.floor(((index + 0.5) * size) / count));
  const lengths = size === 0 ? [] : [size - 1, ...(flips > 1 ? [size >> 1, 0] : [])];
  return [
    ['deleted', (file) => rmSync(file)],
    ...lengths.map((length) => [`cut to ${length}`, (file) => truncateSync(file, length)]),
    ...places.map((at) => [`altered at ${at}`, flip(at)]),
  ];
}

function filesOf(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'hex')]));
}

/** LevelDB's notes and its lock are not data. */
const dataOf = (folder) => Object.entries(filesOf(folder)).filter(([name]) => !/^LO(G|CK)/.test(name));

async function contentsOf(home) {
  const warnings = [];
  const storage = await DiskStorage.open(home, { waitMs: 0, onWarning: (message) => warnings.push(message) });
  const values = {};
  for (const key of await storage.keys('')) values[key] = Buffer.from((await storage.read(key)) ?? '').toString('hex');
  await storage.commit(new Map([['absent', null]]));
  await storage.close();
  return { values, warnings };
}

test.each(Object.keys(HOMES))(
  'no damage to a home %s loses anything without a word',
  async (kind) => {
    const [sound, home] = [path('sound'), path('h')];
    await HOMES[kind](sound);
    const restore = () => {
      rmSync(home, { recursive: true, force: true });
      cpSync(sound, home, { recursive: true });
    };
    restore();
    const whole = await contentsOf(home);
    expect(whole.warnings).toEqual([]);
    expect(Object.keys(whole.values).length).toBeGreaterThan(3);

    const outcomes = { whole: [], told: [], silent: [] };
    for (const [name, hex] of Object.entries(filesOf(sound))) {
      if (FLIPS === 1 && /LOG/.test(name)) continue;
      for (const [how, damage] of damagesOf(hex.length / 2, /^storage.(\d|MANIFEST)/.test(name) ? FLIPS : 1)) {
        restore();
        damage(join(home, name));
        const found = dataOf(join(home, 'storage'));
        const { values, warnings } = await contentsOf(home).catch((error) => {
          throw new Error(`${name} ${how}: ${error.message}`);
        });
        const isWhole = JSON.stringify(values) === JSON.stringify(whole.values);
        const isTold = existsSync(join(home, 'damaged-1')) && warnings.join().includes(join(home, 'damaged-1'));
        outcomes[isTold ? 'told' : isWhole ? 'whole' : 'silent'].push(`${name} ${how}`);
        if (isTold) expect(dataOf(join(home, 'damaged-1'))).toEqual(found);
        // Only tables and logs hold values, so any other damage is repaired in full.
        if (!/^storage.\d+\./.test(name)) expect({ name, how, values }).toEqual({ name, how, values: whole.values });
      }
    }
    if (process.env.FLIPS)
      console.log(
        kind,
        Object.entries(outcomes).map(([name, { length }]) => `${length} ${name}`),
      );
    expect(outcomes.silent).toEqual([]);
    expect(outcomes.told).not.toEqual([]);
  },
  120_000 + FLIPS * 20_000,
);
