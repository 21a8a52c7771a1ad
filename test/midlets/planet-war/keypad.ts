import { Simulation } from './simulation.ts';

export const IDLE = { x: 0, y: 0, fire: false };

const LONGEST_FRAME_MS = 10_000;

/** Presses a phone's keys, one frame at a time. */
export class Keypad {
  /** When each key that is down went down. */
  down = new Map();
  /** All that it has pressed, in the language of `--input`. */
  presses = [];

  constructor(phone) {
    this.phone = phone;
  }

  /** Holds just these keys until the game has shown one more frame. */
  async frame(keys = []) {
    const { phone, down } = this;
    for (const [key, since] of down) {
      if (keys.includes(key)) continue;
      phone.send({ kind: 'keyUp', key });
      this.presses.push(`${since}:${key}+${phone.now - since}`);
      down.delete(key);
    }
    for (const key of keys.filter((wanted) => !down.has(wanted))) {
      phone.send({ kind: 'keyDown', key });
      down.set(key, phone.now);
    }
    const [shown, began] = [phone.frames, phone.now];
    // Frames are 50 ms apart, and the last was seen within 10 ms of its start.
    for (let wait = 35; phone.frames === shown; wait = 10) {
      if (phone.now > began + LONGEST_FRAME_MS) throw new Error(`The game showed nothing after frame ${shown}`);
      await phone.advance(wait);
    }
  }

  async tap(...keys) {
    for (const key of keys) {
      await this.frame([key]);
      await this.frame();
    }
  }

  /** Chooses the menu's present entry, which must begin a game at `level`. */
  async begin(level = 1) {
    await this.frame();
    await this.frame();
    this.simulation = new Simulation(this.phone.profile.fullCanvas, level);
    const menu = this.phone.screen.pixels.slice();
    await this.step({ ...IDLE, fire: true });
    // On a slow screen the game's loop may be due before the key's event, and then it draws the menu once more.
    const same = this.phone.screen.pixels.filter((pixel, index) => pixel === menu[index]);
    if (same.length > menu.length / 2) await this.frame(['fire']);
    return this.simulation;
  }

  async step(controls) {
    const { x, y, fire } = controls;
    this.simulation.step(controls);
    await this.frame([['left', null, 'right'][x + 1], ['up', null, 'down'][y + 1], fire && 'fire'].filter(Boolean));
  }

  /** Lets a bot play until the game is over or `isDone`. */
  async play(bot, isDone = () => false) {
    while (!this.simulation.isOver && !isDone(this.simulation)) await this.step(bot(this.simulation.battle));
  }
}
