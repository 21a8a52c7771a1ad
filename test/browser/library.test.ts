import { join } from 'node:path';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { DEFAULT_PROFILE, Handset } from '../../runtime/index.ts';
import { assets } from '../support/assets.ts';
import { classOf, jarOf } from '../support/suite-files.ts';
import { listen, useSite } from './support/browser.ts';
import { COLORS, descriptor, GAME, gameWith } from './support/game.ts';

const visit = useSite();

test("a suite's settings change its handset, and a link launches it", async () => {
  const phone = await visit();
  const { page } = phone;
  await phone.drop({ ...GAME, name: 'berry_176x208.jar' });
  await phone.see(/It runs on nokia-7610.*176x208/);
  await phone.openDetails();
  await page.getByLabel('Locale').fill('not a locale');
  await phone.button('Apply').click();
  await phone.see('Locale: Give a language');
  await page.getByLabel('Locale').fill('');
  await page.getByLabel('Heap size').fill('2MB');
  await page.getByLabel('Runs on').selectOption('nokia-6230i');
  await phone.button('Apply').click();
  await phone.see('Next launch: Nokia 6230i');
  expect(await page.getByLabel('Heap size').inputValue()).toBe('2048 KB');

  const link = await page.getByRole('link', { name: 'Direct link' }).getAttribute('href');
  await page.goto('about:blank');
  await page.goto(link);
  await page.locator('.handset[data-device="nokia-6230i"]').waitFor();
  await phone.outputUpTo('best 0 on 208');
  await phone.key('red').click();
  await page.locator('.handset[data-device="generic-240x320"]').waitFor();
});

test('saves go out in a file that Node reads, and come in only once the user agrees', async () => {
  const phone = await (await visit()).playToOne();
  await phone.openDetails();
  const file = await phone.download(() => phone.button('Export saves').click());
  const handset = await Handset.open({ assets });
  const { suite } = await handset.install([GAME]);
  await handset.saves.import(suite.id, file.bytes);
  expect(await handset.saves.export(suite.id)).toEqual({ file: file.bytes, leftOut: [], holdsLocation: false });

  await phone.page.keyboard.press('Escape');
  await phone.scoreAgain();
  await phone.untilBest(2);
  await phone.openDetails();
  await phone.pick(() => phone.button('Import saves').click(), file);
  await phone.button('Replace').click();
  await phone.see('Kept on');
  await phone.button(/^Play$/).click();
  await phone.untilBest(1);
});

test("a game takes another's saves after a question, and another emulator's folder", async () => {
  const phone = await (await visit()).playToOne();
  await phone.drop(gameWith('Berry Picker', 'Berry Sequel'));
  await phone.see('Installed Berry Sequel');
  await phone.openDetails();
  const file = await phone.download(() => phone.button('Export saves').click());
  await phone.button('All games').click();
  await phone.button('Details of Berry Sequel').click();
  const emulators = join(__dirname, '../samples/emulators');
  await phone.pickFolder(() => phone.button('Import a folder').click(), emulators);
  await phone.see('It holds no saves of Berry Sequel, only others');
  await phone.pickFolder(() => phone.button('Import a folder').click(), join(emulators, 'kemulator'));
  await phone.see('Give Berry Sequel the saves of Jamjar_two-stores?');
  await phone.button(/^Import$/).click();
  await phone.see('Imported the saves of Berry Sequel');

  await phone.pick(() => phone.button('Import saves').click(), file);
  await phone.see('Give Berry Sequel the saves of Berry Picker?');
  await phone.button(/^Import$/).click();
  await phone.see('Kept on');
  await phone.button(/^Play$/).click();
  await phone.page.waitForFunction(() => document.title.startsWith('Berry Sequel'));
  await phone.untilBest(1);
});

test('a whole handset moves to another browser', async () => {
  const first = await (await visit()).playToOne();
  await first.button('Library').click();
  const file = await first.download(() => first.button('Export everything').click());

  const second = await visit();
  await second.button('Library').click();
  await second.pick(() => second.button('Import a handset').click(), file);
  await second.see('New to this phone: 1');
  await second.button(/^Import$/).click();
  await second.button('Play Berry Picker').click();
  await second.untilBest(1);
});

test("the page's settings move with it", async () => {
  const first = await visit();
  await first.button('Handset').click();
  const profile = {
    name: 'mine.json',
    bytes: strToU8(JSON.stringify({ ...DEFAULT_PROFILE, id: 'mine', name: 'My phone' })),
  };
  await first.pick(() => first.button('Load your own profile').click(), profile);
  await first.button('Handset: My phone').waitFor();
  await first.play();
  await first.button('Rotate').click();
  await first.button('Library').click();
  const file = await first.download(() => first.button('Export everything').click());

  const second = await visit();
  await second.button('Library').click();
  await second.pick(() => second.button('Import a handset').click(), file);
  await second.button(/^Import$/).click();
  await second.see('Imported');
  await second.reload();
  await second.button('Handset: My phone').waitFor();
  await second.button('Library').click();
  await second.button('Play Berry Picker').click();
  await second.page.locator('.screen[width="320"]').waitFor();
});

test('a removed game keeps its saves, until they are deleted too', async () => {
  const phone = await (await visit()).playToOne();
  const answer = (name) =>
    phone.page
      .getByRole('dialog', { name: /^Remove/ })
      .getByRole('button', { name })
      .click();
  await phone.openDetails();
  await phone.button('Remove').click();
  await answer('Remove');
  await phone.see('When the game was removed');
  expect((await phone.download(() => phone.button(/^Export$/).click())).name).toMatch(/^Berry Picker .*saves$/);

  await phone.page.keyboard.press('Escape');
  await phone.drop(GAME);
  await phone.button('Return to its saves').click();
  await phone.see('Returned to the kept saves');
  await phone.launch();
  await phone.untilBest(1);

  await phone.openDetails();
  await phone.button('Remove').click();
  await answer('Delete its saves too');
  await answer('Delete for good');
  await phone.see('The whole handset');
  expect(await phone.page.getByText('Saves of removed games').count()).toBe(0);
});

test('Keep both is highlighted for a different suite of the same name', async () => {
  const phone = await visit();
  await phone.drop(jarOf());
  await phone.see('Installed Marbles');
  await phone.drop(jarOf({ 'MIDlet-1': 'Other,,Other' }, { 'Other.class': classOf('Other') }));
  await phone.see('starts different MIDlets');
  expect(await phone.page.locator('dialog .primary').textContent()).toBe('Keep both');
});

test.each([
  ['GBK', '\xc4\xe3\xba\xc3', '你好'],
  ['Big5', '\xa7\x41\xa6\x6e', '你好'],
  ['Shift_JIS', '\x93\xfa\x96\x7b', '日本'],
  ['EUC-KR', '\xc7\xd1\xb1\xdb', '한글'],
])('a name in %s can be read again', async (charset, bytes, name) => {
  const entries = unzipSync(GAME.bytes);
  const manifest = strFromU8(entries['META-INF/MANIFEST.MF']).replaceAll('Berry Picker', bytes);
  const phone = await visit();
  await phone.drop({
    name: 'game.jar',
    bytes: zipSync({ ...entries, 'META-INF/MANIFEST.MF': strToU8(manifest, true) }),
  });
  await phone.button('Choose the character set').click();
  await phone.button(charset).click();
  await phone.see(`Updated ${name}`);
});

describe('installing from an address', () => {
  const requests = [];
  let finishJar;
  let server;
  let other;

  beforeAll(async () => {
    other = await listen((request, response) => {
      requests.push(`other ${request.url}`);
      response.end();
    });
    server = await listen(({ url }, response) => {
      requests.push(url);
      response.setHeader('Access-Control-Allow-Origin', '*');
      const jad = strFromU8(descriptor().bytes);
      if (url === '/games/berry.jad') response.end(jad);
      else if (url === '/far.jad') response.end(jad.replace('berry.jar', `${other.url}berry.jar`));
      else if (url === '/moved.jar') response.writeHead(302, { Location: other.url }).end();
      else {
        response.writeHead(200, { 'Content-Length': GAME.bytes.length }).write(GAME.bytes.subarray(0, 2048));
        finishJar = () => response.end(GAME.bytes.subarray(2048));
      }
    });
  });
  afterAll(() => [server, other].map((each) => each.close()));

  test('shows progress, follows a JAD, and reaches no other server unasked', async () => {
    const phone = await visit({ mayReach: server.url, serviceWorkers: 'allow' });
    await phone.page.waitForFunction(() => navigator.serviceWorker.controller);
    const install = async (path) => {
      await phone.page.getByLabel('The address of').fill(server.url + path);
      await phone.button('Install from address').click();
    };
    await phone.button('Library').click();
    await install('moved.jar');
    await phone.see('redirects to another site');
    await install('far.jad');
    await phone.see('The descriptor names a JAR on another site');
    await phone.button('Cancel').click();

    await install('games/berry.jad');
    await phone.page.locator('progress[value]:not([value="1"])[aria-label="Downloading berry.jar"]').waitFor();
    finishJar();
    await phone.button('Play Berry Picker').click();
    await phone.untilPixels(COLORS.grass);
    expect(requests).toEqual(['/moved.jar', '/far.jad', '/games/berry.jad', '/games/berry.jar']);
  });
});
