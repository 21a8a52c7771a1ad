import { Image } from 'jamjar/midp';
import { Game } from '../../../../midlets/jade-quest/src/game.ts';
import { Key } from '../../../../midlets/jade-quest/src/shell/keys.ts';
import { observe } from '../../../../midlets/jade-quest/src/trace.ts';
import { startSuite } from '../../../support/suite-context.ts';

const BITS = {
  ...Object.fromEntries(
    ['ZERO', 'UP_LEFT', 'UP', 'UP_RIGHT', 'LEFT', 'FIRE', 'RIGHT', 'DOWN_LEFT', 'DOWN', 'DOWN_RIGHT'].map(
      (name, digit) => [digit, Key[name]],
    ),
  ),
  up: Key.UP,
  down: Key.DOWN,
  star: Key.STAR,
  pound: Key.POUND,
  soft1: Key.SOFT_LEFT,
  soft2: Key.SOFT_RIGHT,
};

/** The game without its MIDlet or the sandbox, where a test can reach into it and it runs many times faster. */
export class BareGame {
  hasExited = false;

  static async start(files, { device = {}, storage, language } = {}) {
    const suite = await startSuite({ device, files, storage });
    const { width, height } = device.fullCanvas ?? { width: 240, height: 320 };
    const bare = new BareGame();
    bare.suite = suite;
    bare.game = new Game(width, height, {
      getAppProperty: () => null,
      notifyDestroyed: () => Object.assign(bare, { hasExited: true }),
    });
    if (language) bare.game.changeOptions({ language });
    return bare;
  }

  get world() {
    return this.game.play.world;
  }

  /** Takes steps with some keys held. */
  step(keys = [], count = 1) {
    for (const [key, bit] of Object.entries(BITS)) {
      if (keys.includes(key) && !this.game.keys.isHeld(bit)) this.game.keys.press(bit);
    }
    const held = keys.reduce((bits, key) => bits | BITS[key], 0);
    this.game.keys.release(~held);
    for (let step = 0; step < count; step++) this.game.step();
  }

  tap(...keys) {
    for (const key of keys) {
      this.step([key]);
      this.step();
    }
  }

  /** Moves down a list to each row, and chooses it. */
  choose(...ids) {
    for (const id of ids) {
      const { rows, cursor } = this.game.screen;
      const index = rows.findIndex((row) => row.id === id);
      if (index < 0) throw new Error(`${this.game.screen.name} has no row ${id}`);
      this.tap(...Array((index - cursor + rows.length) % rows.length).fill('down'), '5');
    }
  }

  /** Gets past loading and dialogue. */
  settle() {
    while (['loading', 'dialogue', 'logo'].includes(this.game.screen.name)) this.tap('5');
  }

  enter(saved) {
    this.game.enter(saved);
    while (this.game.screen.name === 'loading') this.step();
  }

  play(bot, script) {
    for (const keys of script) {
      this.step(keys);
      bot.look(JSON.parse(JSON.stringify(observe(this.game))));
    }
  }

  /** Paints the screen, and gives its pixels. */
  picture() {
    const { width, height } = this.game;
    this.canvas ??= Image.createImage(width, height);
    this.game.paint(this.canvas.getGraphics());
    const pixels = new Int32Array(width * height);
    this.canvas.getRGB(pixels, 0, width, 0, 0, width, height);
    return { width, height, pixels };
  }
}
