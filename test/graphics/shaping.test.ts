import { Fonts } from '../../runtime/graphics/text/fonts.ts';
import { assets } from '../support/assets.ts';
import { drawn } from './pictures.ts';

const fonts = new Fonts(assets);
const picture = (font, ...parts) =>
  drawn(200, 3 * font.height, (painter) => {
    let x = 0;
    for (const part of parts) {
      font.draw(painter, part, x, font.height);
      x += font.stringWidth(part);
    }
  });
const inkColumns = (rows) => [...rows[0]].map((_, x) => (rows.some((row) => row[x] !== '.') ? '#' : '.')).join('');

describe.each([9, 12, 16, 19, 28])('at a line height of %d', (height) => {
  const font = fonts.get(height);

  // The expected orders and forms are those of Unicode's bidirectional algorithm and its Arabic presentation forms.
  test.each([
    ['Hebrew from the right', 'אבג', ['ג', 'ב', 'א']],
    ['a number within Hebrew', 'א 12 ב', ['ב', ' 12 ', 'א']],
    ['Hebrew within Latin', 'x אב y', ['x ', 'ב', 'א', ' y']],
    ['mirrored brackets', 'א(ב)', ['(', 'ב', ')', 'א']],
    ['Latin after a right-to-left mark', '\u200fHi!', ['!Hi']],
    ['joined Arabic', 'معه', ['\ufeea', '\ufecc', '\ufee3']],
    ['Persian with a non-joiner', 'ه\u200cه', ['ه', 'ه']],
    ['accents as their composed letters', 'Vie\u0323\u0302t e\u0302\u0323 o\u031b\u0301', ['Việt ệ ớ']],
  ])('draws %s', (_, text, parts) => {
    expect(picture(font, text)).toEqual(picture(font, ...parts));
  });

  test.each([false, true])('leaves no gap between joined letters when bold is %s', (bold) => {
    for (const word of ['مستطيل', 'بچگی', 'कमल'])
      expect(inkColumns(picture(fonts.get(height, { bold }), word))).toMatch(/^\.*#+\.*$/);
  });

  test.each([
    ['ต', 'ตั้'],
    ['ש', 'שָׁ'],
    ['م', 'مَ'],
    ['q', 'q\u0323\u0308'],
  ])('the marks on %s add ink and no width', (letter, marked) => {
    expect(font.stringWidth(marked)).toBe(font.stringWidth(letter));
    expect(picture(font, marked)).not.toEqual(picture(font, letter));
  });

  test.each(['ที่', 'ตั้', 'ชื่'])('stacks the tone mark of %s clear of its vowel', (syllable) => {
    const inkOf = (text) => picture(font, text).join('').replaceAll('.', '').length;
    const topOf = (text) => picture(font, text).findIndex((row) => /[^.]/.test(row));
    expect(topOf(syllable)).toBeLessThan(topOf(syllable.slice(0, 2)));
    expect(inkOf(syllable)).toBeGreaterThan(inkOf(syllable.slice(0, 2)));
  });

  test('draws a conjunct narrower than its consonants', () => {
    expect(font.stringWidth('क्ष')).toBeLessThan(font.stringWidth('कष'));
    expect(font.stringWidth('ক্ত')).toBeLessThan(font.stringWidth('কত'));
  });
});

test('reads the libraries and glyphs of a script only when a text needs them', () => {
  const read = jest.fn(assets.read);
  const font = new Fonts({ read }).get(16);
  const newlyRead = (text) => {
    read.mockClear();
    font.stringWidth(text);
    return read.mock.calls.map(([path]) => path);
  };
  expect(newlyRead('Việt Ωж…')).toEqual(['fonts/proportional-11.glyphs']);
  expect(newlyRead('e\u0301')).toEqual(['shaper/shaper.js', 'fonts/compositions.json']);
  expect(newlyRead('ไทย')).toEqual(['shaper/harfbuzz.wasm', 'fonts/thai.layout', 'fonts/thai-11.glyphs']);
});
