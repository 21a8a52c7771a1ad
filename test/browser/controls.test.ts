import { useSite } from './support/browser.ts';
import { COLORS, GAME } from './support/game.ts';

const visit = useSite();

test('a key is remapped, shown in the guide and remembered, and two arrows make a diagonal', async () => {
  const phone = await visit();
  const { keyboard } = phone.page;
  await phone.button('Change').click();
  await phone.button('Take Q from Left soft key').click();
  await phone.button('Take F1 from Left soft key').click();
  await phone.button('Keyboard: add to Left soft key').click();
  await keyboard.press('j');
  await phone.reload();
  await phone.page.locator('.key-guide kbd', { hasText: 'J' }).waitFor();
  await phone.play();
  await phone.button('Diagonals').click();
  for (const key of ['q', 'j']) await keyboard.press(key);
  await keyboard.down('ArrowDown');
  await keyboard.press('ArrowRight');
  expect((await phone.outputUpTo('released 57')).slice(1, 7)).toEqual([
    'pressed -6',
    'released -6',
    'pressed -2',
    'released -2',
    'pressed 57',
    'released 57',
  ]);
});

test('remapping changes nothing by accident, refuses Ctrl, and says what it took; the guide shows added keys', async () => {
  const phone = await visit();
  const { page } = phone;
  await phone.button('Change').press('Enter');
  await phone.button('Take ↑ from Up').waitFor();
  for (const key of ['Space', 'Enter']) await page.keyboard.press(key);
  expect(await phone.button('Take ↑ from Up').count()).toBe(1);
  await phone.button('Keyboard: add to Select').click();
  await page.keyboard.press('Control');
  await phone.see('belong to the browser’s shortcuts');
  await page.keyboard.press('r');
  await phone.see('R no longer presses Rewind. Keyboard: nothing presses Rewind now.');
  await phone.button('Keyboard: add to 5').click();
  await page.keyboard.press('j');
  await phone.button('Close').click();
  expect(await page.locator('.key-guide dl > div').allTextContents()).toEqual(
    expect.arrayContaining(['SelectEnterR', '5J']),
  );
});

test('a gamepad plays, with a button remapped and the stick on a diagonal', async () => {
  const phone = await visit();
  const push = (buttons, axes = [0, 0]) =>
    phone.page.evaluate(
      ([pushed, axes]) => {
        const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: pushed.includes(index) }));
        navigator.getGamepads = () => [null, { mapping: 'standard', buttons, axes }];
        dispatchEvent(new Event('gamepadconnected'));
      },
      [buttons, axes],
    );
  await phone.play();
  await phone.button('Diagonals').click();
  await phone.button('Change').click();
  await phone.button('Gamepad: add to Select').click();
  await push([3]);
  await phone.button('Take Y from Select').waitFor();
  await phone.button('Close').click();
  await phone.untilBest(1);
  await push([], [-0.7, 0.7]);
  expect((await phone.outputUpTo('pressed 55')).slice(1)).toEqual([
    'pressed -5',
    'score 1',
    'released -5',
    'pressed 55',
  ]);
});

test('a gamepad without the standard mapping steers with its hat switch, and a resting axis presses nothing', async () => {
  const phone = await visit();
  const turnHat = (hat) =>
    phone.page.evaluate((hat) => {
      navigator.getGamepads = () => [{ mapping: '', buttons: [], axes: [0, -1, -1, 0, 0, 0, 0, 0, 0, hat] }];
      dispatchEvent(new Event('gamepadconnected'));
    }, hat);
  await phone.play();
  await turnHat(9 / 7);
  await turnHat(-3 / 7);
  await phone.outputUpTo('pressed -4');
  await turnHat(9 / 7);
  expect((await phone.outputUpTo('released -4')).slice(1)).toEqual(['pressed -4', 'released -4']);
});

test('on a phone nothing scrolls, one thumb slides while another holds, and the tools are a tap away', async () => {
  const phone = await visit({
    viewport: { width: 375, height: 667 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
  });
  const { page } = phone;
  await phone.drop(GAME);
  await phone.button('Library').tap();
  await phone.button('Play Berry Picker').tap();
  await phone.untilPixels(COLORS.grass);
  await phone.button('show the digits').tap();
  expect(
    await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]),
  ).toEqual([375, 667]);

  const devTools = await page.context().newCDPSession(page);
  const touch = async (type, ...controls) => {
    const boxes = await Promise.all(controls.map((control) => phone.key(control).boundingBox()));
    const touchPoints = boxes.map(({ x, y, width, height }, id) => ({ id, x: x + width / 2, y: y + height / 2 }));
    await devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
    for (const control of controls) await phone.key(control).and(page.locator('.held')).waitFor();
  };
  await touch('touchStart', '7');
  await touch('touchStart', '7', '9');
  await touch('touchMove', '8', '9');
  await touch('touchEnd');
  await phone.button('Tools').tap();
  await phone.button('Save in slot 1').tap();
  await phone.see('Saved in slot 1');
  expect((await phone.outputUpTo('released 57')).slice(1, 5)).toEqual([
    'pressed 55',
    'pressed 57',
    'released 55',
    'pressed 56',
  ]);
});
