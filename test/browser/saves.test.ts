import { useSite } from './support/browser.ts';
import { GAME } from './support/game.ts';
import { PhonePage } from './support/phone-page.ts';

const visit = useSite();

/** Makes the Worker's IndexedDB refuse writes, or accept them again. */
function setDiskFull(phone, isFull) {
  return phone.page.workers()[0].evaluate((isFull) => {
    self.realPut ??= IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...parameters) {
      const request = self.realPut.apply(this, parameters);
      if (isFull) throw new DOMException('', 'QuotaExceededError');
      return request;
    };
  }, isFull);
}

const playToOne = async () => (await visit()).playToOne();

test('a refused write freezes the phone on its last frame, until a retry stores it', async () => {
  const phone = await playToOne();
  await setDiskFull(phone, true);
  await phone.scoreAgain();
  await phone.see('The browser has no room left');
  await phone.untilBest(1);

  await setDiskFull(phone, false);
  await phone.button('Try again').click();
  await phone.untilBest(2);
  await phone.reload();
  await phone.launch();
  await phone.untilBest(2);
});

test('a refused write leaves the old save, and can be exported', async () => {
  const phone = await playToOne();
  await setDiskFull(phone, true);
  await phone.scoreAgain();
  await phone.see('could not be saved');
  const file = await phone.download(() => phone.button('Export everything').click());
  phone.page.on('dialog', (leaving) => leaving.accept());
  await phone.reload();
  await phone.launch();
  await phone.outputUpTo('best 1 on 240');

  await phone.drop(file);
  await phone.see('These have other saves here: Berry Picker');
  await phone.button('Use the file’s saves').click();
  await phone.see('Imported Handset');
  await phone.launch();
  await phone.untilBest(2);
});

test('an install that the browser refuses gives 901, and leaves nothing behind', async () => {
  const phone = await visit();
  await setDiskFull(phone, true);
  await phone.drop(GAME);
  await phone.see('Status 901');
  await phone.reload();
  await phone.drop(GAME);
  await phone.see('Installed Berry Picker');
});

test('the offer to return to kept saves has its button below its words', async () => {
  const phone = await playToOne();
  await phone.openDetails();
  await phone.button('Remove').click();
  await phone.page
    .getByRole('dialog', { name: /^Remove/ })
    .getByRole('button', { name: 'Remove' })
    .click();
  await phone.see('When the game was removed');
  await phone.page.keyboard.press('Escape');
  await phone.drop(GAME);
  await phone.button('Return to its saves').waitFor();
  const gap = await phone
    .button('Return to its saves')
    .evaluate(
      (button) => button.getBoundingClientRect().top - button.previousElementSibling.getBoundingClientRect().bottom,
    );
  expect(gap).toBeGreaterThan(0);
});

test('a second tab waits, and can take the phone over and lose it again', async () => {
  const first = await playToOne();
  const second = await PhonePage.open(first.page.context(), first.page.url());
  await second.see('The phone is in another tab');
  expect(second.page.workers()).toEqual([]);

  await second.button('Use it here').click();
  await first.see('The phone is in another tab');
  await second.button('Continue: Berry Picker').click();
  await second.untilBest(1);
  await second.scoreAgain();
  await second.untilBest(2);

  await first.button('Use it here').click();
  await second.see('The phone is in another tab');
  await first.untilOn();
  await first.launch();
  await first.untilBest(2);
});

test('a tab that missed a takeover cannot write', async () => {
  const first = await playToOne();
  const context = first.page.context();
  // As on a page served over plain HTTP, the new tab has no locks, so the old one is never told.
  await context.addInitScript(() => delete Navigator.prototype.locks);
  const second = await PhonePage.open(context, first.page.url());
  await second.untilOn();

  await first.scoreAgain();
  await first.see('The phone has moved to another tab');
  await second.launch();
  await second.outputUpTo('best 1 on 240');
});

test('a full disk leaves the stored game whole, and closing the tab asks first only while it lasts', async () => {
  const phone = await playToOne();
  const { page } = phone;
  await phone.untilStored();
  await setDiskFull(phone, true);
  await phone.see('Your place in the game is not being stored');
  expect(await phone.storedState()).not.toBe(null);
  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).dismiss();

  await setDiskFull(phone, false);
  await page.getByText('is not being stored').waitFor({ state: 'detached' });
  const dialogs = [];
  page.on('dialog', (dialog) => dialogs.push(dialog.accept()));
  await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);
  expect(dialogs).toEqual([]);
});
