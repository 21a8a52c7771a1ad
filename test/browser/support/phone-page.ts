import { readFileSync } from 'node:fs';
import { COLORS, GAME } from './game.ts';
import { hasPixels, isScreenOn } from './screen.ts';
import { storedState } from './stored-state.ts';

/** One tab, worked as a user would. Every wait is for something to appear. */
export class PhonePage {
  static async open(context, url) {
    const page = await context.newPage();
    // Playwright starts to intercept file pickers a moment after it is first asked to, which a key press can beat.
    page.on('filechooser', () => {});
    await page.goto(url);
    return new PhonePage(page);
  }

  constructor(page) {
    this.page = page;
    this.screen = page.locator('.screen');
  }

  button(name) {
    return this.page.getByRole('button', { name });
  }

  key(control) {
    return this.page.locator(`[data-control="${control}"]`);
  }

  see(text) {
    return this.page.getByText(text).first().waitFor();
  }

  async reload() {
    await this.page.reload();
    await this.untilOn();
  }

  /** Waits until the screen is no longer black. */
  untilOn() {
    return this.page.waitForFunction(isScreenOn);
  }

  async drop(...files) {
    const dataTransfer = await this.page.evaluateHandle(
      (files) => {
        const data = new DataTransfer();
        for (const { name, bytes } of files) data.items.add(new File([new Uint8Array(bytes)], name));
        return data;
      },
      files.map(({ name, bytes }) => ({ name, bytes: [...bytes] })),
    );
    await this.screen.dispatchEvent('dragenter', { dataTransfer });
    await this.page.locator('.drop-target').waitFor();
    await this.screen.dispatchEvent('drop', { dataTransfer });
  }

  /** A page cannot make a folder to drop, so this asks Chromium to drag one from the disk. */
  async dropFolder(path) {
    const session = await this.page.context().newCDPSession(this.page);
    const drag = { x: 200, y: 200, data: { items: [], files: [path], dragOperationsMask: 1 } };
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await session.send('Input.dispatchDragEvent', { type, ...drag });
  }

  async pickFolder(action, path) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), action()]);
    await chooser.setFiles(path);
  }

  /** Answers the file picker that the action opens. */
  async pick(action, ...files) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), action()]);
    await chooser.setFiles(files.map(({ name, bytes }) => ({ name, mimeType: '', buffer: Buffer.from(bytes) })));
  }

  /** The file that the action downloads. */
  async download(action) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), action()]);
    return { name: file.suggestedFilename(), bytes: new Uint8Array(readFileSync(await file.path())) };
  }

  async openDetails(name = 'Berry Picker') {
    await this.button('Library').click();
    await this.button(`Details of ${name}`).click();
  }

  /** Picks the first berry, which raises the high score to 1. */
  async playToOne() {
    await this.play();
    await this.key('fire').click();
    await this.untilBest(1);
    return this;
  }

  async scoreAgain() {
    await this.key('6').click();
    await this.key('fire').click();
  }

  /** Installs the game and starts it. */
  async play() {
    await this.drop(GAME);
    await this.untilPixels(COLORS.berry);
    await this.launch();
  }

  async launch() {
    await this.key('fire').click();
    await this.untilPixels(COLORS.grass);
  }

  /** Waits until the screen has this many pixels of a colour or, with no count, any. */
  untilPixels(color, count) {
    return this.page.waitForFunction(hasPixels, [color, count]);
  }

  untilBest(points) {
    return this.untilPixels(COLORS.gold, points * 100);
  }

  storedState() {
    return this.page.evaluate(storedState);
  }

  /** Waits until the running game has been stored, in another state than the given one. */
  async untilStored(before) {
    while (!(await this.page.evaluate(storedState, before))) await this.page.waitForTimeout(100);
  }

  /** Shows one of the inspector's panels. */
  async inspect(name) {
    if ((await this.button('Inspector').getAttribute('aria-pressed')) !== 'true')
      await this.button('Inspector').click();
    const tab = this.page.getByRole('tab', { name });
    if ((await tab.getAttribute('aria-selected')) !== 'true') await tab.click();
  }

  async untilState(state) {
    await this.inspect('Lifecycle');
    return this.page.getByRole('img', { name: `State: ${state}` }).waitFor();
  }

  /** The lifecycle panel's rows, without their times. */
  async timeline() {
    await this.inspect('Lifecycle');
    return this.page
      .locator('.timeline > li')
      .evaluateAll((rows) =>
        rows.map((row) => [...row.querySelectorAll('.change, .cause, .failure')].map((cell) => cell.textContent)),
      );
  }

  /** What the game has printed, once it has printed the given line. */
  async outputUpTo(line) {
    await this.inspect('Log');
    const lines = this.page.locator('.log .out');
    await lines.getByText(line, { exact: true }).first().waitFor();
    return lines.allTextContents();
  }
}
