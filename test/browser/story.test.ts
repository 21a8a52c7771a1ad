import { useSite } from './support/browser.ts';
import { COLORS, GAME } from './support/game.ts';

const visit = useSite();

const STARTED = [['Launched Berry Picker'], ['New → Paused', 'constructor'], ['Paused → Active', 'startApp']];

test('a game is dropped in, played and interrupted, and is there with its high score after a reload', async () => {
  const phone = await visit();
  await phone.untilPixels(COLORS.berry, 0);

  await phone.drop(GAME);
  await phone.see('Installed Berry Picker');
  await phone.untilPixels(COLORS.berry);

  await phone.launch();
  await phone.untilState('Active');
  await phone.key('fire').click();
  await phone.untilBest(1);
  await phone.key('6').click();
  await phone.key('5').click();
  await phone.untilBest(2);

  await phone.button('Incoming call').click();
  await phone.untilState('Paused');
  await phone.untilPixels(COLORS.grass, 0);
  await phone.button('Hang up').click();
  await phone.untilState('Active');
  expect(await phone.timeline()).toEqual([
    ...STARTED,
    ['Active → Paused', 'pauseApp'],
    ['Paused → Active', 'startApp'],
  ]);

  // Enter is the game's again, though a button was clicked last.
  await phone.untilPixels(COLORS.grass);
  await phone.page.keyboard.press('ArrowRight');
  await phone.page.keyboard.press('Enter');
  await phone.untilBest(3);

  await phone.reload();
  await phone.untilPixels(COLORS.berry);
  await phone.launch();
  await phone.untilBest(3);
  expect(await phone.outputUpTo('best 3 on 240')).toEqual(['best 3 on 240']);
});

test('a conditional destroy can be refused, and a forced one cannot', async () => {
  const phone = await visit();
  await phone.play();
  await phone.key('fire').click();
  await phone.untilBest(1);

  await phone.inspect('Lifecycle');
  await phone.button('Ask to quit').click();
  await phone.see('Refused');
  await phone.untilState('Active');
  await phone.button('Force quit').click();
  await phone.untilState('Destroyed');

  const refusal = 'MIDletStateChangeException: <b>still picking</b>';
  expect(await phone.timeline()).toEqual([
    ...STARTED,
    ['Refused', 'destroyApp(false)', refusal],
    ['Active → Destroyed', 'destroyApp(true)'],
  ]);
  await phone.untilPixels(COLORS.grass, 0);
});

test('the red key ends a call first, and then the game', async () => {
  const phone = await visit();
  await phone.play();
  await phone.key('green').click();
  await phone.untilState('Paused');
  await phone.key('red').click();
  await phone.untilState('Active');
  await phone.key('red').click();
  await phone.untilState('Destroyed');
  expect((await phone.timeline()).at(-1)).toEqual(['Active → Destroyed', 'destroyApp(true)']);
});

test('an uncaught exception is logged as text, with its stack', async () => {
  const phone = await visit();
  await phone.play();
  await phone.key('0').click();
  await phone.page.getByTitle('Problems: 1').click();
  await phone.page.getByTitle('1 problem').click();
  const entry = await phone.page.locator('.log .problem').textContent();
  expect(entry).toMatch(/java\.lang\.IllegalStateException: <i>sour<\/i>\n {2}at Orchard\.keyPressed/);
});
