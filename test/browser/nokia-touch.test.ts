import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { useSite } from './support/browser.ts';

const visit = useSite();

const PHONE = { viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true };

async function start(name, options) {
  const phone = await visit(options);
  await phone.untilOn();
  await phone.drop({ name: 'a.jar', bytes: readFileSync(join(__dirname, '../fixtures/suites', name, 'suite.jar')) });
  await phone.see('Installed');
  await phone.screen.press('Enter');
  return phone;
}

const untilWidth = ({ page }, width) => page.locator(`.screen[width="${width}"]`).waitFor();

test('two fingers on the screen make a pinch', async () => {
  const phone = await start('nokia-fingers', { hasTouch: true });
  await phone.outputUpTo('feedback true');
  const devTools = await phone.page.context().newCDPSession(phone.page);
  const touch = (type, ...touchPoints) => devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
  const box = await phone.screen.boundingBox();
  const at = (id, x, y) => ({
    id,
    x: box.x + ((x + 0.5) * box.width) / 240,
    y: box.y + ((y + 0.5) * box.height) / 320,
  });
  await touch('touchStart', at(7, 10, 20));
  await touch('touchStart', at(7, 10, 20), at(8, 40, 60));
  await touch('touchMove', at(7, 10, 20), at(8, 70, 100));
  await touch('touchEnd');
  // The browser rounds positions to its own pixels.
  const lines = await phone.outputUpTo(/^1 is 2 at/);
  expect(lines).toContainEqual(expect.stringMatching(/^pinch from (49|5[01]) to (99|10[01]) /));
});

test('Rotate turns the phone for a suite that listens, and touches then land where they are seen', async () => {
  const phone = await start('nokia-turning');
  await phone.outputUpTo('240x320 as 1, buffer 240');
  await phone.button('Inspector').click();
  await phone.button('Rotate').click();
  await untilWidth(phone, 320);
  await phone.screen.click();
  expect(await phone.outputUpTo(/^touched 1(59|60),1(19|20)$/)).toContain('320x240 as 2, buffer 320');
});

test('the screen follows a real phone as it turns', async () => {
  const phone = await start('nokia-turning', PHONE);
  await phone.page.locator('.thumb-pad').waitFor();
  await phone.page.setViewportSize({ width: 700, height: 375 });
  await untilWidth(phone, 320);
  await phone.page.setViewportSize(PHONE.viewport);
  await untilWidth(phone, 240);
});
