import { JADE, RED } from '../../../midlets/jade-quest/art/paint/palette.ts';
import { Monster } from '../../../midlets/jade-quest/src/rules/monster.ts';
import { BareGame } from './support/bare-game.ts';
import { packGame } from './support/suite.ts';

let packed;
beforeAll(async () => {
  packed = await packGame();
});

test('the hero and every monster have an outline for each facing', () => {
  const { data, sheet } = packed.library;
  for (const name of ['hero', ...Object.keys(data.monsters)]) {
    const tags = [...sheet(name).animations.keys()];
    const facingsOf = (action) => tags.filter((tag) => tag.startsWith(action)).map((tag) => tag.slice(action.length));
    expect([name, facingsOf('outline')]).toEqual([name, facingsOf('idle')]);
  }
});

test('the hero and a monster are outlined behind a house, and not in front of it', async () => {
  const bare = await BareGame.start(packed.files);
  bare.enter(packed.saved('village', 'start'));
  bare.settle();
  // She flickers for a moment after she arrives.
  bare.step([], 60);
  const { area, hero, monsters } = bare.world;
  const house = area.scenery.tile.findIndex((tile) => area.ground.tiles[tile].image.endsWith('/house.png'));
  const [x, y] = [area.scenery.x[house], area.scenery.y[house]];
  const bandit = new Monster('bandit', { x, y }, packed.library);
  monsters.push(bandit);
  const pixelsOf = (color) => bare.picture().pixels.filter((pixel) => (pixel & 0xffffff) === color).length;
  const outlinesAt = (down) => {
    Object.assign(hero, { x: x - 12, y: y + down });
    Object.assign(bandit, { x: x + 12, y: y + down });
    return [pixelsOf(JADE[5]), pixelsOf(RED[4])];
  };
  const [inFront, behind] = [outlinesAt(30), outlinesAt(-24)];
  expect(behind[0] - inFront[0]).toBeGreaterThan(50);
  expect(behind[1] - inFront[1]).toBeGreaterThan(50);
});
