import { readRecording } from '../../runtime/recording/recording-file.ts';
import { violations } from './support/audit.ts';
import { useSite } from './support/browser.ts';
import { GAME } from './support/game.ts';

const visit = useSite();

const found = [];
afterEach(() => expect(found.splice(0)).toEqual([]));

async function audit({ page }) {
  found.push(...(await violations(page)));
}

test('the page and its dialogs are clean under axe', async () => {
  const phone = await visit();
  await audit(phone);
  await phone.play();
  await phone.button('Save in slot 1').click();
  await phone.button('2×').click();
  await audit(phone);
  for (const path of [['Library'], ['Library', 'Details of Berry'], ['Handset'], ['Settings'], ['Change']]) {
    for (const name of path) await phone.button(name).click();
    await audit(phone);
    await phone.button('Close').click();
  }
  await phone.untilStored();
  await phone.reload();
  await phone.button('Continue: Berry Picker').waitFor();
  await audit(phone);
}, 120_000);

test("a Chinese browser gets a Chinese page and handset, clean in the dark on a phone, until it's told otherwise", async () => {
  const viewport = { width: 375, height: 667 };
  const phone = await visit({ locale: 'zh-CN', colorScheme: 'dark', viewport, hasTouch: true, isMobile: true });
  const look = () =>
    phone.page.evaluate(() => [document.documentElement.lang, getComputedStyle(document.body).backgroundColor]);
  expect(await look()).toEqual(['zh-CN', 'rgb(27, 24, 32)']);
  await phone.drop(GAME);
  await phone.see('已安装 Berry Picker');
  await phone.launch();
  await phone.button('工具').tap();
  await audit(phone);
  const { bytes } = await phone.download(() => phone.button('保存本局录像').tap());
  expect(readRecording(bytes).locale).toBe('zh-CN');

  await phone.button('设置').tap();
  await phone.button('浅色').tap();
  await phone.button('English').tap();
  await phone.reload();
  expect(await look()).toEqual(['en', 'rgb(255, 253, 249)']);
});
