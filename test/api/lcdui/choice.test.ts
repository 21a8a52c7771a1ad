import { Choice, ChoiceGroup, Command, Form, Image, List } from '../../../runtime/api/index.ts';
import { thrown } from '../../support/thrown.ts';
import { startPhone } from './phone.ts';

let phone;

beforeEach(async () => {
  phone = await startPhone();
});

describe.each([
  ['List', List, Choice.POPUP],
  ['ChoiceGroup', ChoiceGroup, Choice.IMPLICIT],
])('%s', (_name, Kind, forbiddenType) => {
  const make = (type) => new Kind(null, type, ['a', 'b', 'c'], null);

  test('the selection stays on its element, and is never lost while there is one', () => {
    const choice = make(Choice.EXCLUSIVE);
    choice.setSelectedIndex(2, true);
    choice.setSelectedIndex(2, false);
    choice.insert(0, 'z', null);
    expect(choice.getString(choice.getSelectedIndex())).toBe('c');
    choice.delete(3);
    expect(choice.getSelectedIndex()).toBe(2);
    choice.deleteAll();
    expect(choice.getSelectedIndex()).toBe(-1);
    choice.append('new', null);
    expect(choice.getSelectedIndex()).toBe(0);
  });

  test.each([
    [Choice.MULTIPLE, [false, true, true], [false, true, true, false], 2, -1],
    [Choice.EXCLUSIVE, [false, true, true], [false, true, false, false], 1, 1],
    [Choice.EXCLUSIVE, [false, false, false, true], [true, false, false, false], 1, 0],
  ])('type %d takes the flags %j', (type, given, expected, count, index) => {
    const choice = make(type);
    const flags = [true, true, true, true];
    choice.setSelectedFlags(given);
    expect([choice.getSelectedFlags(flags), flags, choice.getSelectedIndex()]).toEqual([count, expected, index]);
  });

  test('refuses bad arguments', () => {
    const choice = make(Choice.EXCLUSIVE);
    const illegal = [
      () => make(forbiddenType),
      () => new Kind(null, 1, ['a'], []),
      () => choice.getSelectedFlags([]),
      () => choice.setFitPolicy(3),
    ];
    const outside = [
      () => choice.getString(3),
      () => choice.insert(4, '', null),
      () => choice.delete(-1),
      () => choice.setFont(3, null),
    ];
    for (const attempt of illegal) expect(attempt).toThrow(thrown('IllegalArgumentException'));
    for (const attempt of outside) expect(attempt).toThrow(thrown('IndexOutOfBoundsException'));
  });
});

describe('an implicit List', () => {
  function showList(count) {
    const list = new List(
      null,
      List.IMPLICIT,
      Array.from({ length: count }, (_, index) => `Row ${index}`),
      null,
    );
    list.setCommandListener({
      commandAction: (command) =>
        phone.log.push(`${command === List.SELECT_COMMAND ? 'select' : command.getLabel()} ${list.getSelectedIndex()}`),
    });
    return phone.show(list);
  }

  test('selects by the select key, the left soft key and a tap, and wraps round', () => {
    showList(3);
    phone.press('down fire up up soft1');
    phone.tap(100, 5);
    expect(phone.log).toEqual(['select 1', 'select 2', 'select 0']);
  });

  test('does not select while it is empty', () => {
    showList(0);
    phone.press('fire soft1');
    expect(phone.log).toEqual([]);
  });

  test('uses its own select command until that is removed', () => {
    const list = showList(1);
    const open = new Command('Open', Command.ITEM, 1);
    list.setSelectCommand(open);
    phone.press('fire soft1');
    list.removeCommand(open);
    phone.press('fire soft1');
    expect(phone.log).toEqual(['Open 0', 'Open 0']);
  });

  test('scrolls to its selection, and by dragging, which selects nothing', () => {
    const list = showList(100);
    list.setSelectedIndex(99, true);
    phone.advance();
    phone.tap(100, 295);
    phone.send({ kind: 'pointerDown', x: 100, y: 20 });
    phone.send({ kind: 'pointerMove', x: 100, y: 240 });
    phone.send({ kind: 'pointerUp', x: 100, y: 240 });
    phone.tap(100, 295);
    expect(phone.log).toEqual(['select 99', 'select 89']);
  });

  test('shows a mutable image as it was when given', () => {
    const image = Image.createImage(20, 20);
    const list = new List(null, List.IMPLICIT, ['a'], [image]);
    image.getGraphics().fillRect(0, 0, 20, 20);
    phone.show(list);
    expect(phone.pixel(15, 10)).toBe(0xffffff);
    list.set(0, 'a', list.getImage(0));
    phone.advance();
    expect(phone.pixel(15, 10)).toBe(0);
  });
});

test.each([
  [Choice.EXCLUSIVE, 'fire down fire fire', [1]],
  [Choice.MULTIPLE, 'fire fire', [-1, -1]],
  [Choice.POPUP, 'fire down soft2 fire fire fire down fire', [1]],
])('a ChoiceGroup of type %d reports only real changes', (type, keys, expected) => {
  const form = phone.show(new Form(null, [new ChoiceGroup(null, type, ['a', 'b'], null)]));
  form.setItemStateListener({ itemStateChanged: (group) => phone.log.push(group.getSelectedIndex()) });
  phone.press(keys);
  expect(phone.log).toEqual(expected);
});
