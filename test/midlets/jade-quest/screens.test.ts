import { Graphics, RecordStore } from 'jamjar/midp';
import { load, save } from '../../../midlets/jade-quest/src/shell/storage.ts';
import { BareGame } from './support/bare-game.ts';
import { packGame } from './support/suite.ts';

let packed;
beforeAll(async () => {
  packed = await packGame();
});
afterEach(() => jest.restoreAllMocks());

async function startIn(...place) {
  const bare = await BareGame.start(packed.files);
  bare.enter(packed.saved(...place));
  return bare;
}

async function startAtTitle(prepare = () => {}) {
  const bare = await BareGame.start(packed.files);
  prepare();
  bare.settle();
  return bare;
}

const fixtureOf = ({ world }, event) => world.area.fixtures.find((fixture) => fixture.event === event);
const standBy = (bare, { x, y }, dx, dy) => Object.assign(bare.world.hero, { x: x + dx, y: y + dy, invulnerableMs: 0 });
function textsOn(bare) {
  const drawString = jest.spyOn(Graphics.prototype, 'drawString');
  drawString.mockClear();
  bare.picture();
  return drawString.mock.calls.map(([text]) => text);
}

describe('the title', () => {
  test('follows the logo, with five choices', async () => {
    const bare = await BareGame.start(packed.files);
    expect(textsOn(bare)).toEqual([]);
    bare.step([], 20);
    expect(textsOn(bare)).toEqual(['Jamjar', 'presents']);
    bare.step([], 20);
    expect(textsOn(bare)).toEqual(['New game', 'Continue', 'Options', 'Help', 'Exit']);
    bare.choose('continue', 'help');
    expect(textsOn(bare)).toContain('1, 3, 7, 9: walk diagonally.');
    bare.tap('soft2');
    bare.choose('exit');
    expect(bare.hasExited).toBe(true);
  });

  test('changes the language and the sound, and keeps them', async () => {
    const bare = await startAtTitle();
    bare.choose('options', 'music', 'language-option');
    bare.tap('soft2');
    expect(textsOn(bare)).toContain('新的游戏');
    expect(load('options')).toEqual({ music: false, sounds: true, language: 'zh' });
  });

  test('asks before a new game replaces a saved one', async () => {
    const bare = await startAtTitle(() => save('game', packed.saved('wilds', 'village', { level: 5 })));
    bare.choose('new-game', 'keep-save');
    expect(load('game').level).toBe(5);
    bare.choose('new-game', 'replace-save');
    bare.settle();
    expect(load('game').level).toBe(1);
  });

  test.each([
    ['newer', [0, 2, 0, 2, 123, 125]],
    ['damaged', [0, 1, 0, 9, 123]],
  ])('says that a save is %s, and leaves it alone', async (word, record) => {
    const store = () => RecordStore.openRecordStore('game', true);
    const bare = await startAtTitle(() => store().addRecord(Int8Array.from(record), 0, record.length));
    bare.choose('continue');
    bare.step([], 60);
    expect(textsOn(bare).join(' ')).toContain(word);
    expect([...store().getRecord(1)]).toEqual(record);
  });
});

describe('in an area', () => {
  test('walking into a villager is stopped, and starts a dialogue that changes the objective', async () => {
    const bare = await startIn('village', 'start');
    const elder = fixtureOf(bare, 'elder');
    standBy(bare, elder, -28, 14);
    expect(textsOn(bare)).toContain('See Elder Bai');
    bare.step(['3'], 12);
    expect(bare.game.screen.name).toBe('dialogue');
    expect(bare.world.hero.x).toBeLessThan(elder.x - 10);
    expect(textsOn(bare)).toEqual(expect.arrayContaining(['Elder Bai', 'See Elder Bai']));
    bare.settle();
    expect(textsOn(bare)).toContain('Slay fire toads 0/8');
  });

  test('5 talks beside a villager, and attacks elsewhere', async () => {
    const bare = await startIn('village', 'start');
    bare.tap('5');
    expect([bare.game.screen.name, bare.world.hero.action]).toEqual(['play', 'attack']);
    bare.step([], 10);
    standBy(bare, fixtureOf(bare, 'fisher'), 22, 0);
    bare.tap('5');
    expect(bare.game.screen.name).toBe('dialogue');
  });

  test('a trigger starts its event, which shuts a gate', async () => {
    const bare = await startIn('hall', 'duel');
    const gate = bare.world.area.fixtures.find(({ when }) => when === 'duel');
    expect(bare.world.area.terrain.canStand(gate)).toBe(true);
    standBy(bare, bare.world.area.triggers[0], -60, 0);
    bare.step();
    bare.settle();
    expect(bare.world.area.terrain.canStand(gate)).toBe(false);
  });

  test('an exit leads to the next area, and the game is saved there', async () => {
    const bare = await startIn('village', 'wilds');
    bare.step(['6'], 25);
    expect(load('game').place.area).toBe('wilds');
    bare.settle();
    expect(bare.world.area.name).toBe('wilds');
  });

  test('the log lists the quests, and the one that is chosen becomes the objective', async () => {
    const bare = await startIn('village', 'start', {
      counts: { 'met-smith': 1, tusk: 2, 'met-child': 1, 'cat-home': 1 },
    });
    bare.tap('soft1');
    bare.choose('quests', 'blade');
    expect(bare.game.screen.rows.map(({ note }) => note)).toEqual(['', 'Now', 'Done']);
    bare.tap('soft2', 'soft2');
    expect(textsOn(bare)).toContain('Gather boar tusks 2/5');
  });

  test('death returns to the last save, and is never saved itself', async () => {
    const bare = await startIn('village', 'start', { health: 5 });
    const { world } = bare;
    world.give('coin', 500);
    standBy(bare, world.hero, 30, 0).takeHit({ from: world.hero, attack: 99, force: 0 }, world);
    bare.step([], 30);
    bare.game.suspend();
    bare.choose('retry');
    bare.settle();
    expect(bare.world.progress.state).toMatchObject({ health: 60, counts: { coin: 20 } });
    expect(bare.world.hero.x).toBe(world.hero.x - 30);
  });

  test('with no room to save, it says so and asks before it exits', async () => {
    const bare = await BareGame.start(packed.files, { device: { recordStoreKB: 0.2 } });
    bare.enter(packed.saved('village', 'start'));
    expect(textsOn(bare)).toContain('Could not save');
    bare.tap('soft1');
    bare.choose('save-and-exit');
    expect([bare.game.screen.name, bare.hasExited]).toEqual(['save-failed', false]);
  });

  test.each([
    ['behind', -16, false],
    ['in front of', 20, true],
  ])('the hero is drawn %s a house', async (_, down, isHeroLast) => {
    const bare = await startIn('village', 'start');
    const { scenery, ground } = bare.world.area;
    const index = scenery.tile.findIndex((tile) => ground.tiles[tile].image === '/scenery/manor.png');
    standBy(bare, { x: scenery.x[index], y: scenery.y[index] }, 50, down);
    bare.step();
    const drawRegion = jest.spyOn(Graphics.prototype, 'drawRegion');
    bare.picture();
    const [house, hero] = ['/scenery/manor.png', '/sprites/hero.png'].map((name) =>
      drawRegion.mock.calls.findIndex(([image]) => image === bare.game.assets.image(name)),
    );
    expect(Math.min(house, hero)).toBeGreaterThan(0);
    expect(hero > house).toBe(isHeroLast);
  });

  test("a wounded monster's bar shows what is left of its health", async () => {
    const bare = await startIn('wilds', 'village', { counts: { 'first-steps': 1 } });
    const [toad] = bare.world.monsters;
    standBy(bare, toad, 50, 0);
    toad.health /= 4;
    bare.step();
    const fillRect = jest.spyOn(Graphics.prototype, 'fillRect');
    bare.picture();
    expect(fillRect).toHaveBeenCalledWith(Math.round(toad.x) - 10, Math.round(toad.y) + 5, 5, 2);
  });
});
