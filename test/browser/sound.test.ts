import { jarOf } from '../cli/workspace.ts';
import { useSite } from './support/browser.ts';

const visit = useSite();

/** Starts a suite that sounds for some seconds, and notes each span that the page queues. */
async function start(prepare = async () => {}) {
  const phone = await visit();
  await prepare(phone);
  await phone.page.evaluate(() => {
    window.spans = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
      const samples = this.buffer.getChannelData(0);
      window.spans.push({ at: Math.round(when * 48_000), length: samples.length, peak: Math.max(...samples) });
      start.call(this, when);
    };
  });
  await phone.page.getByRole('heading', { name: 'Jamjar' }).click();
  await phone.drop({ name: 'devices.jar', bytes: jarOf('vendor-devices') });
  await phone.see(/Installed Hello/);
  await phone.key('fire').click();
  return phone;
}

test('the page plays tones, MP3 and AMR, and shows vibration and the backlight', async () => {
  const phone = await start();
  await phone.page.locator('.handset.vibrating.dark').waitFor();
  await phone.outputUpTo('not a Siemens');
  await phone.page.locator('.handset:not(.vibrating, .dark)').waitFor();
  const spans = await phone.page.evaluate(() => window.spans);
  // The tones last 1.5 seconds, the MP3 1 and the AMR 0.5.
  const heard = spans.reduce((frames, { length, peak }) => frames + (peak > 0.05 ? length : 0), 0);
  expect(heard / 48_000).toBeGreaterThan(2.75);
  expect(spans.filter(({ at }, i) => i > 0 && at < spans[i - 1].at + spans[i - 1].length)).toEqual([]);
});

test('muting is remembered, and nothing is then played', async () => {
  const phone = await start(async (phone) => {
    await phone.button('Mute').click();
    await phone.reload();
  });
  await phone.outputUpTo('not a Siemens');
  expect(await phone.page.evaluate(() => window.spans)).toEqual([]);
});

test("sound is heard past an iPhone's silent switch, from the first note until it is muted", async () => {
  const phone = await start(async (phone) => {
    await phone.page.addInitScript(() => Object.assign(navigator, { audioSession: { type: 'auto' } }));
    await phone.reload();
    await phone.page.keyboard.press('ArrowDown');
    expect(await phone.page.evaluate(() => navigator.audioSession.type)).toBe('auto');
  });
  await phone.page.waitForFunction(() => navigator.audioSession.type === 'playback');
  await phone.button('Mute').click();
  await phone.page.waitForFunction(() => navigator.audioSession.type === 'auto');
});
