import { PROFILES } from 'jamjar';
import { Graphics } from 'jamjar/midp';
import { Dialogue } from '../../../midlets/jade-quest/src/screens/dialogue.ts';
import { deathMenu, shop } from '../../../midlets/jade-quest/src/screens/play-menus.ts';
import { BareGame } from './support/bare-game.ts';
import { packGame } from './support/suite.ts';

const SHAPES = new Map(
  PROFILES.filter(({ midp }) => midp !== '1.0').map((profile) => [
    JSON.stringify([profile.fullCanvas, profile.fonts]),
    profile,
  ]),
);
const CASES = [...SHAPES.values()].flatMap((profile) =>
  ['en', 'zh'].map((language) => [profile.id, language, profile]),
);

let packed;
beforeAll(async () => {
  packed = await packGame();
});
afterEach(() => jest.restoreAllMocks());

test.each(CASES)(
  'on %s in %s, no text leaves the screen, meets another or is cut short',
  async (_, language, device) => {
    const bare = await BareGame.start(packed.files, { device, language });
    const { game } = bare;
    const { items, quests } = packed.library.data;
    const faults = new Set();
    let boxes = [];
    // Only the text matters here, and the pictures would take most of the time.
    for (const method of ['drawRegion', 'fillRect'])
      jest.spyOn(Graphics.prototype, method).mockImplementation(() => {});
    jest.spyOn(Graphics.prototype, 'drawString').mockImplementation((text, x, top, anchor) => {
      const { font } = game.painter;
      const width = font.stringWidth(text);
      const left = x - (anchor & Graphics.RIGHT ? width : anchor & Graphics.HCENTER ? width / 2 : 0);
      const box = { left, top, right: left + width, bottom: top + font.getHeight() };
      const meets = (other) =>
        box.left < other.right && other.left < box.right && box.top < other.bottom && other.top < box.bottom;
      if (left < 0 || top < 0 || box.right > game.width || box.bottom > game.height || boxes.some(meets))
        faults.add(text);
      boxes.push(box);
    });
    const check = () => {
      boxes = [];
      bare.picture();
      jest.clearAllMocks();
    };
    const browse = (...ids) => {
      bare.choose(...ids);
      for (const { detail = '' } of game.screen.rows ?? Array(8).fill({})) {
        check();
        const shown = game.screen.detail?.join('') ?? '';
        if (shown.replace(/\s/g, '') !== detail.replace(/\s/g, '')) faults.add(detail);
        bare.tap('down');
      }
      bare.tap('soft2');
    };
    const read = (lines) => {
      game.show(new Dialogue(game, game.play, lines, () => game.show(game.play)));
      while (game.screen.name === 'dialogue') {
        bare.step(['5']);
        check();
        bare.step();
      }
    };

    const counts = {
      ...Object.fromEntries(Object.keys(items).map((item) => [item, 12])),
      'met-smith': 1,
      'met-child': 1,
      coin: 9999,
    };
    bare.enter(packed.saved('village', 'start', { counts, level: 12 }));
    bare.tap('soft1');
    check();
    for (const menu of ['bag', 'quests', 'options', 'help']) browse(menu);
    game.show(shop(game, game.play));
    for (const counter of ['buy', 'sell']) browse(counter);
    for (const name of ['elder-plea', 'hermit-wave', 'duel']) read(game.texts.dialogue(name));
    game.play.hud.announce('not-now');
    for (const { goal, count } of quests.spring.steps) {
      bare.world.progress.add(goal, count);
      check();
    }
    game.show(deathMenu(game, game.play));
    browse();
    game.showTitle();
    bare.settle();
    browse();
    browse('new-game');
    expect([...faults]).toEqual([]);
  },
);
