import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_PROFILE, Handset, MemoryStorage, PROFILES, SettingsError } from '../../../runtime/index.ts';
import { jarOf } from '../../cli/workspace.ts';
import { assets } from '../../support/assets.ts';

const profile = (id) => PROFILES.find((each) => each.id === id);
const fileOf = (attributes = {}, name = 'game.jar') => ({ name, bytes: jarOf('lenient-drawing', attributes) });

async function phoneWith(settings, { file = fileOf(), ...options } = {}) {
  const storage = new MemoryStorage();
  const first = await Handset.open({ assets, storage });
  const { suite } = await first.install([file]);
  await first.setSettings(suite.id, settings);
  return { handset: await Handset.open({ assets, storage, ...options }), id: suite.id, storage };
}

/** Launches the only suite from the menu, and gives the lines that it prints. */
async function playFromMenu(handset) {
  let output = '';
  handset.subscribe((event) => {
    if (event.kind === 'output') output += event.text;
  });
  handset.press('fire');
  await handset.advance(2000);
  return output.trim().split('\n');
}

const sizeOf = ({ screen }) => `${screen.width}x${screen.height}`;

test('the locale, attributes, character set and lenient drawing reach a suite that the menu launches', async () => {
  const settings = { locale: 'zh-CN', attributes: { Level: '9' }, charset: 'GBK', lenientDrawing: true };
  const { handset } = await phoneWith(settings, { file: fileOf({ Level: '1' }) });
  expect(await playFromMenu(handset)).toEqual([
    'zh-CN 9 你',
    'no image',
    'no region',
    'no image for Nokia',
    'as if the image had a clear margin: true',
  ]);
});

test.each([
  [{ lenientDrawing: true }, 'running'],
  [{ acceptNullMidlet: true }, 'running'],
  [{ lenientDrawing: true, acceptNullMidlet: false }, 'crashed'],
])('with %j, a suite that calls getDisplay(null) is %s', async (settings, outcome) => {
  const { handset } = await phoneWith(settings, { file: { name: 'game.jar', bytes: jarOf('null-midlet') } });
  await playFromMenu(handset);
  expect(handset.report().outcome).toBe(outcome);
});

const withQuirks = (...quirks) => ({ ...DEFAULT_PROFILE, quirks });
const BOTH = withQuirks('ignoreNullImage', 'clipImageRegion');

test.each([
  ['one setting', { ignoreNullImage: true }, {}, [true, false]],
  ['another setting', { clipImageRegion: true }, {}, [false, true]],
  ["the handset's profile", {}, { profile: BOTH }, [true, true]],
  ['a profile with its limits lifted', { device: withQuirks('clipImageRegion'), liftLimits: true }, {}, [false, true]],
  ['a setting over the profile', { device: BOTH, clipImageRegion: false }, {}, [true, false]],
  ['lenient drawing over the profile', { device: BOTH, lenientDrawing: false }, {}, [false, false]],
  ['a setting over lenient drawing', { lenientDrawing: true, ignoreNullImage: false }, {}, [false, true]],
  ['a later layer', { ignoreNullImage: false }, { overrides: { lenientDrawing: true } }, [true, true]],
])('quirks follow %s', async (_, settings, options, [ignores, clips]) => {
  const lines = await playFromMenu((await phoneWith(settings, options)).handset);
  expect([lines[1], lines[4]]).toEqual([
    ignores ? 'no image' : 'java.lang.NullPointerException',
    clips ? 'as if the image had a clear margin: true' : 'java.lang.IllegalArgumentException',
  ]);
});

test("a suite's profile is in force until it ends, through a call, and in a snapshot", async () => {
  const { handset, id, storage } = await phoneWith({ device: 'nokia-6230i' });
  await playFromMenu(handset);
  expect([handset.profile.id, handset.report().device, sizeOf(handset)]).toEqual([
    'nokia-6230i',
    'nokia-6230i',
    '208x208',
  ]);
  handset.send({ kind: 'call' });
  await handset.advance(100);
  expect(sizeOf(handset)).toBe('208x208');

  await handset.setSettings(id, {});
  const other = await Handset.open({ assets, storage });
  await other.restore(handset.snapshot());
  expect([other.profile.id, other.screenHash]).toEqual(['nokia-6230i', handset.screenHash]);

  await handset.close();
  await handset.advance(100);
  expect([handset.profile, sizeOf(handset)]).toEqual([DEFAULT_PROFILE, '240x320']);
});

test("a suite runs at its profile's speed, whatever the menu's is", async () => {
  const startedAt = async (settings, options) => {
    const { handset } = await phoneWith(settings, options);
    await playFromMenu(handset);
    return handset.report().transitions[1].at;
  };
  const slow = { ...DEFAULT_PROFILE, speed: { bytecodesPerSecond: 100_000, framesPerSecond: 20 } };
  const onSlowPhone = await startedAt({}, { profile: slow });
  expect(await startedAt({ device: slow })).toBe(onSlowPhone);
  expect(await startedAt({ device: 'generic-240x320' }, { profile: slow })).toBeLessThan(onSlowPhone);
});

test("the host's overrides win, and its profile and locale give way", async () => {
  const settings = { device: 'nokia-6230i', screen: { width: 100, height: 100 }, locale: 'ru' };
  const overridden = await phoneWith(settings, { overrides: { device: 'se-k750i', locale: 'fi' } });
  expect((await playFromMenu(overridden.handset))[0]).toMatch(/^fi /);
  expect(overridden.handset.profile).toBe(profile('se-k750i'));

  const { handset } = await phoneWith(settings, { profile: profile('se-k750i'), locale: 'fi' });
  expect((await playFromMenu(handset))[0]).toMatch(/^ru /);
  expect([handset.profile.id, sizeOf(handset)]).toEqual(['nokia-6230i', '100x100']);
});

test('a handset that a suite cannot run on is refused, unless its limits are lifted', async () => {
  const { handset, id } = await phoneWith({});
  const refusal = { name: 'SettingsError', setting: 'device', problem: expect.stringContaining('has MIDP-1.0') };
  await expect(handset.setSettings(id, { device: 'nokia-7210' })).rejects.toMatchObject(refusal);
  expect(handset.suites[0].settings).toEqual({});
  await handset.setSettings(id, { device: 'nokia-7210', liftLimits: true });
});

test('a launch that is refused leaves the running MIDlet alone', async () => {
  const { handset, id } = await phoneWith({});
  await playFromMenu(handset);
  await expect(handset.launch(id, { settings: { device: 'nokia-7210' } })).rejects.toThrow('has MIDP-1.0');
  await expect(handset.launch(id, { midlet: 9 })).rejects.toThrow('no MIDlet-9');
  expect(handset.report().outcome).toBe('running');
});

test('whether a suite may launch depends on its own profile', async () => {
  const old = await phoneWith({}, { profile: profile('nokia-7210') });
  await expect(old.handset.launch(old.id)).rejects.toThrow('the Nokia 7210 has MIDP-1.0');
  const lifted = await phoneWith({ liftLimits: true }, { profile: profile('nokia-7210') });
  expect(await playFromMenu(lifted.handset)).toHaveLength(5);
  expect(lifted.handset.profile).toMatchObject({ id: 'nokia-7210', heapKB: DEFAULT_PROFILE.heapKB });
});

test.each([
  [48, 48],
  [128, 160],
  [320, 240],
  [480, 800],
])('a screen of %ix%i has room for its canvas, and type to suit', async (width, height) => {
  const { handset } = await phoneWith({ screen: { width, height } });
  const { canvas, fullCanvas, fonts } = handset.profileOf(handset.suites[0]);
  expect(fullCanvas).toEqual({ width, height });
  expect(height - canvas.height).toBeGreaterThan(fonts.medium);
  expect(Math.sign(fonts.medium - DEFAULT_PROFILE.fonts.medium)).toBe(Math.sign(Math.min(width, height) - 240));
});

test('settings last through an update, are not shared with a copy, and go with the suite', async () => {
  const { handset, id } = await phoneWith({ locale: 'ru' });
  const install = async (version, onClash) =>
    (await handset.install([fileOf({ 'MIDlet-Version': version })], { onClash })).suite;
  expect(await install('2.0', 'update')).toMatchObject({ id, settings: { locale: 'ru' } });
  const copy = await install('3.0', 'keep-both');
  expect(copy.settings).toEqual({});
  for (const each of [id, copy.id]) await handset.remove(each);
  expect((await install('1.0')).settings).toEqual({});
});

test.each([
  [{ device: 'nokia-3310' }, /^device: Give one of generic-240x320, /],
  [{ screen: { width: 5, height: 100 } }, /^screen\.width: /],
  [{ heapKB: Number.NaN }, /^heapKB: Give a whole number from 32 to 262144$/],
  [{ locale: 'not a locale' }, /^locale: Give a language/],
  [{ charset: 'EBCDIC' }, /^charset: Give a character set/],
])('%j is refused, and changes nothing', async (settings, message) => {
  const { handset, id } = await phoneWith({ locale: 'ru' });
  const error = await handset.setSettings(id, settings).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(SettingsError);
  expect(error.message).toMatch(message);
  expect(handset.suites[0].settings).toEqual({ locale: 'ru' });
});

test('format 1 opens', async () => {
  const folder = join(__dirname, 'format-1');
  const storage = new MemoryStorage();
  const records = readdirSync(folder).map((name) => [`suite/${name.slice(0, -4)}`, readFileSync(join(folder, name))]);
  await storage.commit(new Map(records));
  const [suite] = (await Handset.open({ assets, storage })).suites;
  expect(suite.choice.settings).toEqual({ device: 'nokia-7610', liftLimits: true });
  expect(suite.settings).toEqual({
    device: expect.objectContaining({ id: 'my-phone', heapKB: 800 }),
    screen: { width: 128, height: 160 },
    liftLimits: false,
    heapKB: 900,
    locale: 'zh-CN',
    charset: 'GBK',
    attributes: { Level: '9' },
    lenientDrawing: true,
  });
});
