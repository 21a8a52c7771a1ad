import { decode } from 'fast-png';
import { strToU8 } from 'fflate';
import { DEFAULT_PROFILE } from '../../runtime/index.ts';
import { useSite } from './support/browser.ts';
import { COLORS } from './support/game.ts';

const visit = useSite();

const size = { width: 150, height: 170 };
const OWN = { ...DEFAULT_PROFILE, id: 'mine', name: 'My phone', screen: size, canvas: size, fullCanvas: size };

async function loadProfile(phone, text) {
  await phone.pick(() => phone.button('Load your own profile').click(), { name: 'mine.json', bytes: strToU8(text) });
}

test('changing the handset ends the game, keeps its saves, and is remembered', async () => {
  const phone = await visit();
  await phone.play();
  await phone.key('fire').click();
  await phone.untilBest(1);
  await phone.button('Handset').click();
  await phone.button('Nokia 7610').click();
  await phone.untilState('Destroyed');
  await phone.outputUpTo('bye');

  await phone.reload();
  await phone.button('Handset: Nokia 7610').waitFor();
  await phone.key('fire').click();
  await phone.outputUpTo('best 1 on 176');
});

test("a user's profile is checked, used and remembered", async () => {
  const phone = await visit();
  await phone.button('Handset').click();
  await loadProfile(phone, JSON.stringify({ ...OWN, heapKB: 'plenty' }));
  expect(await phone.page.getByRole('alert').textContent()).toMatch(/^mine\.json: heapKB/);

  await loadProfile(phone, `\ufeff${JSON.stringify(OWN, null, 2).replaceAll('\n', '\r\n')}`);
  await phone.button('Handset: My phone').waitFor();
  await phone.reload();
  await phone.play();
  await phone.outputUpTo('best 0 on 150');
});

test('settings in the first format open', async () => {
  const phone = await visit();
  const stored = '{"version":1,"device":"se-k800i","ownProfile":null}';
  await phone.page.evaluate((text) => localStorage.setItem('jamjar.settings', text), stored);
  await phone.reload();
  expect(await phone.button('Handset').textContent()).toContain('Sony Ericsson K800i');
});

test.each([1, 1.25, 1.5, 2])('pixels are whole and sharp at a device pixel ratio of %d', async (deviceScaleFactor) => {
  const phone = await visit({ deviceScaleFactor, viewport: { width: 1203, height: 811 } });
  await phone.play();
  await phone.key('fire').click();
  await phone.untilBest(1);
  const scale = ((await phone.screen.boundingBox()).width * deviceScaleFactor) / 240;
  expect(scale).toBeCloseTo(Math.round(scale), 2);

  // Any blur or uneven scaling would change how many device pixels the gold square has.
  const { data, channels } = decode(await phone.page.screenshot());
  let gold = 0;
  for (let at = 0; at < data.length; at += channels) {
    if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === COLORS.gold) gold++;
  }
  expect(gold).toBe((10 * Math.round(scale)) ** 2);
});
