import { useSite } from './support/browser.ts';
import { COLORS, GAME } from './support/game.ts';

const visit = useSite();

test('auto-repeat is not a press, and a key is released when the window loses the focus', async () => {
  const phone = await visit();
  await phone.play();
  const { keyboard } = phone.page;
  for (let repeat = 0; repeat < 3; repeat++) await keyboard.down('ArrowUp');
  await phone.page.evaluate(() => dispatchEvent(new Event('blur')));
  await keyboard.down('ArrowUp');
  await keyboard.press('q');
  expect((await phone.outputUpTo('released -6')).slice(1)).toEqual([
    'pressed -1',
    'released -1',
    'pressed -6',
    'released -6',
  ]);
});

test('a key is released when the touch that holds it is cancelled', async () => {
  const phone = await visit({ hasTouch: true });
  await phone.play();
  const { x, y, width, height } = await phone.key('0').boundingBox();
  const browser = await phone.page.context().newCDPSession(phone.page);
  const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
  await browser.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await phone.outputUpTo('pressed 48');
  await browser.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
  expect((await phone.outputUpTo('released 48')).slice(1)).toEqual(['pressed 48', 'released 48']);
});

test('a key stays down until the last thing that holds it lets go', async () => {
  const phone = await visit();
  await phone.play();
  const { keyboard } = phone.page;
  await keyboard.down('ArrowUp');
  await keyboard.press('w');
  await keyboard.press('Numpad9');
  await keyboard.up('ArrowUp');
  expect((await phone.outputUpTo('released -1')).slice(1)).toEqual([
    'pressed -1',
    'pressed 51',
    'released 51',
    'released -1',
  ]);
});

test('the keyboard alone installs, plays and takes a call', async () => {
  const phone = await visit();
  const { keyboard } = phone.page;
  const tabTo = async (name) => {
    while (!(await phone.button(name).evaluate((button) => button === document.activeElement)))
      await keyboard.press('Tab');
  };
  await tabTo('Add games');
  await phone.pick(() => keyboard.press('Enter'), GAME);
  await phone.untilPixels(COLORS.berry);
  await tabTo('Berry Picker');
  await keyboard.press('Enter');
  await phone.untilPixels(COLORS.grass);
  await tabTo('Inspector');
  await keyboard.press('Enter');
  await tabTo('Incoming call');
  await keyboard.press('Space');
  await phone.untilState('Paused');
  await keyboard.press('Space');
  await phone.untilPixels(COLORS.grass);
  await keyboard.press('ArrowUp');
  await keyboard.press('Space');
  await phone.untilBest(1);
});

test('in a text field, letters type and Home, End and Delete edit, at any speed; outside it, they are shortcuts', async () => {
  const phone = await visit();
  await phone.play();
  const { keyboard } = phone.page;
  await keyboard.press('t');
  await phone.see('No text field has the focus');
  await phone.button('8×').click();
  await keyboard.press('1');
  await phone.see('A text field has the focus');
  await keyboard.type('xueen 2');
  for (const key of ['Home', 'Delete', 'Q', 'End', 'Delete', 'x']) await keyboard.press(key);
  await keyboard.press('Backspace', { delay: 120 });
  await keyboard.press('F1');
  await phone.untilPixels(COLORS.grass);
  await keyboard.press('q');
  const lines = await phone.outputUpTo('released -6');
  expect(lines.filter((line) => /^(name|pressed)/.test(line)).slice(-2)).toEqual(['name Queen 2', 'pressed -6']);

  await phone.see('Speed 8×');
  await keyboard.press('End');
  await phone.page.getByText('Speed 8×').waitFor({ state: 'detached' });
});

test('what an input method composes reaches a TextBox through the pencil key', async () => {
  const phone = await visit();
  await phone.play();
  await phone.key('1').click();
  await phone.untilPixels(COLORS.grass, 0);
  const browser = await phone.page.context().newCDPSession(phone.page);
  for (const [spelling, text] of [
    ['Queen', 'Queen '],
    ['feng', '蜂'],
  ]) {
    await phone.key('pencil').click();
    await phone.page.getByRole('textbox').waitFor();
    await browser.send('Input.imeSetComposition', { text: spelling, selectionStart: 4, selectionEnd: 4 });
    await phone.page.keyboard.insertText(text);
    await phone.page.keyboard.press('Enter');
  }
  await phone.key('soft1').click();
  await phone.outputUpTo('name Queen 蜂');
});

describe.each([
  ['upright', { width: 375, height: 667 }],
  ['on its side', { width: 740, height: 360 }],
])('on a phone held %s', (_, viewport) => {
  test('the handset fits the window, and its keys and screen answer to touch', async () => {
    const phone = await visit({ viewport, deviceScaleFactor: 3, hasTouch: true, isMobile: true });
    const body = await phone.page.locator('.handset').boundingBox();
    expect(Math.min(body.x, body.y)).toBeGreaterThanOrEqual(0);
    expect(body.x + body.width).toBeLessThanOrEqual(viewport.width);
    expect(body.y + body.height).toBeLessThanOrEqual(viewport.height);

    await phone.drop(GAME);
    await phone.button('Dismiss').tap();
    await phone.key('fire').tap();
    await phone.untilPixels(COLORS.grass);
    await phone.button('Game layout').tap();
    await phone.key('red').waitFor();
    const scale = (await phone.screen.boundingBox()).width / 240;
    await phone.screen.tap({ position: { x: 30.5 * scale, y: 200.5 * scale } });
    await phone.key('5').tap();
    expect((await phone.outputUpTo('released 53')).slice(1)).toEqual([
      'touched 30,200',
      'pressed 53',
      'score 1',
      'released 53',
    ]);
  });
});
