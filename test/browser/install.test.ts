import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { serve } from '../../tools/cli/serve.ts';
import { jarOf } from '../support/suite-files.ts';
import { SITE_DIR, useSite } from './support/browser.ts';
import { COLORS, descriptor, GAME, gameWith } from './support/game.ts';

const visit = useSite();

const jad = descriptor({ more: 'MIDlet-1: From the JAD, /icon.png, Main\n' });

test.each([
  ['a JAD with its JAR', [jad, GAME]],
  ['a zip of both', [{ name: 'berry.zip', bytes: zipSync({ [jad.name]: jad.bytes, [GAME.name]: GAME.bytes }) }]],
])('the file picker installs %s', async (_, files) => {
  const phone = await visit();
  await phone.pick(() => phone.button('Add games').click(), ...files);
  await phone.untilPixels(COLORS.berry);
  await phone.launch();
  expect((await phone.timeline())[0]).toEqual(['Launched From the JAD']);
});

test("another suite's JAD is refused, with the offer to install the JAR alone", async () => {
  const phone = await visit();
  await phone.drop(descriptor({ name: 'Chess', vendor: 'Others', more: 'MIDlet-1: Chess, , Chess\n' }), GAME);
  await phone.see('Status 905');
  await phone.button('Install the JAR alone').click();
  await phone.see('Installed Berry Picker');
});

test('a clash asks first, and an update keeps the saves', async () => {
  const phone = await visit();
  await phone.play();
  await phone.key('fire').click();
  await phone.untilBest(1);
  await phone.key('red').click();
  const newer = gameWith('MIDlet-Version: 1.0', 'MIDlet-Version: 1.1');

  await phone.drop(GAME);
  await phone.see('Berry Picker is already installed');
  await phone.drop(newer);
  await phone.see('berry.jar is version 1.1, which is newer than the installed 1.0');
  await phone.page.keyboard.press('Escape');
  await phone.see('Berry Picker was left as it is');

  await phone.drop(newer);
  await phone.button('Update').click();
  await phone.see('Updated Berry Picker to 1.1');
  await phone.launch();
  await phone.untilBest(1);
});

test("a suite's name stays text", async () => {
  const phone = await visit();
  await phone.drop(gameWith('Berry Picker', '<img src=x>'));
  await phone.see('Installed <img src=x>');
  await phone.launch();
  expect(await phone.page.title()).toBe('<img src=x> · Jamjar');
  expect(await phone.page.locator('img[src=x]').count()).toBe(0);
});

test('files from the command line are offered', async () => {
  const server = await serve({ siteDir: SITE_DIR, port: 0, files: [GAME] });
  try {
    const phone = await visit({ url: server.url });
    await phone.see('berry.jar');
    await phone.untilPixels(COLORS.berry, 0);
    await phone.button('Install').click();
    await phone.untilPixels(COLORS.berry);
  } finally {
    await server.close();
  }
});

describe('a collection', () => {
  const named = (name) => jarOf({ 'MIDlet-Name': name }).bytes;
  const scratch = mkdtempSync(join(tmpdir(), 'jamjar-collection-'));
  const folder = join(scratch, 'games');
  const files = {
    'berry.jad': jad.bytes,
    'berry.jar': GAME.bytes,
    'nokia/berry_jar': gameWith('MIDlet-Version: 1.0', 'MIDlet-Version: 1.1').bytes,
    'nokia/all.zip': zipSync({ 'in.zip': zipSync({ 'a.jar': named('A'), 'b.jar': named('B') }) }),
    'more.rar': 'Rar!\x1a\x07',
    // Chromium lists a folder a hundred files at a time.
    ...Object.fromEntries(Array.from({ length: 120 }, (_, index) => [`pictures/${index}.png`, ''])),
  };
  beforeAll(() => {
    for (const [name, data] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), data);
    }
  });
  afterAll(() => rmSync(scratch, { recursive: true }));

  test('is installed from a folder without questions, and what is skipped is counted', async () => {
    const phone = await visit();
    await phone.dropFolder(folder);
    await phone.see('1 could not be installed, 4 installed');
    await phone.see('games/more.rar is a RAR archive');
    await phone.see('Skipped 120 other files');

    await phone.button('Library').click();
    await phone.pickFolder(() => phone.button('Add a folder').click(), folder);
    await phone.see('1 could not be installed, 4 already installed');
  });

  test('can be stopped', async () => {
    const phone = await visit();
    const games = Array.from({ length: 500 }, (_, index) => [`${index}.jar`, named(`Game ${index}`)]);
    const zip = { name: 'all.zip', bytes: zipSync(Object.fromEntries(games)) };
    await phone.pick(() => phone.button('Add games').click(), zip);
    await phone.see(/^\d+\/500$/);
    await phone.button('Stop').click();
    await phone.see('The install was stopped');
    expect(await phone.page.getByText('500 installed').count()).toBe(0);
  });
});
