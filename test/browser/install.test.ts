import { zipSync } from 'fflate';
import { serve } from '../../tools/cli/serve.ts';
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
