import { strToU8 } from 'fflate';
import { jarOf } from '../support/suite-files.ts';
import { useSite } from './support/browser.ts';
import { COLORS, descriptor, GAME } from './support/game.ts';
import { PhonePage } from './support/phone-page.ts';

const visit = useSite();

const JUNK = { name: 'notes.jar', bytes: strToU8('not an archive') };
const suite = (name, changes) => ({ ...jarOf({ 'MIDlet-Name': name, ...changes }), name: `${name}.jar` });
const SEVEN = [...'ABCDEF'].map((name) => suite(name)).concat(suite('G', { 'MIDlet-Vendor': '' }));

/** The lines of the only notice, once it has this title. It is then dismissed. */
async function readNotice(phone, title) {
  const notice = phone.page.locator('.notice:not(.busy)');
  await notice.getByText(title, { exact: true }).waitFor();
  const lines = await notice.locator('b, p').allTextContents();
  await notice.locator('> button').click();
  return lines;
}

test('files that come together get one summary, with true counts and the failures first', async () => {
  const phone = await visit();
  await phone.drop(...SEVEN, JUNK);
  expect((await readNotice(phone, '1 could not be installed, 7 installed')).slice(0, 7)).toEqual([
    'Could not install notes.jar',
    'notes.jar is not a JAR, a JAD or a zip archive',
    'Status 907, Invalid JAR',
    'Installed G',
    expect.stringContaining('It runs on'),
    'The suite has no MIDlet-Vendor, so "Unknown" is used instead',
    'Installed A',
  ]);
  await phone.drop(...SEVEN.slice(5));
  await readNotice(phone, '2 already installed');

  // A JAD and a JAR that have nothing to do with each other.
  await phone.drop(descriptor(), suite('Chess'));
  expect(await readNotice(phone, '1 could not be installed, 1 installed')).toEqual([
    'Could not install berry.jad',
    expect.stringContaining('It needs berry.jar'),
    'Status 907, Invalid JAR',
    'Installed Chess',
  ]);

  const cutOff = (name) => name.scrollWidth > name.clientWidth || name.scrollHeight > name.parentElement.clientHeight;
  expect(await phone.page.locator('.toolbar .device span').evaluate(cutOff)).toBe(false);
});

test('a second tab says why it has no library, and a file dropped while it starts is installed', async () => {
  const first = await visit();
  const phone = await PhonePage.open(first.page.context(), first.page.url());
  await phone.button('Library').click();
  const library = phone.page.getByRole('dialog');
  await library.getByText('The phone is in another tab').waitFor();
  expect(await library.getByRole('button', { name: 'Export everything' }).count()).toBe(0);

  // The Worker cannot start until its code arrives.
  let release;
  const dropped = new Promise((resolve) => {
    release = resolve;
  });
  await phone.page.route('**/*.js', (route) => dropped.then(() => route.continue()));
  await library.getByRole('button', { name: 'Use it here' }).click();
  await phone.page.keyboard.press('Escape');
  await phone.drop(GAME);
  await phone.page.locator('.notice.busy').waitFor();
  release();
  await phone.see('Installed Berry Picker');
});

test('a link leaves the address, and what is refused asks nothing and ends no game', async () => {
  const phone = await visit();
  const { page } = phone;
  await phone.drop(GAME, suite('Old', { 'MicroEdition-Profile': 'MIDP-1.0' }));
  await phone.see('2 installed');
  await page.goto(`${page.url()}#play=Berry+Picker`);
  await phone.untilPixels(COLORS.grass);
  expect(page.url()).not.toContain('#');

  await phone.openDetails();
  await page.getByLabel('Runs on').selectOption('nokia-7210');
  await phone.button('Apply').click();
  await phone.see('Berry Picker needs MIDP-2.0, and the Nokia 7210 has MIDP-1.0');
  await phone.see('Next launch: Generic');
  await page.setViewportSize({ width: 375, height: 400 });
  await phone.pick(() => phone.button('Import saves').click(), { ...JUNK, name: 'notes.saves' });
  await phone.see('Could not import notes.saves');
  expect(await phone.button('Replace').count()).toBe(0);
  // The notices lie below the dialog's body, and the newest is in sight.
  const [body, notices, newest] = await Promise.all(
    ['.body', '.notices', '.notices > :last-child'].map((part) => page.locator(`.library > ${part}`).boundingBox()),
  );
  expect(newest.y + newest.height).toBeLessThan(notices.y + notices.height + 1);
  expect(Math.round(body.y + body.height)).toBeLessThanOrEqual(Math.round(notices.y));

  await page.goto(`${page.url()}#play=Old&midlet=9`);
  await phone.see('Old has no MIDlet-9');
  await page.keyboard.press('Escape');
  await phone.key('fire').click();
  await phone.untilBest(1);
});

test('causes and notes are in Chinese on the Chinese page, which loads their wording only then', async () => {
  const phone = await visit({ locale: 'zh-CN', viewport: { width: 375, height: 667 } });
  const hasWording = () => performance.getEntriesByType('resource').some(({ name }) => name.includes('diagnostics-zh'));
  expect(await phone.page.evaluate(hasWording)).toBe(false);
  await phone.drop(SEVEN[6], JUNK);
  expect(await readNotice(phone, '1 个无法安装，已安装 1 个')).toEqual([
    '无法安装 notes.jar',
    'notes.jar 不是 JAR、JAD 或 zip 压缩包',
    '状态 907，JAR 无效',
    '已安装 G',
    // Why its handset was chosen.
    expect.stringMatching(/\p{Script=Han}/u),
    '这个游戏没有 MIDlet-Vendor，已改用“Unknown”',
  ]);
  expect(await phone.page.evaluate(hasWording)).toBe(true);

  await phone.page.goto(`${phone.page.url()}#play=G&midlet=9`);
  await phone.see('G 没有 MIDlet-9');
});
