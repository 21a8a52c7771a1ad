import { unzipSync } from 'fflate';
import { Graphics, Image } from 'jamjar/midp';
import { Game } from '../../../midlets/planet-war/src/game.ts';
import { HelpScene } from '../../../midlets/planet-war/src/scenes/help.ts';
import { OptionsScene } from '../../../midlets/planet-war/src/scenes/options.ts';
import { GameOverScene, PauseScene } from '../../../midlets/planet-war/src/scenes/overlays.ts';
import { PlayScene } from '../../../midlets/planet-war/src/scenes/play.ts';
import { ScoresScene } from '../../../midlets/planet-war/src/scenes/scores.ts';
import { TitleScene } from '../../../midlets/planet-war/src/scenes/title.ts';
import { VictoryScene } from '../../../midlets/planet-war/src/scenes/victory.ts';
import { PROFILES } from '../../../runtime/profiles/built-in.ts';
import { startSuite } from '../../support/suite-context.ts';
import { packed } from './phone.ts';
import { LEVELS } from './simulation.ts';

const profiles = PROFILES.filter(({ midp }) => midp !== '1.0');

/** Every screen with text, with as much on it as there can be. */
function* screens(game) {
  const title = game.scene;
  yield title;
  const help = new HelpScene(game, title);
  for (let page = 0; page < 4; page++, help.press('right')) yield help;
  yield new ScoresScene(game, title);
  yield new OptionsScene(game, title);
  for (const index of LEVELS.keys()) {
    const play = new PlayScene(game, index + 1);
    play.tick(0);
    yield play;
  }
  const play = new PlayScene(game, 1);
  for (let frame = 0; frame < 60; frame++) play.tick(0);
  yield play;
  yield new PauseScene(game, play);
  game.saved.enter(Object.assign(play.result, { score: 999_999, level: 8 }));
  yield new GameOverScene(game, play);
  yield new VictoryScene(game, play.result);
}

/** The box of each text that a scene draws. One that is drawn twice, over its shadow, is given once. */
function textsOf(scene, { width, height }) {
  const g = Image.createImage(width, height).getGraphics();
  const boxes = [];
  g.drawString = (text, x, top, anchor) => {
    const length = g.getFont().stringWidth(text);
    const left = x - (anchor & Graphics.RIGHT ? length : anchor & Graphics.HCENTER ? length / 2 : 0);
    if (boxes.at(-1)?.text === text) boxes.pop();
    boxes.push({ text, left, right: left + length, top, bottom: top + g.getFont().getBaselinePosition() });
  };
  scene.draw(g, 0);
  return boxes;
}

const overlap = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

describe.each(profiles)('$id', (device) => {
  test.each(['en', 'zh'])('has room for every text in %s', async (language) => {
    const files = unzipSync((await packed()).jar);
    await startSuite({ device, files });
    const { width, height } = device.fullCanvas;
    function home(game) {
      game.saved.options.language = language;
      game.saved.reached = 8;
      for (let place = 0; place < 5; place++) game.saved.enter({ score: 88_888, level: 8 });
      return new TitleScene(game);
    }
    for (const scene of screens(new Game(width, height, home, () => {}))) {
      const texts = textsOf(scene, device.fullCanvas);
      expect(texts).not.toEqual([]);
      expect(
        texts.filter((box) => box.left < 4 || box.right > width - 4 || box.top < 0 || box.bottom > height),
      ).toEqual([]);
      expect(texts.filter((box) => texts.some((other) => overlap(box, other)))).toEqual([]);
    }
  });
});
