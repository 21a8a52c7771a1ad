import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { assets, decodeImage, Handset, Loudspeaker, launchSuite, Replay } from 'jamjar';
import { MAIN, suiteFolders } from './suite-folder.ts';

const folderWith = suiteFolders();
const startingWith = (statement) => folderWith({ 'src/main.ts': MAIN.replace("console.log('Hello');", statement) });

test('a launched suite gets its options, and its output and transitions are kept', async () => {
  const dir = startingWith("console.log(this.getAppProperty('Level'));");
  const phone = await launchSuite(dir, { device: 'motorola-v3', attributes: { Level: '3' } });
  await phone.advance(100);
  await phone.close();
  expect([phone.output, phone.screen.width]).toEqual(['3\n', 176]);
  expect(phone.transitions).toEqual(['constructor: Paused', 'startApp: Active', 'destroyApp(true): Destroyed']);
});

test.each(["throw new Error('Oops');", "void Promise.reject(new Error('Oops'));"])(
  "%s fails the test with the author's line, unless that is allowed",
  async (statement) => {
    const dir = startingWith(statement);
    await expect((await launchSuite(dir)).advance(100)).rejects.toThrow(/Oops\n.*src\/main\.ts:4/);
    await expect((await launchSuite(dir, { allowFailures: true })).advance(100)).resolves.toBeUndefined();
  },
);

test('a handset has its fonts by default, and saves its screen enlarged', async () => {
  const handset = await Handset.open();
  const path = join(folderWith(), 'screen.png');
  handset.saveScreen(path, { scale: 3 });
  const { width, height, pixels } = decodeImage(readFileSync(path));
  expect([width, height]).toEqual([720, 960]);
  const misfit = pixels.findIndex((pixel, at) => {
    return (pixel & 0xffffff) !== handset.pixel(Math.floor((at % width) / 3), Math.floor(at / width / 3));
  });
  expect(misfit).toBe(-1);
  expect(() => handset.pixel(240, 0)).toThrow('no pixel at 240, 0');
});

test("the package's assets let a program hear a suite and replay it", async () => {
  const main = `import { Manager } from 'jamjar/midp';\n${MAIN.replace("console.log('Hello');", 'Manager.playTone(69, 500, 100);')}`;
  const phone = await launchSuite(folderWith({ 'src/main.ts': main }));
  const loudspeaker = new Loudspeaker(phone, assets, 48_000);
  await phone.advance(100);
  expect(Math.max(...(await loudspeaker.listen()).left)).toBeGreaterThan(0.01);

  const replay = await Replay.open(phone.recording(), await phone.readSuiteFiles(phone.suites[0].id), { assets });
  await replay.handset.advance(replay.remainingMs);
  expect([replay.handset.running.state, replay.divergence]).toEqual(['Active', null]);
});
