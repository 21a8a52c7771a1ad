import { unzipSync, zipSync } from 'fflate';
import { jarOf } from '../cli/workspace.ts';
import { suiteThatRuns } from '../script/suites.ts';
import { violations } from './support/audit.ts';
import { useSite } from './support/browser.ts';

const visit = useSite();

const LOADED = 0x00c040;

/** Installs a suite, and launches it by a link. */
async function play(phone, bytes, name) {
  await phone.drop({ name: 'game.jar', bytes });
  await phone.page.getByText(name).first().waitFor();
  await phone.page.evaluate((name) => (location.hash = `play=${name}`), name);
}

const stall = (Does) => jarOf('stall', { 'MIDlet-Name': Does, 'MIDlet-1': `${Does},,Main`, Does });

async function expectClearOfHandset({ page }) {
  const overlaps = () =>
    page.evaluate(() => {
      const notice = document.querySelector('.failures').getBoundingClientRect();
      return [...document.querySelectorAll('.screen, .stage [data-control]')].some((part) => {
        const { left, right, top, bottom } = part.getBoundingClientRect();
        return left < notice.right && right > notice.left && top < notice.bottom && bottom > notice.top;
      });
    });
  for (const [width, height] of [
    [375, 667],
    [667, 375],
    [1280, 900],
  ]) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    expect([width, await overlaps()]).toEqual([width, false]);
  }
}

test('a game that stalls is explained beside the phone, with a way on', async () => {
  const phone = await visit();
  const { page } = phone;
  const notice = page.locator('.failures .notice');

  await phone.drop({ name: 'game.jar', bytes: stall('hoard') });
  await phone.see('Installed hoard');
  await phone.openDetails('hoard');
  await page.getByLabel('Heap size').fill('200');
  await page.getByLabel('Heap size').press('Enter');
  await page.getByRole('dialog').locator('.notice.good').filter({ hasNotText: 'Installed' }).waitFor();
  await page.keyboard.press('Escape');
  await page.evaluate(() => (location.hash = 'play=hoard'));
  const shortage = /ran out of the 200 KB of memory .* asked for 29.3 KB more/;
  await notice.filter({ hasText: 'hoard has stopped drawing' }).getByText(shortage).waitFor();
  await expectClearOfHandset(phone);
  expect(await violations(page, '.failures')).toEqual([]);
  await phone.inspect('Memory');
  await page.getByRole('tabpanel').getByText(shortage).waitFor();
  await notice.getByRole('button', { name: 'Restart with the limits lifted' }).click();
  await phone.untilPixels(LOADED);
  await notice.waitFor({ state: 'detached' });

  await play(phone, stall('parse'), 'parse');
  await notice.getByText('It asked for Level-Count, which it does not have').waitFor();
  await notice.getByRole('button', { name: 'Open its settings' }).click();
  await page.getByLabel('Attributes').waitFor();
});

test('a missing API is named, in Chinese too', async () => {
  const phone = await visit({ locale: 'zh-CN' });
  const bytes = renamedClass(stall('light'), 'DeviceControl', 'DeviceKontrol');
  await play(phone, bytes, 'light');
  await phone.see(/它需要 com\.nokia\.mid\.ui\.DeviceKontrol/);
  await phone.page.locator('.failures').getByRole('button', { name: '知道了' }).click();
  await phone.page.locator('.failures .notice').waitFor({ state: 'detached' });
});

test('the timeline marks jumps, and shows the request that a notifyDestroyed answers', async () => {
  const phone = await visit();
  const { page } = phone;
  const press = (name) => page.locator('.inspector').getByRole('button', { name }).click();
  await play(phone, stall('idle'), 'idle');
  await phone.untilPixels(LOADED);
  await phone.button('Save in slot 1').click();
  await phone.button('Load slot 1').locator('canvas').waitFor();
  await phone.untilState('Active');

  await press('Incoming call');
  await phone.untilState('Paused');
  await page.keyboard.down('r');
  await phone.untilPixels(LOADED);
  await page.keyboard.up('r');
  await phone.untilState('Active');
  await press(/^Pause/);
  await phone.untilState('Paused');
  await page.keyboard.press('l');
  await phone.untilState('Active');
  await press('Ask to quit');
  await phone.see('You asked, and the MIDlet called notifyDestroyed');
  expect((await phone.timeline()).slice(3)).toEqual([
    ['Active → Paused', 'pauseApp'],
    ['Rewound idle'],
    ['Active → Paused', 'pauseApp'],
    ['Loaded a save state of idle'],
    ['Active → Destroyed', 'destroyApp(false)'],
  ]);
});

test('after a TypeScript suite runs out of heap, the panels show its end, and output has not hidden an error', async () => {
  const phone = await visit();
  const panel = phone.page.getByRole('tabpanel');
  const code = `new Thread(() => { throw new Error('early'); }).start();
    await Thread.sleep(100);
    for (let line = 0; line < 300; line++) console.log(line);
    class Crate { bytes = new Int8Array(1e6); }
    for (const all = []; ; await Thread.sleep(20)) all.push(new Crate());`;
  await phone.inspect('Memory');
  await play(phone, (await suiteThatRuns(code, {}, 'Hoarder'))[1].bytes, 'Hoarder');
  await panel.getByText('Hoarder crashed. This is how it was at the end.').waitFor();
  await panel.getByRole('row', { name: /^Crate / }).waitFor();
  expect((await panel.locator('.figures dd').allTextContents()).slice(0, 3)).toEqual(['16 MB', '16 MB', '16 MB']);
  await phone.inspect('Profile');
  await panel.getByText('Hoarder crashed').waitFor();
  await phone.outputUpTo('299');
  await panel.getByText('Error: early').waitFor();
});

/** The JAR with a name in its main class replaced by another of the same length. */
function renamedClass(jar, from, to) {
  const entries = unzipSync(jar);
  const renamed = Buffer.from(entries['Main.class']).toString('latin1').replace(from, to);
  return zipSync({ ...entries, 'Main.class': Buffer.from(renamed, 'latin1') });
}
