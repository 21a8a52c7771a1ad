import { Fonts } from '../../runtime/graphics/text/fonts.ts';
import { assets } from '../support/assets.ts';
import { drawn } from './pictures.ts';

const fonts = new Fonts(assets);
const picture = (font, text) =>
  drawn(font.stringWidth(text) + 4, font.height, (painter) => font.draw(painter, text, 0, 0));
const inkOf = (rows) => rows.join('').replaceAll('.', '').length;

const ALPHABETS = 'AZaz09~éßñŁščğİЖЯёїєґΩλάếệữđơ€…“”–';
const EAST_ASIAN = '开始游戏設定遊戲こんカタ한국어，。';

test('draws a letter on its baseline', () => {
  const font = fonts.get(9);
  expect([font.height, font.baseline]).toEqual([9, 8]);
  expect(drawn(5, 9, (painter) => font.draw(painter, 'H', 0, 0))).toEqual([
    '.....',
    '#..#.',
    '#..#.',
    '#..#.',
    '####.',
    '#..#.',
    '#..#.',
    '#..#.',
    '.....',
  ]);
});

test.each([255, 256, 257, 600])('a line of %i characters ends as a short one does', (length) => {
  const font = fonts.get(12, { underlined: true });
  const end = (text) => drawn(30, 12, (painter) => font.draw(painter, text, 28 - font.stringWidth(text), 0));
  expect(end('Жук 开 end'.padStart(length, 'ab'))).toEqual(end('Жук 开 end'));
});

describe.each([9, 11, 12, 13, 15, 16, 19, 24, 28])('lines of %i pixels', (height) => {
  const font = fonts.get(height);

  test.each([false, true])('have a glyph of its own for each character (monospace: %s)', (monospace) => {
    const face = fonts.get(height, { monospace });
    const box = picture(face, '\ue000').join();
    const lacking = [...ALPHABETS, ...EAST_ASIAN].filter((character) => {
      const rows = picture(face, character);
      return rows.join() === box || inkOf(rows) === 0;
    });
    expect(lacking).toEqual([]);
  });

  test('hold capitals and descenders', () => {
    const roomy = drawn(200, height * 3, (painter) => font.draw(painter, 'HQ(gjpy)', 0, height));
    expect(inkOf(roomy.slice(height, 2 * height))).toBe(inkOf(roomy));
  });

  test('give every ASCII character of the monospace font one width', () => {
    const face = fonts.get(height, { monospace: true });
    const widths = Array.from({ length: 95 }, (_, index) => face.stringWidth(String.fromCharCode(32 + index)));
    expect(new Set(widths).size).toBe(1);
  });

  test('have styles', () => {
    const plain = picture(font, 'Hill');
    const italic = picture(fonts.get(height, { italic: true }), 'Hill');
    expect(inkOf(picture(fonts.get(height, { bold: true }), 'Hill'))).toBeGreaterThan(inkOf(plain) * 1.2);
    expect(inkOf(italic)).toBe(inkOf(plain));
    expect(italic).not.toEqual(plain);
    expect(inkOf(picture(fonts.get(height, { underlined: true }), 'Hill'))).toBe(
      inkOf(plain) + font.stringWidth('Hill'),
    );
  });
});

test('Chinese fills a line of 10 pixels, and is not thickened while it is small', () => {
  const inkAt = (height, bold) => inkOf(picture(fonts.get(height, { bold }), '确'));
  expect([9, 10].map((height) => fonts.get(height).stringWidth('确'))).toEqual([8, 10]);
  expect(inkAt(10, false)).toBe(inkAt(12, false));
  expect(inkAt(11, true)).toBe(inkAt(11, false));
  expect(inkAt(16, true)).toBeGreaterThan(inkAt(16, false));
});

test('control characters take no room, and a surrogate pair is one box', () => {
  const font = fonts.get(16);
  expect(picture(font, '\ufeffa\r\n\0b')).toEqual(picture(font, 'ab'));
  expect(picture(font, '😀')).toEqual(picture(font, '\ue000'));
});

test('reads the East Asian files only when a text needs them', () => {
  const read = jest.fn(assets.read);
  const font = new Fonts({ read }).get(16);
  const paths = () => read.mock.calls.flat();
  font.stringWidth(ALPHABETS);
  expect(paths()).toEqual(['fonts/proportional-11.glyphs']);
  font.stringWidth('游戏');
  expect(paths()).toEqual(['fonts/proportional-11.glyphs', 'fonts/han-11.glyphs']);
});
