import { violations } from './support/audit.ts';
import { useSite } from './support/browser.ts';
import { COLORS, gameWith } from './support/game.ts';

const visit = useSite();

const UPRIGHT = { width: 375, height: 553 };
const WINDOWS = [UPRIGHT, { width: 568, height: 270 }, { width: 780, height: 280 }];

async function playOnPhone() {
  const phone = await visit({ viewport: UPRIGHT, deviceScaleFactor: 2, hasTouch: true, isMobile: true });
  await phone.play();
  await phone.page.locator('.thumb-pad').waitFor();
  await phone.page.locator('.notice').waitFor({ state: 'detached' });
  return phone;
}

async function resize({ page }, viewport) {
  await page.setViewportSize(viewport);
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
}

/** The screen and the keys that lie under a message or a panel, or outside the stage. */
function hiddenParts({ page }) {
  return page.evaluate(() => {
    const boxes = (selector) =>
      [...document.querySelectorAll(selector)].map((each) => [each, each.getBoundingClientRect()]);
    const [[, stage]] = boxes('.stage');
    const covers = boxes('.notice, .banner, .panels').map(([, box]) => box);
    const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const isOutside = (a) =>
      a.left < stage.left || a.right > stage.right || a.top < stage.top || a.bottom > stage.bottom;
    return boxes('.screen, .key')
      .filter(([, box]) => isOutside(box) || covers.some((cover) => overlap(box, cover)))
      .map(([element]) => element.dataset.control ?? element.className);
  });
}

test('the pad has eight ways, the digits come on demand, presses vibrate, and the pencil types', async () => {
  const phone = await playOnPhone();
  const { page } = phone;
  await page.evaluate(() => {
    window.vibrations = 0;
    navigator.vibrate = () => vibrations++;
  });
  const devTools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
  const pointOn = async (locator, id, across = 0.5, down = 0.5) => {
    const { x, y, width, height } = await locator.boundingBox();
    return { id, x: x + width * across, y: y + height * down };
  };
  const pad = page.locator('.thumb-pad');
  const corner = await pointOn(pad, 0, 0.8, 0.2);
  await touch('touchStart', await pointOn(pad, 0, 0.5, 0.1));
  await touch('touchMove', corner);
  await phone.key('right').and(page.locator('.held')).waitFor();
  await touch('touchStart', corner, await pointOn(phone.key('0'), 1));
  await touch('touchEnd');
  await page.locator('.held').first().waitFor({ state: 'detached' });
  expect(await page.evaluate(() => vibrations)).toBe(3);

  expect(await phone.key('1').count()).toBe(0);
  await phone.button('show the digits').tap();
  expect((await phone.key('1').boundingBox()).height).toBeGreaterThanOrEqual(44);
  expect(await violations(page)).toEqual([]);
  await phone.key('1').tap();
  await phone.key('9').getByText('wxyz').waitFor();
  expect(await phone.key('9').evaluate((key) => key.scrollWidth - key.clientWidth)).toBe(0);
  await phone.key('pencil').tap();
  await page.locator('input:focus').waitFor();
  await page.keyboard.type('Bee');
  await phone.button('Send to the phone').tap();
  await phone.key('soft1').tap();
  const lines = await phone.outputUpTo('name Bee');
  expect(lines.slice(1, 4)).toEqual(['pressed -1', 'pressed -4', 'pressed 48']);
  expect(lines).toEqual(expect.arrayContaining(['released -1', 'released -4', 'released 48']));
});

test('in either layout and either way up, the screen is large and no message covers it or moves a key', async () => {
  const phone = await playOnPhone();
  const { page } = phone;
  for (const heights of [
    [299, 258, 268],
    [247, 160, 224],
  ]) {
    for (const [index, viewport] of WINDOWS.entries()) {
      await resize(phone, viewport);
      const before = await phone.key('fire').boundingBox();
      await page.keyboard.press('k');
      await phone.see('Saved in slot 1');
      expect(Math.round((await phone.screen.boundingBox()).height)).toBe(heights[index]);
      expect(await phone.key('fire').boundingBox()).toEqual(before);
      expect(await hiddenParts(phone)).toEqual([]);
    }
    await phone.button('Game layout').tap();
  }

  await phone.button('Tools').tap();
  await phone.button('GIF').tap();
  await phone.button('Close').tap();
  await phone.button('Finish').waitFor();
  for (const viewport of WINDOWS) {
    await resize(phone, viewport);
    expect(await hiddenParts(phone)).toEqual([]);
  }
});

test('notes about an install make room when a game starts, and a failure stays', async () => {
  const phone = await visit({ viewport: UPRIGHT, hasTouch: true, isMobile: true });
  const notes = phone.page.locator('.notice.info');
  await phone.drop({ name: 'notes.jar', bytes: [1] });
  await phone.see('Could not install');
  await phone.drop(gameWith('MIDlet-Vendor', 'MIDlet-Seller'));
  await notes.getByText('no MIDlet-Vendor').waitFor();
  await phone.page.evaluate(() => (location.hash = 'play=Berry Picker'));
  await phone.untilPixels(COLORS.grass);
  await notes.waitFor({ state: 'detached' });
  expect(await phone.page.locator('.notice.bad').count()).toBe(1);
});

test('the tools pause the game until they are closed, and the inspector shows what its buttons do', async () => {
  const phone = await playOnPhone();
  const { page } = phone;
  const sheet = page.locator('.sheet');
  const closers = [
    () => page.locator('.backdrop').tap({ position: { x: 9, y: 9 } }),
    () => page.keyboard.press('Escape'),
    () => page.keyboard.press('ArrowUp'),
  ];
  for (const close of closers) {
    await phone.button('Tools').tap();
    await phone.see('Game paused');
    await close();
    await sheet.waitFor({ state: 'detached' });
  }
  await phone.button('Tools').tap();
  await page.workers()[0].evaluate(() => {
    self.nextStep = () =>
      new Promise((tell) =>
        addEventListener('message', ({ data }) => data.path?.[0] === 'advance' && tell(data.argumentList[0].value)),
      );
  });
  expect(await violations(page)).toEqual([]);
  expect(await page.workers()[0].evaluate(() => nextStep())).toMatchObject({ ms: 0 });

  await phone.inspect('Lifecycle');
  const untilInSight = async (change) =>
    page.waitForFunction(
      (change) => {
        const { x, y, height } = change.getBoundingClientRect();
        return document.elementFromPoint(x + 2, y + height / 2) === change;
      },
      await page.locator('.timeline > li:last-child .change', { hasText: change }).elementHandle(),
    );
  for (const viewport of WINDOWS) {
    await resize(phone, viewport);
    await untilInSight('Paused → Active');
    await phone.button('Incoming call').tap();
    await untilInSight('Active → Paused');
    await phone.button('Hang up').tap();
    await untilInSight('Paused → Active');
    expect(await hiddenParts(phone)).toEqual([]);
  }

  await phone.button('Tools').tap();
  await phone.button('End the game').tap();
  await phone.untilPixels(COLORS.grass, 0);
  await phone.key('red').waitFor();
});
