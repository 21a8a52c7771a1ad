import { jarOf } from '../cli/workspace.ts';
import { randomFrom } from '../fuzz/mutate.ts';
import { suiteThatRuns } from '../script/suites.ts';
import { useSite } from './support/browser.ts';
import { COLORS, GAME, gameWith } from './support/game.ts';
import { PhonePage } from './support/phone-page.ts';

const visit = useSite();
/** For each of the two kinds of suite. */
const KILLS = Number(process.env.KILLS ?? 2);
const PHONE_SIZE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

/** Ends the tab's process with no warning to the page, as a phone does, and opens the site again. */
async function killAndReopen({ page }) {
  const [context, url] = [page.context(), page.url()];
  const devTools = await context.newCDPSession(page);
  const crashed = page.waitForEvent('crash');
  devTools.send('Page.crash').catch(() => {});
  await crashed;
  await page.close();
  const phone = await PhonePage.open(context, url);
  await phone.untilOn();
  return phone;
}

/** The seconds of play at the log's first or last line of output, once there is one. */
async function secondsAt({ page }, index) {
  const time = await page.waitForFunction(
    (index) => [...document.querySelectorAll('.log .out')].at(index)?.previousSibling.textContent,
    index,
  );
  return Number.parseFloat(await time.jsonValue());
}

const TICKER = `for (let tick = 0; ; tick++) { console.log(tick); await Thread.sleep(50); }`;

test.each([
  ['Java', async () => ({ name: 'a.jar', bytes: jarOf('ledger', { 'MIDlet-Name': 'A test', Writes: 10_000_000 }) })],
  ['TypeScript', async () => (await suiteThatRuns(TICKER, {}, 'A test'))[1]],
])(
  'a %s game whose tab is killed at random moments continues within five seconds of play',
  async (kind, jar) => {
    const random = randomFrom(kind.length);
    const lost = [];
    let phone = await visit();
    await phone.drop(await jar());
    await phone.button('A test').click();
    await phone.inspect('Log');
    await phone.untilStored();
    for (let kill = 0; kill < KILLS; kill++) {
      await phone.page.waitForTimeout(random.below(6000));
      const killedAt = await secondsAt(phone, -1);
      phone = await killAndReopen(phone);
      await phone.inspect('Log');
      await phone.button('Library').click();
      // The log keeps only its last lines, so the first is taken as it appears.
      const [resumedAt] = await Promise.all([secondsAt(phone, 0), phone.button('Continue: A test').click()]);
      lost.push(Number((killedAt - resumedAt).toFixed(1)));
      expect(resumedAt).toBeGreaterThan(0.5);
    }
    if (process.env.KILLS) process.stdout.write(`Seconds of play lost, ${kind}: ${lost.join(' ')}\n`);
    expect(Math.max(...lost)).toBeLessThan(5);
  },
  60_000 + KILLS * 30_000,
);

test('hiding the page stores the game at once, and a link to it continues it', async () => {
  let phone = await (await visit()).playToOne();
  await phone.untilStored();
  await phone.key('6').click();
  await phone.outputUpTo('released 54');
  // The dialog stops the phone, so that only hiding can store the last move.
  await phone.button('Library').click();
  const before = await phone.storedState();
  await phone.page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
    history.replaceState(null, '', '#play=Berry+Picker');
  });
  await phone.untilStored(before);
  phone = await killAndReopen(phone);
  await phone.untilPixels(COLORS.grass);
  await phone.untilState('Active');
  await phone.key('fire').click();
  await phone.untilBest(2);
});

test('on a phone, the offer is clear of the keypad, and starting afresh lets the game save first', async () => {
  let phone = await visit(PHONE_SIZE);
  await phone.drop({ name: 'a.jar', bytes: jarOf('saves-at-end', { 'MIDlet-Name': 'A test' }) });
  await phone.see('Installed A test');
  await phone.key('fire').tap();
  await phone.untilStored();
  phone = await killAndReopen(phone);
  await phone.page.locator('.resume-overlay canvas').waitFor();
  const [offer, key] = await Promise.all([
    phone.page.locator('.resume-overlay').boundingBox(),
    phone.key('soft1').boundingBox(),
  ]);
  expect(offer.y + offer.height).toBeLessThan(key.y);
  await phone.button('Start afresh: A test').tap();
  await phone.outputUpTo('loaded 1');
});

test('the offer says when a game would continue in the version that it had before an update', async () => {
  const phone = await visit(PHONE_SIZE);
  await phone.play();
  await phone.untilStored();
  await phone.reload();
  await phone.drop(gameWith('MIDlet-Version: 1.0', 'MIDlet-Version: 2.0'));
  await phone.page.getByRole('button', { name: 'Update', exact: true }).tap();
  await phone.see('This is version 1.0');
  await phone.button('Continue: Berry Picker').tap();
  await phone.untilPixels(COLORS.grass);
});

test('a slot outlasts the page, and its file is loaded on another page and deleted there', async () => {
  const first = await (await visit()).playToOne();
  await first.page.keyboard.press('l');
  await first.see('Slot 1 is empty');
  await first.key('6').click();
  await first.outputUpTo('released 54');
  await first.page.keyboard.press('k');
  await first.see('Saved in slot 1');
  await first.reload();
  await first.openDetails();
  await first.see(/They take \d+ KB/);
  const file = await first.download(() => first.button('Export: Slot 1').click());

  const second = await visit();
  await second.drop(file);
  await second.see('Install the JAR that it was made with first: Berry Picker');
  await second.drop(gameWith('MIDlet-Version: 1.0', 'MIDlet-Version: 0.9'));
  await second.see('Installed Berry Picker');
  // The state waits for the JAR that comes with it.
  await second.drop(file, GAME);
  await second.page.getByRole('button', { name: 'Update', exact: true }).click();
  await second.untilBest(1);
  await second.key('fire').click();
  await second.untilBest(2);
  await second.openDetails();
  await second.button('Delete: Slot 1').click();
  await second.page.getByRole('button', { name: 'Delete', exact: true }).click();
  await second.see('It has none');
});

test('on a phone, a quick load releases the keys that were down, and its notice covers no key and leaves', async () => {
  const phone = await (await visit({ ...PHONE_SIZE, viewport: { width: 667, height: 375 } })).playToOne();
  const { keyboard } = phone.page;
  await keyboard.down('6');
  await phone.outputUpTo('pressed 54');
  await phone.button('Inspector').tap();
  await keyboard.press('k');
  await phone.see('Saved in slot 1');
  await keyboard.up('6');
  await keyboard.press('Enter');
  await phone.untilBest(2);
  await keyboard.press('l');
  const notice = phone.page.locator('.notice', { hasText: 'Saves were rolled back' });
  await notice.waitFor();
  const covered = await notice.evaluate((notice) => {
    const a = notice.getBoundingClientRect();
    const overlaps = (b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return [...document.querySelectorAll('[data-control]')].filter((key) => overlaps(key.getBoundingClientRect()))
      .length;
  });
  expect(covered).toBe(0);
  await notice.waitFor({ state: 'detached' });
  expect((await phone.outputUpTo('released 54')).filter((line) => line === 'released 54')).toHaveLength(2);
});
