/** The menus that are shown over the title's picture, and the two that the pause menu shares. */
import type { Saved } from '../rules/progress.ts';
import { load } from '../shell/storage.ts';
import { LANGUAGES } from '../shell/texts.ts';
import type { Backdrop } from '../view/context.ts';
import { TitleBackdrop } from '../view/title-backdrop.ts';
import { Dialogue } from './dialogue.ts';
import { ListScreen } from './list-screen.ts';
import type { Screen, ScreenContext } from './screen.ts';
import { TextScreen } from './text-screen.ts';

export function titleMenu(game: ScreenContext): Screen {
  const backdrop = new TitleBackdrop(game);
  const saved = load('game');
  const back = (): void => game.show(menu);
  const begin = (): void => game.begin();
  const resume = (): void => {
    if (typeof saved !== 'string') game.enter(saved);
    else if (saved !== 'missing')
      game.show(new Dialogue(game, backdrop, [{ text: game.texts.label(`save-${saved}`) }], back));
  };
  const confirm = (): void => {
    const detail = game.texts.label('replace-warning');
    const rows = [
      { id: 'keep-save', detail, choose: back },
      { id: 'replace-save', detail, choose: begin },
    ];
    game.show(
      new ListScreen(game, backdrop, {
        name: 'start-over',
        title: 'start-over',
        detailLines: 2,
        rows: () => rows,
        back,
      }),
    );
  };
  const menu = new ListScreen(game, backdrop, {
    name: 'title',
    compact: 'foot',
    rows: () => [
      { id: 'new-game', choose: saved === 'missing' ? begin : confirm },
      { id: 'continue', isDim: saved === 'missing', choose: resume },
      { id: 'options', choose: () => game.show(optionsMenu(game, backdrop, back)) },
      { id: 'help', choose: () => game.show(help(game, backdrop, back)) },
      { id: 'exit', choose: () => game.exit() },
    ],
  });
  if (saved !== 'missing') menu.cursor = 1;
  return menu;
}

export function optionsMenu(game: ScreenContext, backdrop: Backdrop, back: () => void): Screen {
  const toggle = (id: 'music' | 'sounds') => ({
    id,
    note: game.texts.label(game.options[id] ? 'on' : 'off'),
    choose: () => game.changeOptions({ [id]: !game.options[id] }),
  });
  const nextLanguage = (): void =>
    game.changeOptions({ language: LANGUAGES[(LANGUAGES.indexOf(game.texts.language) + 1) % LANGUAGES.length] });
  return new ListScreen(game, backdrop, {
    name: 'options',
    title: 'options',
    rows: () => [
      toggle('music'),
      toggle('sounds'),
      { id: 'language-option', note: game.texts.label('language'), choose: nextLanguage },
    ],
    back,
  });
}

export function help(game: ScreenContext, backdrop: Backdrop, back: () => void): Screen {
  return new TextScreen(
    game,
    backdrop,
    'help',
    game.texts.dialogue('help').map(({ text }) => text),
    back,
  );
}

export function ending(game: ScreenContext, { level, playedMs }: Saved): Screen {
  const { texts } = game;
  const backdrop = new TitleBackdrop(game);
  const seconds = Math.floor(playedMs / 1000);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  const tally = [`${texts.label('level')} ${level}`, `${texts.label('time')} ${time}`];
  const close = new ListScreen(game, backdrop, {
    name: 'the-end',
    title: 'the-end',
    compact: 'foot',
    rows: () => tally.map((label) => ({ id: 'tally', label, choose: () => game.showTitle() })),
  });
  return new Dialogue(game, backdrop, texts.dialogue('ending'), () => game.show(close));
}
