import { Replay } from '../../runtime/index.ts';
import { readRecording, writeRecording } from '../../runtime/recording/recording-file.ts';
import { suiteThatRuns } from '../script/suites.ts';
import { assets } from '../support/assets.ts';
import { useSite } from './support/browser.ts';
import { COLORS, GAME } from './support/game.ts';

const visit = useSite();

async function replayInNode({ bytes }, jar) {
  const replay = await Replay.open(bytes, [jar], { assets });
  const lines = [];
  replay.handset.subscribe(({ kind, text }) => kind === 'output' && lines.push(text.trim()));
  await replay.handset.advance(replay.remainingMs, { stopAtEnd: true });
  return { replay, lines };
}

test('a quick save is loaded, and the newer saves can be returned to', async () => {
  const phone = await (await visit()).playToOne();
  await phone.see('takes the game’s own saves back too');
  await phone.button('Save in slot 2').click();
  await phone.button('Load slot 2').locator('canvas').waitFor();
  await phone.scoreAgain();
  await phone.untilBest(2);
  await phone.page.keyboard.press('l');
  await phone.untilBest(1);

  await phone.button('Return to the newer saves').click();
  await phone.see('Returned to the kept saves');
  await phone.launch();
  await phone.untilBest(2);
});

test('a rewound run goes on, and its recording replays identically in Node and in the page', async () => {
  const phone = await (await visit()).playToOne();
  const { keyboard, mouse } = phone.page;
  await phone.scoreAgain();
  await phone.untilBest(2);
  await keyboard.down('r');
  await phone.untilBest(0);
  await keyboard.up('r');
  await phone.see('Saves were rolled back');
  await phone.untilPixels(COLORS.grass);
  await keyboard.press('Enter');
  await phone.untilBest(1);

  await phone.button('Hold to rewind').hover();
  await mouse.down();
  await phone.untilBest(0);
  await mouse.up();
  await phone.untilPixels(COLORS.grass);
  await keyboard.press('Enter');
  await phone.untilBest(1);
  const file = await phone.download(() => phone.button('Save this run').click());

  const { replay, lines } = await replayInNode(file, GAME);
  expect(replay.divergence).toBe(null);
  expect(lines.filter((line) => line.startsWith('score'))).toEqual(['score 1']);
  const shown = await phone.screen.evaluate((canvas) => [...canvas.getContext('2d').getImageData(0, 0, 240, 320).data]);
  const expected = [...replay.handset.screen.pixels].flatMap((rgb) => [
    (rgb >> 16) & 255,
    (rgb >> 8) & 255,
    rgb & 255,
    255,
  ]);
  expect(Buffer.from(shown).equals(Buffer.from(expected))).toBe(true);

  await phone.button('8×').click();
  await phone.drop(file);
  await phone.see('Every checked frame matched');
  const recording = readRecording(file.bytes);
  await phone.drop({ name: 'idle.rec', bytes: writeRecording({ ...recording, inputs: [] }) });
  await phone.see(/diverges from the recording at frame \d+/);
  await phone.button('Leave the replay').click();
  await phone.untilPixels(COLORS.grass, 0);
});

test('a crash offers the recording, which repeats it', async () => {
  const phone = await visit();
  const [, jar] = await suiteThatRuns('const down = () => down() + 1; await Thread.sleep(100); down();', {}, 'A test');
  await phone.drop(jar);
  await phone.button('A test').click();
  await phone.see('A test has crashed');
  const { replay } = await replayInNode(await phone.download(() => phone.button('Save the recording').click()), jar);
  await replay.handset.advance(1);
  expect(replay.handset.report().outcome).toBe('crashed');
});
