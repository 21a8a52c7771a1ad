import { decode } from 'fast-png';
import { GifReader } from 'omggif';
import { useSite } from './support/browser.ts';
import { COLORS, GAME } from './support/game.ts';

const visit = useSite();

test('a turned screen takes its arrows and touches as they are seen, and so do a screenshot and a GIF', async () => {
  const phone = await visit();
  await phone.play();
  await phone.button('Rotate').click();
  await phone.page.locator('.screen[width="320"]').waitFor();
  await phone.button('GIF').click();
  await phone.see('GIF 0:01');
  await phone.key('fire').click();
  await phone.untilBest(1);
  const { width, height, data } = decode((await phone.download(() => phone.button('Screenshot').click())).bytes);
  const gif = new GifReader((await phone.download(() => phone.button('Finish').click())).bytes);
  expect([width, height, gif.width, gif.height]).toEqual([320, 240, 320, 240]);
  const last = new Uint8Array(320 * 240 * 4);
  gif.decodeAndBlitFrameRGBA(gif.numFrames() - 1, last);
  expect(gif.numFrames()).toBeGreaterThan(1);
  expect(Buffer.from(last).equals(Buffer.from(data))).toBe(true);

  const scale = (await phone.screen.boundingBox()).width / 320;
  await phone.screen.click({ position: { x: 119.5 * scale, y: 30.5 * scale } });
  await phone.page.keyboard.press('ArrowUp');
  expect((await phone.outputUpTo('released -3')).slice(-3)).toEqual(['touched 30,200', 'pressed -3', 'released -3']);
});

test('full screen shows only the screen, and smooth scaling fills it', async () => {
  const phone = await visit();
  await phone.button('Smooth').click();
  await phone.button('Full screen').click();
  await phone.page.locator('.handset.bare').waitFor();
  await phone.page.waitForFunction(() => Math.abs(document.querySelector('.screen').clientHeight - innerHeight) <= 1);
  await phone.button('Leave full screen').click();
  await phone.key('fire').waitFor();
});

test("the speed scales a game's time and not the menu's, and time stands still while no frames are drawn", async () => {
  const phone = await visit();
  const { page } = phone;
  await page.workers()[0].evaluate(() => {
    self.steps = [];
    addEventListener('message', ({ data }) => data.path?.[0] === 'advance' && steps.push(data.argumentList[0].value));
  });
  await phone.button('¼×').click();
  await phone.see('Speed 0.25×');
  await phone.drop(GAME);
  await phone.untilPixels(COLORS.berry);
  expect(await page.workers()[0].evaluate(() => steps.at(-1).speed)).toBe(1);
  await phone.launch();
  // A hidden tab gets no animation frames.
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  await page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
  });
  const stepsAfter = (ms) =>
    page.workers()[0].evaluate((ms) => new Promise((tell) => setTimeout(() => tell(steps), ms)), ms);
  const steps = await stepsAfter(500);
  expect(steps.at(-1)).toMatchObject({ speed: 0.25, needsSound: false });
  expect(await stepsAfter(500)).toHaveLength(steps.length);
});
