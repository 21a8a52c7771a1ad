import { Font, Form, TextBox, TextField } from '../../../runtime/api/index.ts';
import { oneLine, wrap } from '../../../runtime/api/javax/microedition/lcdui/drawing/line-breaking.ts';
import { thrown } from '../../support/thrown.ts';
import { startPhone } from './phone.ts';

const { ANY, DECIMAL, INITIAL_CAPS_SENTENCE, NUMERIC, PASSWORD, PHONENUMBER, UNEDITABLE } = TextField;

let phone;

beforeEach(async () => {
  phone = await startPhone();
});

describe.each([
  ['TextField', TextField],
  ['TextBox', TextBox],
])('%s', (_name, Kind) => {
  function edit(text, maxSize, constraints) {
    const editor = new Kind(null, text, maxSize, constraints);
    phone.show(editor instanceof TextField ? new Form(null, [editor]) : editor);
    return editor;
  }

  test.each([
    [ANY, '4 4 3 3 5 5 5 right 5 5 5 6 6 6', 'hello'],
    [ANY, '2 2 2 2 2', 'a'],
    [ANY, 'pound 2 pound 2 2 pound 2', 'A22a'],
    [ANY, '2 3 4 left clear 0', 'a g'],
    [INITIAL_CAPS_SENTENCE, '2 2 3 1 0 4', 'Bd. G'],
    [NUMERIC, '1 1 pound star 2', '-112'],
    [NUMERIC, 'star', ''],
    [DECIMAL, 'star pound 5 pound 5', '-.55'],
    [PHONENUMBER, 'star star 4 4 pound', '+44#'],
    [UNEDITABLE, '2 3', ''],
  ])('with constraints %d, the keys "%s" type "%s"', (constraints, keys, expected) => {
    const editor = edit(null, 20, constraints);
    phone.press(keys);
    expect(editor.getString()).toBe(expected);
  });

  test('a pause starts a new letter, and the last place can still be cycled', () => {
    const editor = edit(null, 2, ANY);
    phone.press('2');
    phone.advance(1000);
    phone.press('2 2 3 3');
    expect(editor.getString()).toBe('ab');
  });

  test('a keyboard types at the caret what fits and is allowed', () => {
    const editor = edit('19', 5, NUMERIC);
    phone.press('left');
    phone.send({ kind: 'text', text: '2x3456' });
    expect([editor.getString(), editor.getCaretPosition()]).toEqual(['12349', 4]);
  });

  test('Home, End and Delete edit a full field, and Delete takes a whole character or, at the end, none', () => {
    const editor = edit('😀ab', 4, ANY);
    for (const text of ['\x7f', '\x01', '\x7f', 'x', '\x05', 'y']) phone.send({ kind: 'text', text });
    expect(editor.getString()).toBe('xaby');
  });

  test('takes the words that an input method has composed', () => {
    const editor = edit('', 5, ANY);
    for (const text of ['坦克', '大战游戏']) phone.send({ kind: 'text', text });
    phone.press('clear');
    expect(editor.getString()).toBe('坦克大战');
  });

  test('up and down move the caret between lines', () => {
    const editor = edit('ab\nab', 9, ANY);
    phone.press('left up');
    expect(editor.getCaretPosition()).toBe(1);
  });

  test('a password looks the same whatever it is', () => {
    const [first, second] = ['secret', 'hidden'].map((text) => {
      edit(text, 9, PASSWORD);
      return phone.system.display.picture.pixels.join();
    });
    expect(first === second).toBe(true);
  });

  test('is edited by the application', () => {
    const editor = new Kind(null, 'bd', 8, ANY);
    const characters = new Uint16Array(6).fill(33);
    editor.insert('a', -5);
    editor.insert(Uint16Array.of(0, 99, 0), 1, 1, 2);
    editor.insert('ef', 99);
    editor.delete(0, 1);
    expect([editor.setMaxSize(4), editor.getChars(characters), String.fromCharCode(...characters)]).toEqual([
      4,
      4,
      'bcde!!',
    ]);
    editor.setConstraints(NUMERIC);
    expect(editor.size()).toBe(0);
  });

  test.each([
    ['abc', 2, ANY],
    ['', 0, ANY],
    ['', 5, 6],
    ['', 5, 0x400000],
    ['-', 5, NUMERIC],
    ['2147483648', 20, NUMERIC],
    ['.', 5, DECIMAL],
    ['1e3', 5, DECIMAL],
  ])('refuses "%s" with size %d and constraints %d', (...args) => {
    expect(() => new Kind(null, ...args)).toThrow(thrown('IllegalArgumentException'));
  });

  test('a refused change leaves the text alone', () => {
    const editor = new Kind(null, '-12', 4, NUMERIC);
    expect(() => editor.delete(1, 2)).toThrow(thrown('IllegalArgumentException'));
    expect(() => editor.setMaxSize(1)).toThrow(thrown('IllegalArgumentException'));
    expect(() => editor.delete(2, 2)).toThrow(thrown('StringIndexOutOfBoundsException'));
    expect(() => editor.getChars(new Uint16Array(2))).toThrow(thrown('ArrayIndexOutOfBoundsException'));
    expect([editor.getString(), editor.getMaxSize()]).toEqual(['-12', 4]);
  });
});

describe('line breaking', () => {
  test.each([
    ['one two three', 'one two', ['one two', 'three']],
    ['well-known', 'well-kno', ['well-', 'known']],
    ['aaaaa', 'aa', ['aa', 'aa', 'a']],
    ['a\r\n\nb\n', 'aaaa', ['a', '', 'b', '']],
    ['今日は晴れです', '今日は', ['今日は', '晴れで', 'す']],
    ['今日は。晴れ', '今日は', ['今日', 'は。晴', 'れ']],
    ['今日「晴れ」', '今日「', ['今日', '「晴', 'れ」']],
  ])('%j at the width of %j', (text, fitting, expected) => {
    const font = Font.getDefaultFont();
    expect(wrap(text, font, font.stringWidth(fitting))).toEqual(expected);
  });

  test('a single line ends at a break, or in an ellipsis', () => {
    const font = Font.getDefaultFont();
    expect(oneLine('one\ntwo', font, 200)).toBe('one');
    expect(oneLine('lighthouse', font, font.stringWidth('light...'))).toBe('light...');
  });
});
