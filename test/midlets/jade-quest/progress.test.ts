import { Progress } from '../../../midlets/jade-quest/src/rules/progress.ts';
import { branchOf, nextStep, objective, startedQuests } from '../../../midlets/jade-quest/src/rules/story.ts';
import { packGame } from './support/suite.ts';

let progressWith;
beforeAll(async () => {
  const { library, saved } = await packGame();
  progressWith = (counts, changes) => new Progress(library.data, saved('village', 'start', { counts, ...changes }));
});

test('experience brings levels, which raise the stats and heal', () => {
  const progress = progressWith({}, { health: 1 });
  expect([progress.earn(29), progress.earn(76)]).toEqual([false, true]);
  expect(progress.state).toMatchObject({ level: 3, experience: 5, health: 88 });
  expect(progress.stats).toEqual({ health: 88, qi: 38, attack: 13, defence: 2 });
  progress.earn(1e6);
  expect(progress.state.level).toBe(15);
});

test('equipment counts only while it is worn, one piece to a slot', () => {
  const progress = progressWith({ 'steel-sword': 1, 'lucky-knot': 1, 'tiger-eye': 1 });
  expect([progress.stats.attack, progress.use('steel-sword'), progress.stats.attack]).toEqual([9, true, 14]);
  progress.use('lucky-knot');
  progress.rest();
  expect(progress.state.health).toBe(90);
  progress.use('tiger-eye');
  expect([progress.state.health, progress.stats.attack, progress.use('scale-coat')]).toEqual([60, 17, false]);
});

test('a potion restores, and is kept when it would do nothing', () => {
  const progress = progressWith({ salve: 2, tea: 1 }, { health: 30 });
  expect(['salve', 'salve', 'tea'].map((item) => progress.use(item))).toEqual([true, false, false]);
  expect([progress.state.health, progress.count('salve'), progress.count('tea')]).toEqual([60, 1, 1]);
});

test('the shop sells for coins, and buys at half price what is not worn or needed', () => {
  const progress = progressWith({ tusk: 1 });
  expect([progress.buy('salve'), progress.buy('salve'), progress.count('coin')]).toEqual([true, false, 4]);
  expect(['salve', 'salve', 'old-sword', 'tusk'].map((item) => progress.sell(item))).toEqual([
    true,
    false,
    false,
    false,
  ]);
  expect([progress.count('coin'), ...progress.bag]).toEqual([12, 'old-sword', 'tusk']);
});

test('a quest enters the log when it is given, and stays finished once its tusks are handed over', () => {
  const progress = progressWith({ tusk: 5 });
  const talk = () => {
    for (const [name, amount] of Object.entries(branchOf('smith', progress).add)) progress.add(name, amount);
  };
  expect(startedQuests(progress)).toEqual(['spring']);
  talk();
  expect([objective(progress).goal, objective(progress, 'blade').goal]).toEqual(['met-elder', 'blade-forged']);
  talk();
  expect([progress.count('tusk'), nextStep(progress.data.quests.blade, progress)]).toEqual([0, undefined]);
  expect(objective(progress, 'blade').goal).toBe('met-elder');
});

test('the main quest stays on its last step while the Jade is carried, and ends when it is given', () => {
  const { steps } = progressWith({}).data.quests.spring;
  const counts = Object.fromEntries(steps.slice(0, -1).map(({ goal, count = 1 }) => [goal, count]));
  expect(objective(progressWith(counts)).goal).toBe('spring-flows');
  expect(objective(progressWith({ ...counts, jade: 0, 'spring-flows': 1 }))).toBeUndefined();
});
