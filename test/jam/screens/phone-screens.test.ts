import { reduceColors } from '../../../runtime/graphics/color-depth.ts';
import { BitmapFont } from '../../../runtime/graphics/text/fonts.ts';
import { PhoneScreens } from '../../../runtime/jam/screens/phone-screens.ts';
import { DEFAULT_PROFILE, PROFILES } from '../../../runtime/profiles/built-in.ts';
import { assets } from '../../support/assets.ts';
import { bytesOf, jarOf, pngOf } from '../../support/suite-files.ts';
import { openHome } from '../install/home.ts';

const MENU = { kind: 'menu' };
const FAILURE = {
  exception: 'java.lang.NullPointerException',
  message: 'no level',
  stack: ['a.load', 'Main.startApp'],
};
const TWELVE = [...'ABCDEFGHIJKL'].map((name) => ({ 'MIDlet-Name': name }));
const MAGENTA = 0xffff00ff | 0;

/** A phone with a suite for each set of changes to the attributes. */
async function phoneWith(suites, profile = DEFAULT_PROFILE) {
  const home = await openHome();
  for (const changes of suites) await home.install(jarOf(changes));
  const screens = new PhoneScreens(profile, assets, home.library);
  const phone = {
    ...home,
    screens,
    view: MENU,
    /** Gives the last key's action. */
    press: (keys) =>
      keys
        .split(' ')
        .map((key) => screens.input(phone.view, { kind: 'keyDown', key }))
        .at(-1),
    touch([x, y], ...path) {
      screens.input(phone.view, { kind: 'pointerDown', x, y });
      for (const [x, y] of path) screens.input(phone.view, { kind: 'pointerMove', x, y });
      const [endX, endY] = path.at(-1) ?? [x, y];
      return screens.input(phone.view, { kind: 'pointerUp', x: endX, y: endY });
    },
    launchOf: (name, midlet = 1) => ({
      kind: 'launch',
      suiteId: home.library.list().find((suite) => suite.name === name).id,
      midlet,
    }),
    /** The lines that are drawn within the screen, by a phone that has only this one's state. */
    lines() {
      const twin = Object.assign(new PhoneScreens(profile, assets, home.library), {
        state: structuredClone(screens.state),
      });
      const draw = jest.spyOn(BitmapFont.prototype, 'draw');
      const lines = [];
      draw.mockImplementation(function (painter, text, x, y) {
        if (text && y >= painter.top && y + this.height <= painter.bottom)
          lines.push({ text, x, right: x + this.stringWidth(text) });
      });
      twin.draw(phone.view);
      draw.mockRestore();
      return lines;
    },
    text: () =>
      phone
        .lines()
        .map(({ text }) => text)
        .join(' '),
  };
  return phone;
}

describe('the keypad', () => {
  test.each([
    ['fire', 'A'],
    ['5', 'A'],
    ['soft1', 'A'],
    ['down down up fire', 'B'],
    ['8 8 2 5', 'B'],
    ['up fire', 'L'],
    ['up down fire', 'A'],
    ['right fire', 'H'],
    ['right right left fire', 'E'],
    ['down soft2 fire', 'B'],
    ['down soft2 down fire soft2 clear fire', 'B'],
  ])('%s launches %s', async (keys, name) => {
    const phone = await phoneWith(TWELVE);
    expect(phone.press(keys)).toEqual(phone.launchOf(name));
  });

  test('a typed letter selects the suite that begins with it', async () => {
    const phone = await phoneWith(TWELVE);
    phone.screens.input(MENU, { kind: 'text', text: 'k' });
    expect(phone.text()).toMatch(/11\/12.* K Jamjar/);
    expect(phone.press('fire')).toEqual(phone.launchOf('K'));
  });

  test('the selection stays on its suite when another is installed', async () => {
    const phone = await phoneWith(TWELVE);
    phone.press('down');
    await phone.install(jarOf({ 'MIDlet-Name': '1942' }));
    expect(phone.press('fire')).toEqual(phone.launchOf('B'));
  });

  test('a suite of several MIDlets has a menu of its own', async () => {
    const phone = await phoneWith([{ 'MIDlet-2': 'Editor,,game.Marbles' }]);
    expect(phone.press('fire')).toBeNull();
    expect(phone.text()).toMatch(/Marbles Editor$/);
    expect(phone.press('down fire')).toEqual(phone.launchOf('Marbles', 2));
    phone.screens.goHome();
    expect(phone.text()).toMatch(/^Applications.*2 MIDlets/);
  });
});

describe('going to a letter', () => {
  test.each([
    ['pound 2 fire fire', 'A'],
    ['pound 2 2 fire fire', 'B'],
    ['pound 2 2 2 2 fire fire', 'A'],
    ['pound 5 5 soft1 fire', 'K'],
    ['pound 4 9 down fire fire', 'H'],
    ['down pound 5 soft2 fire', 'B'],
  ])('%s launches %s', async (keys, name) => {
    const phone = await phoneWith(TWELVE);
    expect(phone.press(keys)).toEqual(phone.launchOf(name));
  });

  test('a tap on the title offers the letters', async () => {
    const phone = await phoneWith(TWELVE);
    phone.touch([100, 5]);
    phone.touch([100, 120]);
    expect(phone.touch([100, 30])).toEqual(phone.launchOf('C'));
  });

  test('the options of a long list offer it, and a crowded letter asks for a second', async () => {
    const names = ['Zoo', 'S', 'Snake', ...Array.from({ length: 40 }, (_, index) => `Sa${index}`)];
    const phone = await phoneWith(names.map((name) => ({ 'MIDlet-Name': name })));
    phone.press('soft2 down down fire 7 fire');
    expect(phone.text()).toMatch(/S 1 title SA 40 titles SN 1 title/);
    expect(phone.press('6 fire fire')).toEqual(phone.launchOf('Snake'));
  });

  test('Chinese titles are under the initials of their pinyin, and then under their first characters', async () => {
    const names = ['Snake', '三国', '三国志', '水浒', '賽車', '仙剑', '阿凡达', '坦克', '植物'];
    const phone = await phoneWith(names.map((name) => ({ 'MIDlet-Name': name })));
    phone.press('pound');
    expect(phone.text()).toMatch(/A 1 title S 4 titles T 1 title X 1 title Z 1 title 字 1 title$/);
    phone.press('7 fire');
    expect(phone.text()).toMatch(/SN 1 title 三 2 titles 水 1 title$/);
    expect(phone.press('down fire fire')).toEqual(phone.launchOf('三国'));
    expect(phone.press('pound 9 fire fire')).toEqual(phone.launchOf('仙剑'));
    expect(phone.press('pound up fire fire')).toEqual(phone.launchOf('賽車'));
  });
});

describe('builds of one game', () => {
  async function phoneWithBuilds() {
    const phone = await phoneWith([{ 'MIDlet-Name': 'Zoo' }]);
    for (const name of ['old/m_176x208.jar', 'm_240x320.jar'])
      await phone.library.install([{ ...jarOf({ Build: name }), name }], DEFAULT_PROFILE, { onClash: 'keep-both' });
    return phone;
  }

  test('share a row, which leads to their files, screens and handsets, and back', async () => {
    const phone = await phoneWithBuilds();
    expect(phone.text()).toMatch(/Marbles 2 builds, Jamjar Zoo/);
    phone.press('fire');
    expect(phone.text()).toMatch(/m_176x208.jar 176x208, Nokia 7610 m_240x320.jar 240x320, Generic/);
    expect(phone.press('down fire')).toEqual(phone.launchOf('Marbles (2)'));
    expect(phone.press('down fire down fire')).toEqual(phone.launchOf('Zoo'));
  });

  test('the one that the host selects is a key away, and its removal leaves the other selected', async () => {
    const phone = await phoneWithBuilds();
    const second = phone.launchOf('Marbles (2)');
    phone.screens.select(second.suiteId);
    expect(phone.press('fire')).toEqual(second);
    await phone.library.remove(phone.press('soft2 up fire soft1').suiteId);
    expect(phone.press('fire')).toEqual(phone.launchOf('Marbles'));
  });
});

describe('touch', () => {
  test('a tap on a row launches it, and one on its dots or the soft key opens its options', async () => {
    const phone = await phoneWith(TWELVE);
    expect(phone.touch([100, 120], [102, 121])).toEqual(phone.launchOf('C'));
    expect(phone.touch([200, 310])).toBeNull();
    expect(phone.text()).toMatch(/^C .*Details/);
    phone.touch([200, 310]);
    phone.touch([225, 40]);
    expect(phone.text()).toMatch(/^A .*Details/);
  });

  test('a drag scrolls, as far as the end, and launches nothing', async () => {
    const phone = await phoneWith(TWELVE);
    expect(phone.touch([100, 200], [100, 150], [100, 120])).toBeNull();
    expect(phone.touch([100, 30])).toEqual(phone.launchOf('C'));
    phone.touch([100, 290], [100, -900]);
    expect(phone.touch([100, 290])).toEqual(phone.launchOf('L'));
  });

  test('a tap on the title or on empty space does nothing, nor does a touch that began on another screen', async () => {
    const phone = await phoneWith([{}]);
    expect([phone.touch([100, 5]), phone.touch([100, 200])]).toEqual([null, null]);
    phone.screens.input(MENU, { kind: 'pointerDown', x: 200, y: 310 });
    expect(phone.screens.input({ kind: 'call' }, { kind: 'pointerUp', x: 200, y: 310 })).toBeNull();
  });
});

describe('removal', () => {
  test("asks first, in the suite's words too, and only the soft key agrees", async () => {
    const phone = await phoneWith([{ 'MIDlet-Delete-Confirm': 'You will lose your marbles' }]);
    expect(phone.press('soft2 up fire')).toBeNull();
    expect(phone.text()).toMatch(/Remove Marbles\?.*You will lose your marbles/);
    expect(phone.press('fire')).toBeNull();
    expect(phone.press('soft2')).toBeNull();
    expect(phone.press('fire soft1')).toEqual({ kind: 'remove', suiteId: phone.library.list()[0].id });
  });

  test.each(['soft1', 'fire'])('is not agreed to by %s, however often it is pressed', async (key) => {
    const phone = await phoneWith([{}]);
    phone.press('soft2 up');
    for (let press = 0; press < 8; press++) expect(phone.press(key)).toBeNull();
  });

  test('is not agreed to by taps on any one spot', async () => {
    const phone = await phoneWith([{}]);
    const { width, height } = DEFAULT_PROFILE.screen;
    for (let y = 0; y < height; y += 8) {
      for (const x of [10, width - 10]) {
        phone.screens.goHome();
        phone.press('soft2 up');
        for (let tap = 0; tap < 8; tap++) expect(phone.touch([x, y])?.kind).not.toBe('remove');
      }
    }
  });

  test('that the soft key began is agreed to in a list', async () => {
    const phone = await phoneWith([{}]);
    phone.press('soft2 up soft1');
    expect(phone.text()).toMatch(/Remove Marbles\?.*Its saves are kept/);
    expect(phone.press('soft1 down soft1')).toEqual({ kind: 'remove', suiteId: phone.library.list()[0].id });
  });

  test.each([
    ['down', 'C'],
    ['up', 'K'],
  ])('after %s leaves the neighbour %s selected', async (key, neighbour) => {
    const phone = await phoneWith(TWELVE);
    await phone.library.remove(phone.press(`${key} soft2 up fire soft1`).suiteId);
    expect(phone.press('fire')).toEqual(phone.launchOf(neighbour));
  });

  test("by the host takes down the suite's screens", async () => {
    const phone = await phoneWith([{}]);
    phone.press('soft2 down fire');
    await phone.library.remove(phone.library.list()[0].id);
    expect(phone.text()).toMatch(/Nothing here yet.*\.jar/);
    expect(phone.press('fire')).toBeNull();
  });
});

test('details give the facts, and scroll on a small screen', async () => {
  const small = PROFILES.find(({ id }) => id === 'nokia-7210');
  const phone = await phoneWith([{ 'MIDlet-Description': 'Roll them home' }], small);
  expect(phone.text()).toContain('Not for this phone');
  phone.press('soft2 down fire');
  expect(phone.text()).toMatch(/needs MIDP-2\.0.*Roll them home/);
  expect(phone.text()).not.toContain('CLDC');
  phone.press('right right');
  expect(phone.text()).toMatch(/Size 1 KB Needs MIDP-2\.0, CLDC-1\.1/);
});

test('the menu owns up to suites that cannot be read', async () => {
  const phone = await phoneWith([]);
  await phone.storage.commit(new Map([['suite/x', bytesOf('{')]]));
  const screens = new PhoneScreens(DEFAULT_PROFILE, assets, (await openHome(phone.storage)).library);
  const draw = jest.spyOn(BitmapFont.prototype, 'draw');
  screens.draw(MENU);
  expect(draw.mock.calls.map(([, text]) => text)).toContain('1 suite unreadable');
  draw.mockRestore();
});

test.each(['fire', 'soft1', 'soft2', 'clear'])('a crash covers the menu until %s dismisses it', async (key) => {
  const phone = await phoneWith([{}]);
  phone.screens.showCrash('Marbles', FAILURE);
  phone.press('down 1');
  expect(phone.text()).toMatch(
    /Marbles has stopped java\.lang\.NullPointerException no level at a\.load at Main\.startApp/,
  );
  expect(phone.press(key)).toBeNull();
  expect(phone.press('fire')).toEqual(phone.launchOf('Marbles'));
});

test.each([
  ['paused', 'fire', 'resume'],
  ['paused', 'soft1', 'resume'],
  ['paused', 'soft2', 'end'],
  ['call', 'soft2', 'hangup'],
  ['call', 'fire', undefined],
  ['starting', 'fire', undefined],
])('on the %s screen, %s gives %s', async (kind, key, action) => {
  const phone = await phoneWith([{}]);
  const [suite] = phone.library.list();
  phone.view = kind === 'call' ? { kind } : { kind, suite, midlet: suite.midlets[0] };
  expect(phone.press(key)?.kind).toBe(action);
});

test('the picture is the same object until something on it changes', async () => {
  const phone = await phoneWith([{}]);
  const first = phone.screens.draw(MENU);
  phone.press('down 1');
  await phone.install(jarOf());
  expect(phone.screens.draw({ kind: 'menu' })).toBe(first);
  await phone.install(jarOf({ 'MIDlet-Name': 'Skittles' }));
  const second = phone.screens.draw(MENU);
  expect(second).not.toBe(first);
  phone.press('down');
  expect(phone.screens.draw(MENU)).not.toBe(second);
});

test.each([
  ['small', pngOf(16, 16, [255, 0, 255, 255]), 32 * 32],
  ['nearly full-size', pngOf(29, 29, [255, 0, 255, 255]), 29 * 29],
  ['odd', pngOf(18, 18, [255, 0, 255, 255]), 32 * 32],
  ['wide', pngOf(200, 50, [255, 0, 255, 255]), 32 * 8],
])('a %s icon is scaled to its place', async (_, icon, area) => {
  const phone = await phoneWith([]);
  await phone.install(jarOf({}, { 'icon.png': icon }));
  expect(phone.screens.draw(MENU).pixels.filter((pixel) => pixel === MAGENTA)).toHaveLength(area);
});

test('an icon that is unreadable or invisible is drawn as a missing one is', async () => {
  const menuWith = async (icon) => {
    const phone = await phoneWith([]);
    await phone.install(jarOf({}, { 'icon.png': icon }));
    return Buffer.from(phone.screens.draw(MENU).pixels.buffer);
  };
  const [missing, ...others] = await Promise.all(
    ['', 'not a PNG', pngOf(8, 8, [0, 0, 0, 0]), pngOf(8, 8, [1, 1, 1, 255])].map(menuWith),
  );
  expect(others.map((menu) => menu.equals(missing))).toEqual([true, true, false]);
});

test.each(PROFILES)('on $id every screen has its colour depth, and long text stays within it', async (profile) => {
  const long = `${'Supercalifragilistic'.repeat(4)} ${'弹珠 '.repeat(300)}`;
  const names = ['MIDlet-Name', 'MIDlet-Vendor', 'MIDlet-Description', 'MIDlet-Delete-Confirm'];
  const phone = await phoneWith(
    [{ ...Object.fromEntries(names.map((name) => [name, long])), 'MIDlet-2': `${long},,game.Marbles` }],
    profile,
  );
  const [suite] = phone.library.list();
  const steps = [
    ...['up', 'fire', 'soft2 soft2', 'down fire', 'soft2 down fire'].map((keys) => () => phone.press(keys)),
    () => phone.screens.showCrash(long, { exception: long, message: long, stack: [long] }),
    () => phone.screens.showProblem(long),
    ...['starting', 'paused'].map(
      (kind) => () => Object.assign(phone, { view: { kind, suite, midlet: suite.midlets[1] } }),
    ),
    () => Object.assign(phone, { view: { kind: 'call' } }),
  ];
  for (const step of steps) {
    step();
    expect(phone.lines().filter(({ x, right }) => x < 0 || right > profile.screen.width)).toEqual([]);
    const picture = phone.screens.draw(phone.view);
    expect(picture).toMatchObject(profile.screen);
    const colors = Int32Array.from(new Set(picture.pixels));
    const shown = colors.map((color) => color | 0xff000000);
    reduceColors(shown, profile);
    expect(shown).toEqual(colors);
  }
});
