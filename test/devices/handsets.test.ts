import { join } from 'node:path';
import { Command, DirectGraphics, DirectUtils, Form, Gauge, Image, List, TextField } from '../../runtime/api/index.ts';
import { reduceColors } from '../../runtime/graphics/color-depth.ts';
import { PhoneScreens } from '../../runtime/jam/screens/phone-screens.ts';
import { builtInProfile, DEFAULT_PROFILE, parseProfile } from '../../runtime/profiles/built-in.ts';
import { profileWith } from '../../runtime/settings/suite-profile.ts';
import { loggingCanvas, startPhone } from '../api/lcdui/phone.ts';
import { SCENES } from '../api/lcdui/scenes.ts';
import { openHome } from '../jam/install/home.ts';
import { assets } from '../support/assets.ts';
import { expectScreen } from '../support/screen.ts';
import { jarOf } from '../support/suite-files.ts';

const phoneOf = (id) => startPhone(builtInProfile(id));

// The codes are from the sources that the manual credits.
test.each([
  ['nokia-3410', [-6, -7, -5, -1, -2, -3, -4]],
  ['samsung-d500', [-6, -7, -5, -1, -2, -3, -4]],
  ['siemens-s55', [-1, -4, -26, -59, -60, -61, -62]],
  ['motorola-t720', [-20, -21, -14, -10, -11, -13, -12]],
  ['motorola-c380', [-21, -22, -20, -1, -6, -2, -5]],
  ['lg-kg800', [-202, -203, -5, -1, -2, -3, -4]],
])('a canvas on %s gets the key codes of its family', async (id, codes) => {
  const { show, press, log } = await phoneOf(id);
  const canvas = show(loggingCanvas(log));
  press('soft1 soft2 fire up down left right');
  expect(log.filter((line) => line.startsWith('keyPressed'))).toEqual(codes.map((code) => `keyPressed ${code}`));
  expect(codes.map((code) => canvas.getGameAction(code))).toEqual([0, 0, 8, 1, 6, 2, 5]);
});

test('a canvas without commands has the whole screen of the T720, where games draw their lives in the last rows', async () => {
  const { show, log } = await phoneOf('motorola-t720');
  const canvas = show(loggingCanvas(log));
  expect([canvas.getWidth(), canvas.getHeight()]).toEqual([120, 160]);
});

describe('a screen of greys', () => {
  test('shows dark and light colours in those of its LCD, with even steps between', () => {
    const pixels = Int32Array.of(0xff000061, 0xff606060, 0xffa0a0a0, 0xffffff00);
    reduceColors(pixels, { colorBits: 2, lcd: { dark: '#000000', light: '#306090' } });
    expect(pixels).toEqual(Int32Array.of(0xff000000, 0xff102030, 0xff204060, 0xff306090));
  });

  test('tells a MIDlet of black and white, and shows the colours of the LCD', async () => {
    const { display, show, pixel } = await phoneOf('nokia-3410');
    const g = Image.createImage(1, 1).getGraphics();
    expect([display.isColor(), display.numColors()]).toEqual([false, 2]);
    expect([0x000061, 0xffff00].map((color) => g.getDisplayColor(color))).toEqual([0x000000, 0xffffff]);
    expect([0, 1].map((specifier) => display.getColor(specifier))).toEqual([0xffffff, 0x000000]);
    expect(DirectUtils.getDirectGraphics(g).getNativePixelFormat()).toBe(DirectGraphics.TYPE_BYTE_1_GRAY_VERTICAL);
    show(SCENES.canvas.make());
    expect([pixel(0, 0), pixel(0, 64)]).toEqual([0x1c2a18, 0xa9c48c]);
  });

  test('keeps an image in a bit for each pixel', async () => {
    const { heap } = (await phoneOf('siemens-c55')).system;
    const before = heap.used;
    Image.createImage(16, 10);
    expect(heap.used - before).toBe(20);
  });

  test('is the only kind that can have the colours of an LCD', () => {
    const text = JSON.stringify({ ...builtInProfile('nokia-3410'), colorBits: 12 });
    expect(() => parseProfile(text)).toThrow('lcd is for a screen of greys, but colorBits is 12');
  });
});

test('lifting the limits keeps greys and quirks, and not a low depth of colour', () => {
  const lifted = (device) => profileWith(DEFAULT_PROFILE, { device, liftLimits: true });
  const { lcd } = builtInProfile('siemens-c55');
  expect(lifted('siemens-c55')).toMatchObject({ colorBits: 1, lcd, heapKB: DEFAULT_PROFILE.heapKB });
  expect(lifted('samsung-c100')).toMatchObject({ colorBits: 24, quirks: ['fullScreenWithoutCommands'] });
});

test.each([
  ['samsung-e700', 160, ['sizeChanged 128 140', 'paint', 'sizeChanged 128 160', 'paint']],
  ['nokia-6101', 115, []],
])('a canvas without commands on %s is %i pixels high', async (id, height, changes) => {
  const { show, advance, log } = await phoneOf(id);
  const canvas = show(loggingCanvas(log));
  const back = new Command('Back', Command.BACK, 1);
  expect(canvas.getHeight()).toBe(height);
  canvas.addCommand(back);
  advance(100);
  canvas.removeCommand(back);
  advance(100);
  expect(log).toEqual(changes);
});

// The pictures are our own screens. They show a change in how things look.
describe.each(['nokia-3410', 'siemens-s55'])('on %s', (id) => {
  function expectPicture(picture, name) {
    const path = join(__dirname, 'pictures', `${name}.${id}`);
    expectScreen(picture, `${path}.png`, `${path}.actual.png`);
  }

  function withSoftKeys(screen) {
    screen.addCommand(new Command('确定', Command.OK, 1));
    screen.addCommand(new Command('返回', Command.BACK, 1));
    return screen;
  }

  const items = () => [new TextField('玩家名称', '小龙', 20, TextField.ANY), new Gauge('音量', true, 9, 4)];
  const scenes = {
    ...Object.fromEntries(['form-end', 'list', 'list-multiple', 'alert-progress'].map((name) => [name, SCENES[name]])),
    'chinese-list': { make: () => withSoftKeys(new List('菜单', List.IMPLICIT, ['继续游戏', '帮助'], null)), keys: '' },
    'chinese-form': { make: () => withSoftKeys(new Form('设置', items())), keys: 'down' },
  };

  test.each(Object.keys(scenes))('%s looks as it did', async (name) => {
    const phone = await phoneOf(id);
    phone.show(scenes[name].make());
    phone.press(scenes[name].keys);
    phone.advance(500);
    expectPicture(phone.system.display.picture, name);
  });

  test("a suite's options look as they did", async () => {
    const home = await openHome();
    await home.install(jarOf());
    const screens = new PhoneScreens(builtInProfile(id), assets, home.library, {}, 'zh-CN');
    screens.input({ kind: 'menu' }, { kind: 'keyDown', key: 'soft2' });
    expectPicture(screens.draw({ kind: 'menu' }), 'options');
  });
});
