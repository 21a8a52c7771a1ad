import { violations } from './support/audit.ts';
import { useSite } from './support/browser.ts';
import { GAME, gameWith } from './support/game.ts';

const visit = useSite();

test('a collection is grouped, paged, searched and starred by keyboard, and a played game gets a picture', async () => {
  const phone = await visit();
  const { page } = phone;
  const others = Array.from({ length: 24 }, (_, index) => gameWith('Berry Picker', `Zebra ${index + 1}`));
  await phone.drop(GAME, { ...gameWith('1.0', '1.1'), name: 'berry_176x208.jar' }, ...others);
  await phone.see('26 installed');
  await phone.button('Library').click();
  await phone.button(/^Berry Picker 2 builds/).click();
  await phone.see('176x208 · Nokia 7610');
  expect(await violations(page)).toEqual([]);
  await phone.button('Next').press('Enter');
  await phone.button('Play Zebra 24').waitFor();

  const names = page.locator('.suite-list strong');
  await page.getByRole('searchbox').fill('BERRY 176');
  await phone.see(/^1 game$/);
  expect(await names.allTextContents()).toEqual([expect.stringMatching(/^Berry Picker/)]);
  await phone.button(/^Details of/).press('Enter');
  await phone.button('All games').press('Enter');
  await page.locator('.about:focus').waitFor();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: /^Favourite:/, pressed: true }).waitFor();
  await page.getByRole('searchbox').fill('zebra 17');
  await phone.button('Play Zebra 17').click();
  await page.locator('dialog').waitFor({ state: 'detached' });
  const before = await phone.untilStored().then(() => phone.storedState());
  await phone.untilStored(before);

  await phone.reload();
  await phone.button('Library').click();
  await phone.button('Favourites').click();
  await phone.see(/^1 game$/);
  await phone.button(/^Details of/).click();
  expect((await phone.download(() => phone.button('Download').click())).name).toBe('berry_176x208.jar');
  await phone.button('All games').click();
  await phone.button(/^Favourite:/).press('Enter');
  await phone.see('Press the star');
  await page.locator('.suite-list:focus').waitFor({ state: 'attached' });
  await phone.button('Recently played').click();
  await page.locator('.suite-list .played').waitFor();
  expect(await names.allTextContents()).toEqual(['Zebra 17']);
  await phone.button('Details of Zebra 17').click();
  await phone.button('Clear history').click();
  await page.locator('.suite-head .suite-icon:not(.played) canvas').waitFor();
  await phone.button('All games').click();
  await phone.see('Nothing played yet');
}, 90_000);
