import { IllegalStateException, MIDlet, MIDletStateChangeException, Thread, Timer } from 'jamjar/midp';

/** The TypeScript version of test/fixtures/suites/lifecycle, which says how the attributes drive it. */
export class Main extends MIDlet {
  private readonly counts = new Map<string, number>();

  constructor() {
    super();
    this.act('constructor');
  }

  startApp() {
    return this.act('startApp');
  }

  pauseApp() {
    return this.act('pauseApp');
  }

  destroyApp(unconditional: boolean) {
    return this.act('destroyApp', `(${unconditional})`);
  }

  private act(callback: string, argument = '') {
    console.log(callback + argument);
    const count = this.counts.get(callback) ?? 0;
    this.counts.set(callback, count + 1);
    const word = this.getAppProperty(callback)?.split(' ')[count] ?? '';
    const isAsync = this.getAppProperty('async') !== null && callback !== 'constructor';
    return isAsync ? Thread.yield().then(() => this.perform(word)) : this.perform(word);
  }

  private perform(word: string) {
    if (word.includes('notifyPaused')) this.notifyPaused();
    if (word.includes('notifyDestroyed')) this.notifyDestroyed();
    if (word.includes('resumeLater')) new Timer().schedule(() => this.resumeRequest(), 500);
    if (word.includes('carryOn')) console.log('carried on');
    if (word.includes('second')) new Main();
    if (word.includes('refuse')) throw new MIDletStateChangeException('not now');
    if (word.includes('throw')) throw new IllegalStateException('broken');
    return word.includes('hang') ? hang() : undefined;
  }
}

async function hang() {
  for (;;) await Thread.sleep(50);
}
