import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isWithin } from '../../../midlets/jade-quest/src/rules/area.ts';
import { distance } from '../../../midlets/jade-quest/src/rules/terrain.ts';
import { flood } from './support/routes.ts';
import { packGame, SUITE_DIR } from './support/suite.ts';

const AREAS = ['village', 'wilds', 'ridge', 'cave', 'hall'];
const GATES_OPEN = { whirl: 1, 'cave-open': 1, 'cave-lit': 1 };

let game;
let data;
beforeAll(async () => {
  game = await packGame();
  data = game.library.data;
});

/** The middle of each cell that the hero can walk to from where she is. */
function reachable({ area: { terrain }, hero }) {
  return [...flood(terrain, hero).before.keys()].map((cell) => terrain.middleOf(cell));
}

describe('the maps', () => {
  test.each(AREAS)('all in the %s can be reached from each of its arrivals', (name) => {
    const { area } = game.world(name, 'any');
    expect(area.terrain.bounds.width).toBeGreaterThanOrEqual(4 * 240);
    expect(area.terrain.bounds.height).toBeGreaterThan(640);
    for (const arrival of area.arrivals) {
      const world = game.world(name, arrival.name, { counts: GATES_OPEN });
      const points = reachable(world);
      const fixtures = world.area.fixtures.filter(({ event, isThere }) => event && isThere);
      expect(
        [...area.exits, ...area.triggers].filter((marker) => !points.some((point) => isWithin(marker, point))),
      ).toEqual([]);
      expect(
        [...fixtures, ...area.spawnPoints].filter((thing) => !points.some((point) => distance(point, thing) < 21)),
      ).toEqual([]);
      expect([arrival, ...area.spawnPoints].filter((marker) => !world.area.terrain.canStand(marker))).toEqual([]);
      expect(area.exits.filter((exit) => isWithin(exit, arrival))).toEqual([]);
    }
  });

  test('each area has exits to its neighbours on the road, and arrivals from them', () => {
    expect(data.areas.map(({ name }) => name)).toEqual(AREAS);
    for (const [index, name] of AREAS.entries()) {
      const { exits, arrivals } = game.world(name, 'any').area;
      const neighbours = [AREAS[index - 1], AREAS[index + 1]].filter(Boolean);
      expect(exits.map((exit) => exit.name)).toEqual(neighbours);
      expect(arrivals.map((arrival) => arrival.name)).toEqual(expect.arrayContaining(neighbours));
    }
  });

  test.each([
    ['wilds', 'village', 'ridge', {}],
    ['cave', 'ridge', 'hall', {}],
    ['hall', 'duel', 'cave', { duel: 1 }],
  ])('a shut gate in the %s, entered from %s, bars the way to the %s', (name, from, to, counts) => {
    const world = game.world(name, from, { counts });
    if (counts.duel) Object.assign(world.hero, { x: world.area.triggers[0].x, y: world.area.triggers[0].y });
    const exit = world.area.exits.find((candidate) => candidate.name === to);
    expect(reachable(world).some((point) => isWithin(exit, point))).toBe(false);
  });

  test("every quest's targets are in the area that it names, and the pointer has a way from anywhere", () => {
    const worlds = Object.fromEntries(AREAS.map((name) => [name, game.world(name, 'any')]));
    for (const step of Object.values(data.quests).flatMap(({ steps }) => steps)) {
      for (const target of step.targets)
        expect([target, worlds[step.area].wayTo({ ...step, targets: [target] })]).toEqual([target, expect.anything()]);
      for (const world of Object.values(worlds)) expect(world.wayTo(step)).toBeDefined();
    }
  });

  test('the events on the maps and in the data are the same', () => {
    const used = AREAS.flatMap((name) => {
      const { fixtures, triggers } = game.world(name, 'any').area;
      return [...fixtures.map(({ event }) => event), ...triggers.map((trigger) => trigger.name)];
    });
    used.push(...Object.values(data.monsters).map(({ event }) => event));
    expect(new Set(used.filter(Boolean))).toEqual(new Set(Object.keys(data.events)));
  });
});

describe('the texts', () => {
  const speakerOf = (line) => line.split('|').at(-2);

  test('both languages have the same labels, and the same lines by the same speakers', () => {
    expect(Object.keys(game.json('text/labels-zh.json'))).toEqual(Object.keys(game.json('text/labels-en.json')));
    const castOf = (language) =>
      Object.entries(game.json(`text/dialogue-${language}.json`)).map(([name, lines]) => [name, lines.map(speakerOf)]);
    expect(castOf('zh')).toEqual(castOf('en'));
  });

  test.each([
    ['en', /^[ -~]+$/],
    ['zh', /\p{Script=Han}/u],
  ])('every text that the data and the code name is there in %s', (language, script) => {
    const [labels, dialogue] = ['labels', 'dialogue'].map((name) => game.json(`text/${name}-${language}.json`));
    const lines = Object.values(dialogue).flat();
    const sources = readdirSync(join(SUITE_DIR, 'src'), { recursive: true }).filter((path) => path.endsWith('.ts'));
    const code = sources.map((path) => readFileSync(join(SUITE_DIR, 'src', path), 'utf8')).join('');
    const inCode = [...code.matchAll(/(?:label\(|announce\(|id: |title: )'([\w-]+)'/g)].map(([, name]) => name);
    const needed = [
      ...inCode.filter((name) => name !== 'tally'),
      ...AREAS,
      ...Object.keys({ ...data.quests, ...data.hero.skills, ...data.hero.base }),
      ...Object.keys(data.items).flatMap((item) => [item, `about-${item}`]),
      ...Object.values(data.quests).flatMap(({ steps }) => steps.map(({ goal }) => `goal-${goal}`)),
      ...lines.map(speakerOf).filter(Boolean),
    ];
    const said = Object.values(data.events).flatMap((branches) => branches.flatMap(({ say }) => say ?? []));
    expect(needed.filter((name) => !labels[name])).toEqual([]);
    expect(new Set([...said, 'help', 'ending'])).toEqual(new Set(Object.keys(dialogue)));
    expect([...Object.values(labels), ...lines].filter((text) => !script.test(text))).toEqual([]);
  });

  test('every speaker has a face, and every item an icon', () => {
    const speakers = new Set(Object.values(game.json('text/dialogue-en.json')).flat().map(speakerOf).filter(Boolean));
    expect([...speakers].filter((name) => !game.library.sheet(name).box('face', 0))).toEqual([]);
    const { animations } = game.library.sheet('icons');
    expect(Object.keys(data.items).filter((item) => !animations.has(item))).toEqual([]);
  });
});
