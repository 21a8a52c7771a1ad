import { useSite } from './support/browser.ts';
import { COLORS, GAME } from './support/game.ts';

const visit = useSite();
const WARNING = 'This browser may clear your games and saves';

/** Visits with a browser that refuses persistent storage until `window.agrees` is set, and counts the requests. */
async function visitRefusing(options) {
  const phone = await visit(options);
  await phone.page.addInitScript(() => {
    Object.assign(window, { requests: 0, agrees: false });
    navigator.storage.persisted = async () => false;
    navigator.storage.persist = async () => ++window.requests > 0 && window.agrees;
  });
  await phone.reload();
  return { phone, requests: () => phone.page.evaluate(() => window.requests) };
}

test('the library shows a refusal and the last export, until the browser agrees', async () => {
  const { phone, requests } = await visitRefusing({ timezoneId: 'UTC' });
  const { page } = phone;
  expect(await requests()).toBe(0);
  await phone.drop(GAME);
  await page.waitForFunction(() => window.requests > 0);
  await phone.button('Library').click();
  await phone.see('Last export: none on record.');
  await page.evaluate(() => Object.assign(Date, { now: () => Date.UTC(2031, 2, 4, 12) }));
  expect((await phone.download(() => phone.button('Export a copy').click())).name).toMatch(/\.jamjar$/);
  await phone.reload();
  await phone.button('Library').click();
  await phone.see('Last export: March 4, 2031.');
  await page.evaluate(() => {
    window.agrees = true;
    dispatchEvent(new Event('appinstalled'));
  });
  await page.getByText(WARNING).waitFor({ state: 'detached' });
});

test('Firefox, which asks the user, is asked again only from the library', async () => {
  const userAgent = 'Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0';
  const { phone, requests } = await visitRefusing({ userAgent });
  await phone.drop(GAME);
  await phone.untilPixels(COLORS.berry);
  await phone.page.waitForFunction(() => window.requests === 1);
  await phone.reload();
  await phone.button('Library').click();
  await phone.see(WARNING);
  expect(await requests()).toBe(0);
  await phone.page.evaluate(() => Object.assign(window, { agrees: true }));
  await phone.button('Ask again').click();
  await phone.page.getByText(WARNING).waitFor({ state: 'detached' });
});
