import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { Handset, MemoryStorage } from '../../runtime/index.ts';
import { jarHashOf } from '../../runtime/jam/install/identity.ts';
import { assets } from '../support/assets.ts';

/** A fixture's JAR, with another version in its manifest. */
function jarOf(fixture, version = '1.0') {
  const entries = unzipSync(readFileSync(join(__dirname, '../fixtures/suites', fixture, 'suite.jar')));
  const manifest = strFromU8(entries['META-INF/MANIFEST.MF']).replace(/(MIDlet-Version: ).*/, `$1${version}`);
  entries['META-INF/MANIFEST.MF'] = strToU8(manifest);
  return { name: 'suite.jar', bytes: zipSync(entries, { mtime: new Date(2007, 5, 1) }) };
}

/** It stores its high score as that rises, and keeps its score in memory. */
const BERRY = jarOf('berry-picker');
const NEWER_BERRY = jarOf('berry-picker', '2.0');
/** It counts its launches, and saves only in `destroyApp`. */
const COUNTER = jarOf('saves-at-end');

class Disk extends MemoryStorage {
  isFull = false;

  async commit(changes) {
    if (this.isFull && [...changes.values()].some(Boolean)) throw new Error('No room');
    await super.commit(changes);
  }
}

/** A visit to a phone. Opening another on the same storage is what follows a killed tab. */
async function visit(storage = new Disk(), jar = undefined) {
  const handset = await Handset.open({ assets, storage });
  if (jar) await handset.install([jar], { onClash: 'update' });
  const lines = [];
  handset.subscribe(({ kind, text }) => kind === 'output' && lines.push(text.trim()));
  const id = (handset.suites[0] ?? handset.saves.removedSuites[0])?.id;
  const play = async (...keys) => {
    for (const [index, key] of keys.entries()) handset.press(key, { delayMs: 200 * (index + 1) });
    await handset.advance(200 * (keys.length + 2));
    return lines.splice(0).filter((line) => !/^(pressed|released|$)/.test(line));
  };
  const launch = async (...keys) => {
    await handset.launch(id);
    return play(...keys);
  };
  const slots = async () => (await handset.states.list(id)).map(({ slot }) => slot);
  return { handset, states: handset.states, storage, id, play, launch, slots };
}

/** A phone on which a game was played and its state stored. */
async function stored(jar, slot, ...keys) {
  const phone = await visit(undefined, jar);
  await phone.launch(...keys);
  await phone.states.save(slot);
  return phone;
}

const keptJars = async ({ storage }) => (await storage.keys('state-jar/')).map((key) => key.split('/')[2]);

describe('a game that was left running', () => {
  test('is offered with its picture, continues, and is forgotten once it ends', async () => {
    const first = await stored(BERRY, 'resume', 'fire', 'right');
    expect(await first.states.listResumable()).toEqual([]);
    const { handset, states, id, play, storage } = await visit(first.storage);
    const [offered] = await states.listResumable();
    expect(offered).toMatchObject({ suiteId: id, suiteName: 'Berry Picker', problem: null });
    expect(offered.contents.picture.pixels).toEqual(first.handset.screen.pixels);
    await states.load(id, 'resume');
    expect(await play('fire')).toEqual(['score 2']);
    await handset.close();
    expect(await storage.keys('state')).toEqual([]);
  });

  test('keeps a record that was written after its state', async () => {
    const first = await stored(BERRY, 'resume', 'fire');
    await first.play('right', 'fire');
    const { handset, states, id, launch } = await visit(first.storage);
    await states.load(id, 'resume');
    expect(await launch()).toEqual(['bye', 'best 2 on 240']);
    expect(await handset.saves.listKept(id)).toMatchObject([{ reason: 'resume' }]);
  });

  test.each([
    ['a launch', ({ launch }) => launch()],
    ["a launch from the phone's menu", ({ play }) => play('fire', 'up')],
  ])('is ended before %s, so that it saves', async (_, start) => {
    const phone = await visit((await stored(COUNTER, 'resume')).storage);
    expect(await start(phone)).toEqual(['loaded 1']);
    expect(await phone.storage.keys('state')).toEqual([]);
  });

  test('is ended before a removal, so that its saves are kept', async () => {
    const { handset, id, storage } = await visit((await stored(COUNTER, 'resume')).storage);
    await handset.remove(id);
    const [kept] = await handset.saves.listKept(id);
    expect(await handset.saves.has(id, kept.id)).toBe(true);
    expect(await storage.keys('state')).toEqual([]);
  });

  test('is ended before saves are imported, and does not disturb another game', async () => {
    const other = await visit(undefined, COUNTER);
    for (let launches = 0; launches < 4; launches++) await other.launch();
    const { file } = await other.handset.saves.export(other.id);
    const { handset, id, launch } = await visit((await stored(COUNTER, 'resume')).storage);
    await handset.launch((await handset.install([BERRY])).suite.id);
    await handset.saves.import(id, file);
    expect(handset.running.suite.name).toBe('Berry Picker');
    expect((await launch()).at(-1)).toBe('loaded 3');
  });

  test('is ended before one of its slots is loaded, and what it saved is kept', async () => {
    const first = await stored(COUNTER, 1);
    await first.states.save('resume');
    const { handset, states, id } = await visit(first.storage);
    await states.load(id, 1);
    const [kept] = await handset.saves.listKept(id);
    expect(await handset.saves.has(id, kept.id)).toBe(true);
  });

  test('goes to a slot if its state cannot be loaded, and the game starts', async () => {
    const { storage } = await stored(COUNTER, 'resume');
    const [key] = await storage.keys('state/');
    const cut = (await storage.read(key)).slice(0, -20);
    await storage.commit(new Map([[key, cut]]));
    const { states, id, launch } = await visit(storage);
    const problem = 'The file is damaged or cut short';
    expect(await states.listResumable()).toMatchObject([{ contents: null, problem }]);
    await expect(states.load(id, 'resume')).rejects.toThrow(problem);
    expect(await launch()).toEqual(['loaded 0']);
    expect(states.takeSetAside()).toMatchObject([{ slot: 5, reason: problem }]);
    expect(await states.export(id, 5)).toEqual(cut);
  });

  test('is not stored by a save that is still being packed when the game ends', async () => {
    const { handset, states, storage } = await stored(BERRY, 'resume');
    await states.save('resume', () => handset.close());
    expect(await storage.keys('state')).toEqual([]);
  });

  test('is not put back by a slow save that a newer one has overtaken', async () => {
    const first = await stored(BERRY, 'resume');
    let newer;
    await first.states.save('resume', () => (newer ??= first.play('fire').then(() => first.states.save('resume'))));
    const { states, id, play } = await visit(first.storage);
    await states.load(id, 'resume');
    expect(await play('right', 'fire')).toEqual(['score 2']);
  });
});

describe('the JAR of a state', () => {
  test('outlasts an update, until the last state that needs it is gone', async () => {
    const first = await stored(BERRY, 1, 'fire', 'right');
    await first.states.save('resume');
    const phone = await visit(first.storage, NEWER_BERRY);
    const { handset, states, id, play } = phone;
    expect((await states.list(id))[0].keptJarBytes).toBe(BERRY.bytes.length);
    await states.load(id, 'resume');
    const snapshot = handset.snapshot();
    expect(await play('fire')).toEqual(['score 2']);
    await handset.restore(snapshot);
    await handset.close();
    expect(await keptJars(phone)).toEqual([jarHashOf(BERRY.bytes)]);
    await phone.launch();
    await states.save(1);
    expect(await keptJars(phone)).toEqual([]);
  });

  test('is stored again for a game that runs on after its last state was deleted', async () => {
    const phone = await visit((await stored(BERRY, 1, 'fire', 'right')).storage, NEWER_BERRY);
    await phone.states.load(phone.id, 1);
    await phone.states.delete(phone.id, 1);
    expect(await keptJars(phone)).toEqual([]);
    await phone.states.save('resume');
    const { states, id, play } = await visit(phone.storage);
    await states.load(id, 'resume');
    expect(await play('fire')).toEqual(['score 2']);
  });

  test("outlasts a release's update of a bundled game", async () => {
    const bundled = (jar) => [{ name: 'Berry Picker', jarHash: jarHashOf(jar.bytes), load: async () => [jar] }];
    const { handset, storage } = await visit();
    await handset.installBundled(bundled(BERRY));
    const first = await visit(storage);
    await first.launch('fire', 'right');
    await first.states.save('resume');
    const phone = await visit(storage);
    await phone.handset.installBundled(bundled(NEWER_BERRY));
    expect(phone.handset.suites[0].version).toBe('2.0');
    await phone.states.load(phone.id, 'resume');
    expect(await phone.play('fire')).toEqual(['score 2']);
  });
});

describe('slots', () => {
  test('outlast a removal, in sight, and come back with the game', async () => {
    const phone = await stored(BERRY, 2, 'fire', 'right');
    const { handset, states, id } = phone;
    await handset.remove(id);
    await handset.saves.discardKept(id, (await handset.saves.listKept(id))[0].id);
    expect(handset.saves.removedSuites).toMatchObject([{ id }]);
    expect(await phone.slots()).toEqual([2]);
    await handset.install([BERRY]);
    expect(await keptJars(phone)).toEqual([]);
    await states.load(id, 2);
    await phone.play();
    expect(await phone.play('fire')).toEqual(['score 2']);
  });

  test('leave nothing behind after a purge', async () => {
    const first = await stored(BERRY, 1, 'fire');
    await first.states.save('resume');
    const { handset, id, storage } = await visit(first.storage, NEWER_BERRY);
    await handset.remove(id, { purge: true });
    expect(await storage.keys('')).toEqual([]);
  });

  test('of a removed game leave nothing behind when the last is deleted', async () => {
    const { handset, states, id, storage } = await stored(jarOf('lcdui-canvas'), 1);
    await handset.remove(id);
    await states.delete(id, 1);
    expect(await storage.keys('')).toEqual([]);
  });

  test('keep the earlier state whole on a full disk, where they can still be deleted', async () => {
    const { states, id, play, storage, slots } = await stored(BERRY, 1, 'fire');
    const before = await states.export(id, 1);
    await play('right');
    storage.isFull = true;
    await expect(states.save(1)).rejects.toThrow('No room');
    expect(await states.export(id, 1)).toEqual(before);
    await states.delete(id, 1);
    expect(await slots()).toEqual([]);
  });

  test('take a file on any handset that has its JAR', async () => {
    const first = await stored(BERRY, 1, 'fire', 'right');
    const file = await first.states.export(first.id, 1);
    await expect((await visit(undefined, NEWER_BERRY)).states.import(file)).rejects.toThrow(
      /^Install the JAR that it was made with first: Berry Picker 1\.0/,
    );
    const { states, id, play } = await stored(BERRY, 1);
    expect(await states.import(file)).toEqual({ suiteId: id, slot: 2 });
    expect(await states.import(file)).toEqual({ suiteId: id, slot: 2 });
    await states.load(id, 2);
    expect(await play('fire')).toEqual(['score 2']);
  });
});

describe("a handset's export", () => {
  async function exported() {
    const { handset, states } = await stored(BERRY, 1, 'fire', 'right');
    await states.save('resume');
    return (await handset.backup.export()).file;
  }

  test('gives an empty handset its slots, and the game that was running', async () => {
    const { handset, storage } = await visit();
    await handset.backup.import(await exported());
    const phone = await visit(storage);
    expect(await phone.slots()).toEqual(['resume', 1]);
    await phone.states.load(phone.id, 'resume');
    expect(await phone.play('fire')).toEqual(['score 2']);
  });

  test('replaces no state, adds none twice, and brings the JAR that they need', async () => {
    const file = await exported();
    const phone = await stored(NEWER_BERRY, 1);
    const mine = await phone.states.export(phone.id, 1);
    expect((await phone.handset.backup.import(file)).gotStates).toEqual([phone.id]);
    await phone.handset.backup.import(file);
    expect(await phone.slots()).toEqual([1, 5, 6]);
    expect(await phone.states.export(phone.id, 1)).toEqual(mine);
    await phone.states.load(phone.id, 6);
    await phone.play();
    expect(await phone.play('fire')).toEqual(['score 2']);
  });

  test('ends a game that was left running here only if it replaces its saves', async () => {
    const file = await exported();
    const phone = await visit((await stored(BERRY, 'resume')).storage);
    await phone.handset.backup.import(file);
    expect(await phone.slots()).toEqual(['resume', 1, 5]);
    await phone.handset.backup.import(file, { replaceSaves: true });
    expect(await phone.slots()).toEqual([1, 5]);
  });
});
