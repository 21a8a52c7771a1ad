import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { useSite } from './support/browser.ts';

const visit = useSite();
const bytes = new Uint8Array(readFileSync(join(__dirname, '../fixtures/suites/fixed-screen/suite.jar')));

test('a first launch finds the handset, and "Looks wrong?" changes it by keyboard', async () => {
  const phone = await visit();
  const { page } = phone;
  await phone.drop({ name: 'game.jar', bytes });
  await phone.see('Its first launch will check');
  await phone.key('fire').click();
  await phone.see('a trial found that it draws in 128x128');
  await page.locator('.handset[data-device="nokia-7210"]').waitFor();

  await page.locator('.panels').getByRole('button', { name: 'Looks wrong?' }).click();
  await page.locator('.preview[aria-current="true"]:focus canvas').waitFor();
  expect(await page.locator('.preview').count()).toBe(8);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await page.locator('.handset[data-device="generic-240x320"]').waitFor();
  await phone.outputUpTo('launch 2');
});
