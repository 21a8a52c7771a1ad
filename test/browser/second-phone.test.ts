import { readHandsetFile } from '../../runtime/jam/saves/handset-file.ts';
import { violations } from './support/audit.ts';
import { useSite } from './support/browser.ts';
import { launchEcho, suiteFile } from './support/echo.ts';
import { COLORS, GAME } from './support/game.ts';

const visit = useSite();

const select = (phone, number) => phone.button(new RegExp(`^Phone ${number} \\+1`)).click();

/** Phone 2 is selected, and is the guest. */
async function visitEchoingPair() {
  const phone = await visit();
  await phone.drop(suiteFile('bluetooth'));
  await launchEcho(phone, 'Echo host');
  await phone.button('Add a second phone').click();
  await select(phone, 2);
  await launchEcho(phone, 'Echo guest');
  return phone;
}

/** Waits until each phone's screen has so many pixels of a colour, where `null` is any number but 0. */
const untilScreens = ({ page }, color, counts) =>
  page.waitForFunction(
    ([color, counts]) =>
      counts.every((count, index) => {
        const canvas = document.querySelectorAll('canvas.screen')[index];
        if (!canvas) return false;
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        const found = data.filter(
          (_, at) => at % 4 === 0 && (data[at] << 16) + (data[at + 1] << 8) + data[at + 2] === color,
        );
        return count === null ? found.length > 0 : found.length === count;
      }),
    [color, counts],
    { polling: 200 },
  );

test('the second phone has the same game, with its own keys and saves, which outlast the page', async () => {
  const phone = await visit();
  await phone.play();
  await phone.button('Add a second phone').click();
  await untilScreens(phone, COLORS.grass, [null, null]);
  await phone.page.keyboard.press('Enter');
  await untilScreens(phone, COLORS.gold, [0, 100]);
  expect(await violations(phone.page)).toEqual([]);
  await phone.page.keyboard.press('PageDown');
  await untilScreens(phone, COLORS.grass, [null, 0]);

  await phone.reload();
  await phone.button('Add a second phone').click();
  const games = phone.page.getByLabel('Play on phone 2');
  expect((await games.boundingBox()).width).toBeGreaterThan(150);
  await games.selectOption({ label: 'Berry Picker' });
  await untilScreens(phone, COLORS.gold, [0, 100]);
  await phone.button('Put phone 2 away').click();
  await phone.button('Add a second phone').click();
  await select(phone, 2);
  await phone
    .button(/^Continue/)
    .first()
    .waitFor();
});

test('Export everything gives each phone’s saves, while the second is selected and when it is put away', async () => {
  const phone = await visit();
  const exportBoth = async () => {
    await phone.button('Library').click();
    const first = await phone.download(() => phone.button('Export everything').click());
    const second = await phone.download(() => phone.button(/^Export$/).click());
    return [first, second].map(({ name, bytes }) => ({
      name: name.replace(/ \d{4}-.*/, ''),
      hasScore: [...readHandsetFile(bytes).values.keys()].some((key) => key.endsWith('/stores/scores/1')),
    }));
  };
  const expected = [
    { name: 'Handset', hasScore: false },
    { name: 'Phone 2', hasScore: true },
  ];
  await phone.drop(GAME);
  await phone.untilPixels(COLORS.berry);
  await phone.button('Add a second phone').click();
  await phone.page.getByLabel('Play on phone 2').selectOption({ label: 'Berry Picker' });
  await untilScreens(phone, COLORS.grass, [0, null]);
  await phone.page.keyboard.press('Enter');
  await untilScreens(phone, COLORS.gold, [0, 100]);
  await select(phone, 2);
  expect(await exportBoth()).toEqual(expected);

  await phone.page.keyboard.press('Escape');
  await phone.button('Put phone 2 away').click();
  expect(await exportBoth()).toEqual(expected);
});

test('two phones connect, rewind together, show their traffic, and disconnect when one is put away', async () => {
  const phone = await visitEchoingPair();
  await phone.outputUpTo('echo 16');

  await phone.page.keyboard.down('r');
  await phone.see(/^[1-9]\.\d s back/);
  await phone.page.keyboard.up('r');
  // Both went back, so the connection holds and the same count comes again.
  await phone.page.locator('.log .out').getByText('echo 16', { exact: true }).nth(1).waitFor();
  await phone.inspect('Network');
  await phone.page
    .getByRole('row', { name: /← Jamjar ?\d+ data/ })
    .first()
    .waitFor();
  expect(await violations(phone.page, '.inspector')).toEqual([]);

  await select(phone, 1);
  // A slow machine may rewind to before the guest joined, which then happens again.
  expect(await phone.outputUpTo('joined')).not.toContain('left');
  await phone.button('Inspector').click();
  await phone.button('Put phone 2 away').click();
  expect((await phone.outputUpTo('left')).slice(-2)).toEqual(['joined', 'left']);
});

test('a freeze holds while the inspector changes phone, and a step moves both', async () => {
  const phone = await visitEchoingPair();
  await phone.outputUpTo('echo 1');
  await phone.inspect('Profile');
  await phone.button('Freeze').click();
  await select(phone, 1);
  await phone.button('Unfreeze').waitFor();
  await select(phone, 2);
  const { length } = await phone.outputUpTo('echo 1');
  // The guest shows a frame for each answer, and only a host that moves too can give more than one.
  for (let step = 0; step < 4; step++) await phone.button('Step').click();
  await phone.outputUpTo(`echo ${length + 2}`);
});

test('on a narrow touch screen, a tap brings the other phone forward with its keys', async () => {
  const phone = await visit({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true });
  await phone.play();
  await phone.button('Tools').tap();
  await phone.button('Add a second phone').tap();
  await untilScreens(phone, COLORS.grass, [null, null]);
  await phone.button(/^Phone 2/).tap();
  await phone.key('fire').tap();
  await untilScreens(phone, COLORS.gold, [0, 100]);
  expect(await violations(phone.page)).toEqual([]);
});

test('an SMS to the number that the first phone shows arrives there', async () => {
  const phone = await visit();
  // The fixture writes to the phone whose id is 1.
  await phone.page.evaluate(() => localStorage.setItem('jamjar.phoneId', '1'));
  await phone.reload();
  await phone.drop(suiteFile('bluetooth'));
  await launchEcho(phone, /\bHost/);
  await phone.button('Add a second phone').click();
  await phone.button('Phone 1 +12025550101').waitFor();
  await select(phone, 2);
  await launchEcho(phone, /\bGuest/);
  await phone.inspect('Network');
  await phone.page.locator('.exchange', { hasText: /\+12025550101.*Delivered.*Goodbye/ }).waitFor();
  await select(phone, 1);
  await phone.page.locator('.exchange', { hasText: /\+12025550102 → 5000.*Delivered.*Goodbye/ }).waitFor();
});
