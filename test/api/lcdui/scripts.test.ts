import { join } from 'node:path';
import { Font, TextBox, TextField } from '../../../runtime/api/index.ts';
import { oneLine, wrap } from '../../../runtime/api/javax/microedition/lcdui/drawing/line-breaking.ts';
import { caretBox, layOutText } from '../../../runtime/api/javax/microedition/lcdui/text/text-layout.ts';
import { expectScreen } from '../../support/screen.ts';
import { startPhone } from './phone.ts';
import { formIn, SAMPLES } from './script-samples.ts';

let phone;

beforeEach(async () => {
  phone = await startPhone();
});

// The pictures are our own screens.
test.each(Object.keys(SAMPLES))('a Form in %s looks as it did', (script) => {
  phone.show(formIn(script));
  const path = join(__dirname, 'pictures', `script-${script}`);
  expectScreen(phone.system.display.picture, `${path}.png`, `${path}.actual.png`);
});

test.each(['arabic', 'hebrew', 'hindi', 'accents'])('wraps %s after the last word that fits', (script) => {
  const font = Font.getDefaultFont();
  const words = SAMPLES[script][2].split(' ');
  const fitting = words.slice(0, 4).join(' ');
  const width = font.stringWidth(fitting);
  expect(wrap(words.join(' '), font, width)[0]).toBe(fitting);
  expect(wrap(words.join(' '), font, width - 1)[0]).toBe(words.slice(0, 3).join(' '));
});

test('a wrapped line keeps the direction of its paragraph', () => {
  const font = Font.getDefaultFont();
  const width = font.stringWidth('שלום') + 8;
  expect(wrap('שלום Hi!\nHi שלום', font, width)).toEqual(['שלום', '\u200fHi!', 'Hi', '\u200eשלום']);
});

test('cuts Thai and Hindi only between syllables, at every width', () => {
  const font = Font.getDefaultFont();
  for (let width = 30; width < 80; width++) {
    const lines = ['กดปุ่มเพื่อเริ่มด่านที่เปิดการตั้งค่าน้ำ', 'क्षत्रियहिन्दीविकल्प'].flatMap((text) => wrap(text, font, width));
    expect(lines.filter((line) => /^[\p{M}าำ]|[เ्]$/u.test(line) || font.stringWidth(line) > width)).toEqual([]);
  }
  expect(oneLine('विकल्पविकल्प', font, font.stringWidth('विकल्...'))).toBe('विक...');
});

describe('a text box', () => {
  const edit = (text) => phone.show(new TextBox(null, text, 40, TextField.ANY));
  const caretX = ({ $text }) => caretBox(layOutText($text, 200), $text.caret).x;

  test('starts right-to-left text at the right, and moves the caret left as it is typed', () => {
    const box = edit(null);
    const positions = [...'שלום'].map((text) => {
      phone.send({ kind: 'text', text }, 20);
      return caretX(box);
    });
    expect(box.getString()).toBe('שלום');
    expect(positions[0]).toBeGreaterThan(180);
    expect(positions.slice(1).map((x, index) => Math.sign(x - positions[index]))).toEqual([-1, -1, -1]);
  });

  test.each([
    ['שלום', 'right right left', 3],
    ['مَرْ', 'right', 2],
    ['ตั้งค่า', 'left left', 4],
    ['Vie\u0323\u0302t', 'left left', 2],
  ])('with "%s", the keys "%s" put the caret at %d', (text, keys, caret) => {
    const box = edit(text);
    phone.press(keys);
    expect(box.getCaretPosition()).toBe(caret);
  });

  test('a touch at the right of a right-to-left line puts the caret at its start', () => {
    const box = edit('משחק חדש');
    phone.tap(232, 12);
    expect(box.getCaretPosition()).toBe(0);
    phone.tap(20, 12);
    expect(box.getCaretPosition()).toBe(8);
  });
});
