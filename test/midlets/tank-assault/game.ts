import { join } from 'node:path';
import { launchSuite, packSuite } from 'jamjar';
import { Campaign } from '../../../midlets/tank-assault/src/rules/Campaign.ts';
import { fieldOf } from '../../../midlets/tank-assault/src/view/Hud.ts';

export const FOLDER = join(__dirname, '../../../midlets/tank-assault');

/** Short enough that no two frames fall in one step. */
const STEP_MS = 20;

let packed;

export function suite() {
  packed ??= packSuite(FOLDER);
  return packed;
}

/** The packed suite on a handset, controlled through its keypad. */
export class Game {
  /**
   * The same battle, played by the rules outside the handset with the same keys. It is how a bot or a test knows what
   * should be on the screen; nothing passes from it to the suite.
   */
  simulation;
  /** The simulation's events in the last frame. */
  events = [];
  private readonly held = new Map();
  private readonly presses = [];

  static async launch(options = {}) {
    const game = new Game(await launchSuite(await suite(), options));
    await game.phone.advance(500);
    return game;
  }

  static async atMenu(options) {
    const game = await Game.launch(options);
    await game.tap('soft1');
    return game;
  }

  static async inBattle(options) {
    const game = await Game.atMenu(options);
    await game.start();
    return game;
  }

  constructor(readonly phone) {}

  /** The height of the status bar, below which the field starts. */
  get top() {
    return this.phone.profile.fullCanvas.height - this.simulation.battle.field.height;
  }

  /** Every key so far, in the language of `--input`. */
  get keyScript() {
    return this.presses.map(({ key, from, to = this.phone.now }) => `${from}:${key}+${to - from}`).join('\n');
  }

  async tap(...keys) {
    for (const key of keys) {
      this.hold([key]);
      await this.phone.advance(60);
      this.hold([]);
      await this.phone.advance(400);
    }
  }

  /** Chooses the menu's first entry, and waits for the first frame of the battle. */
  async start() {
    const { width, height } = this.phone.profile.fullCanvas;
    this.simulation = new Campaign(fieldOf(width, height), (event) => this.events.push(event));
    this.simulation.step({ x: 0, y: 0, fire: false });
    const row = (y) => new Set(this.phone.screen.pixels.slice(y * width, (y + 1) * width));
    const showsBattle = () => row(this.top - 1).size === 1 && row(this.top + 40).size > 1;
    this.hold(['fire']);
    do await this.nextFrame();
    while (!showsBattle());
    this.hold([]);
  }

  /** Presses Resume, and waits for the frame that follows. */
  async resume() {
    const paused = this.phone.screenHash;
    this.hold(['soft2']);
    this.simulation.step({ x: 0, y: 0, fire: false });
    while (this.phone.screenHash === paused) await this.nextFrame();
  }

  /** Plays one frame. */
  async step(controls) {
    const { x = 0, y = 0, fire = false } = controls;
    this.hold([x < 0 && 'left', x > 0 && 'right', y < 0 && 'up', y > 0 && 'down', fire && 'fire'].filter(Boolean));
    this.events = [];
    this.simulation.step({ x, y, fire });
    await this.nextFrame();
  }

  /** Plays until the game is over, or the simulation meets a condition. */
  async play(bot, until = () => false) {
    while (!this.simulation.outcome && !until(this.simulation)) await this.step(bot(this.simulation.battle));
  }

  async nextFrame() {
    const { screen, now } = this.phone;
    while (this.phone.screen === screen) {
      if (this.phone.now > now + 5000) throw new Error('The screen has stopped changing');
      await this.phone.advance(STEP_MS);
    }
  }

  /** Holds these keys down, and no others. */
  hold(keys) {
    const { phone, held } = this;
    for (const [key, press] of held) {
      if (keys.includes(key)) continue;
      phone.send({ kind: 'keyUp', key });
      press.to = phone.now;
      held.delete(key);
    }
    for (const key of keys.filter((each) => !held.has(each))) {
      phone.send({ kind: 'keyDown', key });
      held.set(key, { key, from: phone.now });
      this.presses.push(held.get(key));
    }
  }
}
