import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { explainChoice, Handset, MemoryStorage } from '../../../runtime/index.ts';
import { assets } from '../../support/assets.ts';
import { classNaming } from '../../support/class-writer.ts';
import { jarWith, textOf } from '../../support/suite-files.ts';

const { 'META-INF/MANIFEST.MF': _, ...CLASSES } = unzipSync(
  readFileSync(join(__dirname, '../../fixtures/suites/fixed-screen/suite.jar')),
);
const gameWith = (attributes = {}, more = {}) =>
  jarWith(textOf({ 'MIDlet-1': 'Marbles, , Main', ...attributes }), { ...CLASSES, ...more });

async function installed(file, options = {}) {
  const handset = await Handset.open({ assets, ...options });
  const { suite } = await handset.install([file]);
  return { handset, id: suite.id };
}

async function launched(file, options) {
  const { handset, id } = await installed(file, options);
  await handset.launch(id);
  return { handset, id, choice: handset.suites[0].choice };
}

const lifted = (device) => ({ device, liftLimits: true });

test.each([
  [{}, lifted('nokia-7210')],
  [{ Width: 176, Height: 204 }, lifted('motorola-v3')],
  [{ Width: 360, Height: 640 }, lifted('nokia-5800')],
  [{ Width: 96, Height: 65 }, lifted('nokia-3510i')],
  [{ Width: 96, Height: 65, Monochrome: 'yes' }, lifted('nokia-3410')],
  [{ Width: 240, Height: 320 }, {}],
  [{ Width: 150, Height: 150 }, {}],
  [{ Spreads: 'yes' }, {}],
  [{ Spins: 'yes', Width: 50 }, {}],
  [{ 'Null-Image': 'yes' }, { ...lifted('nokia-7210'), ignoreNullImage: true, acceptNullMidlet: true }],
  [{ Throws: 'yes' }, {}],
  [{ 'MIDlet-Screen-Size': '176x208' }, lifted('nokia-7610')],
])('a suite with %j gets %j', async (attributes, settings) => {
  const { handset, choice } = await launched(gameWith(attributes));
  expect(choice.settings).toEqual(settings);
  expect(choice.awaitsTrial).toBeUndefined();
  expect(handset.profile.id).toBe(settings.device ?? 'generic-240x320');
});

test("the vendor's classes decide among handsets of one size, and the reason is given in each language", async () => {
  const { choice } = await launched(
    gameWith({}, { 'a.class': classNaming('a', { classes: ['com/siemens/mp/game/Light'] }) }),
  );
  expect(choice.reason).toBe(
    "It runs on siemens-c65, its limits lifted, since a trial found that it draws in 128x128 pixels on any screen and the only vendor classes that it uses are Siemens's",
  );
  expect(explainChoice(choice, 'zh-CN')).toMatch(/siemens-c65.*试运行.*128x128.*Siemens/);
});

test("a launch from the menu runs the trial, which leaves no output or saves and takes none of the handset's time", async () => {
  const storage = new MemoryStorage();
  const { handset } = await installed(gameWith(), { storage });
  expect(handset.suites[0].choice).toMatchObject({ settings: {}, awaitsTrial: true });
  const events = [];
  handset.subscribe((event) => events.push(event));
  handset.press('fire');
  await handset.advance(500);
  expect(events.flatMap(({ text }) => text ?? []).join('')).toBe('launch 1\n');
  expect([handset.now, handset.profile.id]).toEqual([500, 'nokia-7210']);
  expect((await Handset.open({ storage })).suites[0].choice).toEqual(handset.suites[0].choice);
});

test('a later launch stores nothing', async () => {
  const { handset, id, choice } = await launched(gameWith());
  await handset.launch(id);
  expect(handset.suites[0].choice).toBe(choice);
});

test.each([[{ overrides: { screen: { width: 200, height: 200 } } }], [{ trials: false }]])(
  'the trial waits on a handset with %j',
  async (options) =>
    expect((await launched(gameWith(), options)).choice).toMatchObject({ settings: {}, awaitsTrial: true }),
);

test('inspect gives the result of the trial', async () => {
  const handset = await Handset.open({ assets });
  expect(await handset.inspect([gameWith()])).toMatchObject({
    device: 'nokia-7210',
    choice: { settings: lifted('nokia-7210') },
  });
});

test("a suite keeps an earlier release's choice until the user asks", async () => {
  const { handset, id } = await installed(gameWith());
  await handset.library.setChoice(id, { settings: {}, reason: 'As it was' });
  await handset.launch(id);
  expect(explainChoice(handset.suites[0].choice, 'zh-CN')).toBe('As it was');
  expect((await handset.chooseAgain(id)).choice.settings).toEqual(lifted('nokia-7210'));
});

test("choosing again keeps what the file's name said", async () => {
  const { handset, id } = await installed({ ...gameWith(), name: 'marbles_K750i.jar' });
  expect((await handset.chooseAgain(id)).choice.settings).toEqual(lifted('se-k750i'));
});

test('previews begin with the present handset, keep the other settings, and each run on their own screen', async () => {
  const { handset, id } = await launched(gameWith());
  await handset.setSettings(id, { device: 'se-k750i', locale: 'fi' });
  const previews = await handset.previews(id);
  expect(previews.slice(0, 3).map(({ profile, settings }) => [profile.id, settings])).toEqual([
    ['se-k750i', { device: 'se-k750i', locale: 'fi' }],
    ['nokia-7210', { locale: 'fi' }],
    ['generic-240x320', { device: 'generic-240x320', locale: 'fi' }],
  ]);
  for (const { run, profile } of previews) {
    run.advance(500);
    expect(run.picture).toMatchObject(profile.screen);
    expect(new Set(run.picture.pixels).size).toBeGreaterThan(1);
  }
});

test("previews of other screens keep a vendor's key codes", async () => {
  const vibrates = classNaming('a', { classes: ['com/motorola/multimedia/Vibrator'] });
  const { handset, id } = await installed(gameWith({}, { 'a.class': vibrates }));
  const others = (await handset.previews(id)).map(({ profile }) => profile.id).filter((id) => !/^motorola/.test(id));
  expect(others).toEqual(['generic-240x320']);
});
