/** The menus that are shown over an area. */
import type { Stats } from '../rules/data.ts';
import { nextStep, objective, startedQuests } from '../rules/story.ts';
import type { World } from '../rules/world.ts';
import { load } from '../shell/storage.ts';
import type { Backdrop } from '../view/context.ts';
import { goalText } from '../view/hud.ts';
import { ListScreen, type Row } from './list-screen.ts';
import type { Screen, ScreenContext } from './screen.ts';
import { help, optionsMenu } from './title-menus.ts';

/** The screen that these menus open over, and return to. */
export interface PlayScreen extends Screen, Backdrop {
  readonly world: World;
  /** Returns false if the game could not be saved. */
  save(): boolean;
}

const STATS: (keyof Stats)[] = ['attack', 'defence', 'health', 'qi'];
const NOTHING: Row[] = [{ id: 'empty', isDim: true }];

export function pauseMenu(game: ScreenContext, play: PlayScreen): Screen {
  const resume = (): void => game.show(play);
  const back = (): void => game.show(menu);
  const leave = (): void => {
    if (play.save()) game.exit();
    else askToLeave();
  };
  const askToLeave = (): void => {
    const rows = [
      { id: 'resume', choose: resume },
      { id: 'exit-anyway', choose: () => game.exit() },
    ];
    game.show(
      new ListScreen(game, play, {
        name: 'save-failed',
        title: 'save-failed',
        compact: 'middle',
        rows: () => rows,
        back,
      }),
    );
  };
  const menu = new ListScreen(game, play, {
    name: 'pause',
    title: 'paused',
    compact: 'middle',
    rows: () => [
      { id: 'resume', choose: resume },
      { id: 'bag', choose: () => game.show(bag(game, play, back)) },
      { id: 'quests', choose: () => game.show(questLog(game, play, back)) },
      { id: 'options', choose: () => game.show(optionsMenu(game, play, back)) },
      { id: 'help', choose: () => game.show(help(game, play, back)) },
      { id: 'save-and-exit', choose: leave },
    ],
    back: resume,
  });
  return menu;
}

function itemRow({ texts, assets }: ScreenContext, id: string, note: string, choose: () => unknown): Row {
  const item = assets.data.items[id];
  const effects = STATS.filter((stat) => item[stat]).map((stat) => `${texts.label(stat)} +${item[stat]}`);
  return { id, icon: id, note, choose, detail: `${texts.label(`about-${id}`)}\n${effects.join('  ')}` };
}

function bag(game: ScreenContext, play: PlayScreen, back: () => void): Screen {
  const { progress } = play.world;
  const { texts } = game;
  const row = (id: string): Row => {
    const note = progress.isWearing(id) ? texts.label('worn') : `${progress.count(id)}`;
    const { detail, ...rest } = itemRow(game, id, note, () => progress.use(id) && game.sound.play('coin'));
    const { attack, defence } = progress.stats;
    return {
      ...rest,
      detail: `${detail}\n${texts.label('hero')}: ${texts.label('attack')} ${attack}  ${texts.label('defence')} ${defence}`,
    };
  };
  return new ListScreen(game, play, {
    name: 'bag',
    title: 'bag',
    detailLines: 3,
    rows: () => progress.bag.map(row),
    back,
  });
}

function questLog(game: ScreenContext, play: PlayScreen, back: () => void): Screen {
  const { progress } = play.world;
  const { texts } = game;
  const row = (id: string): Row => {
    const step = nextStep(progress.data.quests[id], progress);
    if (!step) return { id, isDim: true, note: texts.label('done') };
    const follow = (): void => {
      game.followed = id;
    };
    const note = step === objective(progress, game.followed) ? texts.label('following') : '';
    return { id, note, detail: `${goalText(step, progress, texts)}\n${texts.label(step.area)}`, choose: follow };
  };
  return new ListScreen(game, play, {
    name: 'quests',
    title: 'quests',
    detailLines: 2,
    rows: () => startedQuests(progress).map(row),
    back,
  });
}

export function shop(game: ScreenContext, play: PlayScreen): Screen {
  const { progress } = play.world;
  const { items, shop: stock } = progress.data;
  const leave = (): void => game.show(play);
  const ring = (isDeal: boolean): void => game.sound.play(isDeal ? 'coin' : 'hurt');
  const counter = (name: string, rows: () => Row[]): Row => ({
    id: name,
    choose: () =>
      game.show(new ListScreen(game, play, { name, title: name, detailLines: 2, rows, back: () => game.show(menu) })),
  });
  const withCount = (row: Row): Row => ({
    ...row,
    label: game.texts.label(row.id) + (progress.has(row.id) ? ` (${progress.count(row.id)})` : ''),
  });
  const wares = (): Row[] =>
    stock.map((id) => ({
      ...withCount(itemRow(game, id, `${items[id].price}`, () => ring(progress.buy(id)))),
      isDim: !progress.has('coin', items[id].price),
    }));
  const spares = (): Row[] => {
    const spare = progress.bag.filter((id) => progress.offerFor(id) > 0);
    return spare.length === 0
      ? NOTHING
      : spare.map((id) => withCount(itemRow(game, id, `${progress.offerFor(id)}`, () => ring(progress.sell(id)))));
  };
  const menu = new ListScreen(game, play, {
    name: 'shop',
    title: 'shop',
    compact: 'middle',
    rows: () => [counter('buy', wares), counter('sell', spares), { id: 'leave', choose: leave }],
    back: leave,
  });
  return menu;
}

export function deathMenu(game: ScreenContext, play: PlayScreen): Screen {
  // Restore full health, so that a save made at low health cannot trap the player.
  const retry = (): void => {
    const saved = load('game');
    if (typeof saved === 'string') game.showTitle();
    else game.enter({ ...saved, health: Number.MAX_SAFE_INTEGER });
  };
  const rows = [
    { id: 'retry', choose: retry },
    { id: 'give-up', choose: () => game.showTitle() },
  ];
  return new ListScreen(game, play, { name: 'death', title: 'fallen', compact: 'middle', rows: () => rows });
}
