import { launchSuite } from 'jamjar';
import { Bot } from './bot.ts';
import { start } from './walkthrough.ts';

const STEP_MS = 50;

/** One launch of the packed suite, with a bot at its keypad. */
export class BotSession {
  #held = [];

  static async begin(suite, bot, options = {}) {
    const phone = await launchSuite(suite, { ...options, attributes: { Trace: 'on', ...options.attributes } });
    bot.look({ screen: 'logo' });
    return Object.assign(new BotSession(), { phone, bot });
  }

  /** Runs a script of the bot's to its end, or until the MIDlet's. */
  async play(script, afterStep = () => {}) {
    for (const keys of script) {
      if (!this.phone.running) return;
      this.hold(keys);
      await this.advance(STEP_MS);
      afterStep();
    }
    this.hold([]);
  }

  hold(keys) {
    for (const key of this.#held) if (!keys.includes(key)) this.phone.send({ kind: 'keyUp', key });
    for (const key of keys) if (!this.#held.includes(key)) this.phone.send({ kind: 'keyDown', key });
    this.#held = keys;
  }

  async advance(ms) {
    const { phone, bot } = this;
    const heard = phone.events.length;
    await phone.advance(ms);
    // The trace of a whole game would be tens of megabytes.
    const news = phone.events.splice(heard);
    phone.events.push(...news.filter(({ kind }) => kind !== 'output'));
    const { screen } = bot.seen;
    for (const { text } of news.filter(({ kind }) => kind === 'output')) bot.look(JSON.parse(text));
    // The game forgets the keys that are down when its screen changes.
    if (bot.seen.screen !== screen) this.hold([]);
  }
}

/** Launches the packed suite, and starts a new game from the state of a saved one. */
export async function startFromSaved(packed, saved, options = {}) {
  const bot = new Bot(packed.library);
  const session = await BotSession.begin(packed.suite, bot, {
    ...options,
    attributes: { 'New-Game': JSON.stringify(saved) },
  });
  await session.play(start(bot, 'new-game'));
  // A slow handset prints its first frame before its clock has caught up with the loading.
  await session.advance(1500);
  return session;
}
