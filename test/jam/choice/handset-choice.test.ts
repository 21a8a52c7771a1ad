import { DEFAULT_PROFILE, PROFILES, profileWith } from '../../../runtime/index.ts';
import { ClassWriter, classNaming, u4 } from '../../support/class-writer.ts';
import { fileOf, jarOf, zipOf } from '../../support/suite-files.ts';
import { installAlone, openHome } from '../install/home.ts';

const named = (name) => ({ ...jarOf(), name });
const using = (names) => jarOf({}, { 'a.class': classNaming('a', names) });
const SIEMENS = 'com/siemens/mp/game/Light';
const NOKIA = 'com/nokia/mid/ui/FullCanvas';
const size = (width, height) => ({ width, height });

function withKeyHandler(code) {
  const writer = new ClassWriter('a');
  writer.method('keyPressed', '(I)V', code);
  return jarOf({}, { 'a.class': writer.bytes });
}

/** `bipush` and `pop` for each. */
const pushing = (...codes) => codes.flatMap((code) => [0x10, code & 255, 0x57]);
const naming = (...codes) => withKeyHandler([...pushing(...codes), 0xb1]);
/** `iload_1`, `bipush`, `iand` and `pop`. */
const masking = (mask) => [0x1b, 0x10, mask & 255, 0x7e, 0x57];

/** A `tableswitch` from the least of the codes to the greatest. */
function switchingOn(...codes) {
  const [low, high] = [Math.min(...codes), Math.max(...codes)];
  const end = 15 + 4 * (high - low + 1);
  const targets = Array.from({ length: high - low + 1 }, (_, i) => (codes.includes(low + i) ? end + 1 : end));
  return withKeyHandler([0x1a, 0xaa, 0, 0, ...[end, low, high, ...targets].flatMap(u4), 0xb1, 0xb1]);
}

test.each([
  [
    jarOf({ 'Nokia-MIDlet-Original-Display-Size': '176, 208' }),
    { device: 'nokia-7610', liftLimits: true },
    'nokia-7610, its limits lifted, since its Nokia-MIDlet-Original-Display-Size is 176x208',
  ],
  [
    { ...jarOf({ 'MIDxlet-ScreenSize': '240,260' }), name: 'a_128x128.jar' },
    { device: 'generic-240x320', screen: size(240, 260) },
    'generic-240x320 with a 240x260 screen, since its MIDxlet-ScreenSize is 240x260',
  ],
  [
    named('Marbles_176X220_v1.jar'),
    { device: 'se-k750i', liftLimits: true },
    "se-k750i, its limits lifted, since its file's name has 176x220",
  ],
  [
    fileOf('marbles-320х240.zip', zipOf({ 'marbles.jar': jarOf().bytes })),
    { device: 'nokia-e71', liftLimits: true },
    "nokia-e71, its limits lifted, since its file's name has 320x240",
  ],
  [
    using({ classes: [SIEMENS] }),
    { device: 'siemens-cx65', screen: size(240, 320), liftLimits: true },
    "siemens-cx65 with a 240x320 screen, its limits lifted, since the only vendor classes that it uses are Siemens's",
  ],
  [
    { ...using({ classes: ['com/motorola/multimedia/Vibrator'] }), name: '176x220.jar' },
    { device: 'motorola-v3', liftLimits: true },
    "motorola-v3, its limits lifted, since its file's name has 176x220 and the only vendor classes that it uses are Motorola's",
  ],
  [
    using({ classes: [SIEMENS], strings: ['com.siemens.mp.media.control.VolumeControl'] }),
    { device: 'siemens-cx65', screen: size(240, 320), liftLimits: true },
    "siemens-cx65 with a 240x320 screen, its limits lifted, since the only vendor classes that it uses are Siemens's",
  ],
  [
    switchingOn(-1, -2, -5, -6, -20, -21),
    { device: 'motorola-v3', screen: size(240, 320), liftLimits: true },
    "motorola-v3 with a 240x320 screen, its limits lifted, since it reads Motorola's key codes",
  ],
  [
    withKeyHandler([...pushing(-21, -22), ...masking(~2), 0xb1]),
    { device: 'motorola-v3', screen: size(240, 320), liftLimits: true },
    "motorola-v3 with a 240x320 screen, its limits lifted, since it reads Motorola's key codes",
  ],
  [
    naming(-1, -4, -59, -60),
    { device: 'siemens-cx65', screen: size(240, 320), liftLimits: true },
    "siemens-cx65 with a 240x320 screen, its limits lifted, since it reads Siemens's key codes",
  ],
  [
    { ...using({ classes: [NOKIA] }), name: 'marbles_S55.jar' },
    { device: 'nokia-3510i', screen: size(101, 80), liftLimits: true },
    "nokia-3510i with a 101x80 screen, its limits lifted, since its file's name has Siemens S55 and the only vendor classes that it uses are Nokia's",
  ],
  [
    { ...naming(-1, -4, -59, -60), name: 'marbles_N7210.jar' },
    { device: 'siemens-c65', screen: size(128, 128), liftLimits: true },
    "siemens-c65 with a 128x128 screen, its limits lifted, since its file's name has Nokia 7210 and it reads Siemens's key codes",
  ],
  [
    { ...using({ classes: [NOKIA] }), name: 'marbles_K750i.jar' },
    { device: 'se-k750i', liftLimits: true },
    "se-k750i, its limits lifted, since its file's name has Sony Ericsson K750",
  ],
  [
    named('Marbles_cx65/bin/marbles.jar'),
    { device: 'siemens-cx65', liftLimits: true },
    "siemens-cx65, its limits lifted, since its folder's name has Siemens CX65",
  ],
  [
    jarOf({ 'MIDlet-Jar-URL': 'http://games.example/SGH%2DE700/marbles.jar?id=6230' }),
    { device: 'samsung-e700', liftLimits: true },
    'samsung-e700, its limits lifted, since its MIDlet-Jar-URL has Samsung E700',
  ],
  [
    { ...jarOf({ 'Nokia-Platform': 'Nokia6230*' }), name: 'marbles_N73.jar' },
    { device: 'nokia-6230', liftLimits: true },
    'nokia-6230, its limits lifted, since its Nokia-Platform is Nokia 6230',
  ],
  [
    { ...jarOf({ 'Nokia-MIDlet-App-Orientation': 'Landscape' }), name: 'marbles_5800.jar' },
    { device: 'nokia-5800', screen: size(640, 360), liftLimits: true },
    "nokia-5800 with a 640x360 screen, its limits lifted, since its file's name has Nokia 5800 and its Nokia-MIDlet-App-Orientation is landscape",
  ],
])('choice %#', async (file, settings, reason) => {
  const { choice } = (await installAlone(file)).suite;
  expect([choice.settings, choice.reason]).toEqual([settings, `It runs on ${reason}`]);
  const { heapKB, recordStoreKB, speed, apis, colorBits, alphaLevels, cldc, midp, acceptsAnySuite } = DEFAULT_PROFILE;
  const generous = { heapKB, recordStoreKB, speed, apis, colorBits, alphaLevels, cldc, midp, acceptsAnySuite };
  expect(profileWith(PROFILES[2], choice.settings)).toMatchObject({ ...generous, keypad: { touch: true } });
});

test.each([
  ['no clue', jarOf()],
  ['a size that no phone had', named('sudoku_100x100.jar')],
  ['two sizes', named('marbles_128x160_240x320.jar')],
  ['a size in a distant folder', named('128x128/games/puzzles/marbles.jar')],
  ['a model in the name of a host', jarOf({ 'MIDlet-Jar-URL': 'http://n73.example/marbles.jar' })],
  ['an attribute that is no size', jarOf({ 'Nokia-MIDlet-Original-Display-Size': '0,0' })],
  ["Nokia's classes", using({ classes: [NOKIA] })],
  ["two vendors' classes", using({ classes: [SIEMENS, 'com/samsung/util/Vibration'] })],
  ['a class that it first looks for', using({ classes: [SIEMENS], strings: ['com.siemens.mp.game.Light'] })],
  ['a class that it can do without', using({ classes: [SIEMENS], catches: 'java/lang/NoClassDefFoundError' })],
  ["the soft keys' codes of several vendors", naming(-6, -7, -21, -22)],
  ["one of Motorola's key codes", naming(-21)],
  ["both Motorola's and Siemens's key codes", naming(-20, -21, -59, -60)],
  ['a key handler that is not bytecode', withKeyHandler([0xff])],
])('a suite with %s follows the handset', async (_, file) => {
  expect((await installAlone(file)).suite.choice.settings).toEqual({});
});

test("a suite whose choice suits it installs whatever the menu's profile", async () => {
  const { library } = await openHome();
  const old = PROFILES.find(({ id }) => id === 'nokia-7210');
  const file = named('marbles_176x208.jar');
  await expect(library.install([file], old, {}, { device: old.id })).rejects.toMatchObject({ status: 908 });
  expect(await library.install([file], old)).toMatchObject({ kind: 'installed', notes: [] });
});
