import { setTimeout } from 'node:timers/promises';
import sirv from 'sirv';
import { listen, SITE_DIR } from './browser.ts';
import { BROWSERS, launch } from './drivers.ts';
import { hasPixels, isScreenOn } from './screen.ts';

const WAIT_MS = 30_000;

/** A host's answers. The browser may not cache them, so only the offline copy can stand in for a host that is gone. */
export function siteIn(folder = SITE_DIR) {
  return sirv(folder, { setHeaders: (response) => response.setHeader('Cache-Control', 'no-store') });
}

/**
 * Runs the tests that `define` declares in each browser. It is given `visit`, which opens the site for a new user and
 * resolves to the tab, and the tab itself. `visit(handler)` answers the requests in place of the built site.
 */
export function inEveryBrowser(define, { locale = 'en-US' } = {}) {
  describe.each(BROWSERS)('in %s', (name) => {
    const tab = new Tab();
    const hosts = [];
    beforeAll(async () => {
      tab.driver = await launch(name, locale);
    }, 120_000);
    afterEach(async () => {
      if (hosts.length > 0) await tab.driver.goto('about:blank');
      for (const host of hosts.splice(0)) host.close();
    });
    afterAll(() => tab.driver?.close());

    // A browser stores everything by origin, so a new port makes a new user.
    const visit = async (handler = siteIn()) => {
      tab.host = await listen(handler);
      hosts.push(tab.host);
      await tab.reload();
      return tab;
    };
    define(visit, tab);
  });
}

/** One tab, worked as a user would. Every wait is for something to appear. */
class Tab {
  evaluate(fn, argument) {
    return this.driver.evaluate(fn, argument);
  }

  /** Waits until a function gives something truthy in the page, and resolves to that. */
  async until(fn, argument) {
    for (const deadline = Date.now() + WAIT_MS; Date.now() < deadline; await setTimeout(50)) {
      const result = await this.evaluate(fn, argument);
      if (result) return result;
    }
    const text = await this.evaluate(() => document.body.textContent);
    throw new Error(`Waited in vain for ${fn} with ${JSON.stringify(argument)}. The page says:\n${text}`);
  }

  async reload() {
    await this.driver.goto(this.host.url);
    await this.until(isScreenOn);
  }

  see(text) {
    return this.until((text) => document.body.textContent.includes(text), text);
  }

  /** Waits until the screen has this many pixels of a colour or, with no count, any. */
  untilPixels(color, count = null) {
    return this.until(hasPixels, [color, count]);
  }

  untilOffline() {
    return this.until(() => navigator.serviceWorker.controller !== null);
  }

  /** Clicks the button or tab of this name, once nothing covers it. */
  async click(name) {
    const [x, y] = await this.until((name) => {
      for (const button of document.querySelectorAll('button')) {
        const labels = [button.ariaLabel, ...[...button.childNodes].map(({ textContent }) => textContent.trim())];
        if (!labels.includes(name)) continue;
        button.scrollIntoView({ block: 'nearest' });
        const { x, y, width, height } = button.getBoundingClientRect();
        const centre = [x + width / 2, y + height / 2].map(Math.round);
        if (button.contains(document.elementFromPoint(...centre))) return centre;
      }
    }, name);
    await this.driver.click(x, y);
  }

  /** Clicks a game in the game picker, and waits until the screen has a colour of that game's. */
  async launch(name, color) {
    await this.click(name);
    await this.untilPixels(color);
  }

  /** Has the page add up how long it plays something audible. It waits for the sound device, which may start slowly. */
  async listen() {
    await this.evaluate(() => {
      window.secondsHeard = 0;
      window.AudioContext = class extends AudioContext {
        constructor(options) {
          super(options);
          window.audioContext = this;
        }
      };
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (when) {
        if (this.buffer.getChannelData(0).some((sample) => sample > 0.02)) window.secondsHeard += this.buffer.duration;
        start.call(this, when);
      };
    });
    await this.driver.click(1, 1);
    await this.until(() => window.audioContext?.currentTime > 0);
  }

  untilHeard(seconds) {
    return this.until((seconds) => window.secondsHeard > seconds, seconds);
  }

  press(key) {
    return this.driver.press(key);
  }

  /** Drops a JAR on the page. */
  async install({ name, bytes }) {
    await this.evaluate(
      ([name, bytes]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        dispatchEvent(new DragEvent('drop', { dataTransfer }));
      },
      [name, [...bytes]],
    );
    await this.see('Installed ');
  }

  /** Opens the inspector's log. Resolves to what the game has printed, once it has printed the given line. */
  async outputUpTo(line) {
    await this.click('Inspector');
    await this.click('Log');
    return this.until((line) => {
      const lines = [...document.querySelectorAll('.log .out')].map(({ textContent }) => textContent);
      return lines.includes(line) && lines;
    }, line);
  }
}
