import { Form, Gauge, Image, ImageItem, Item, Spacer, StringItem } from '../../../runtime/api/index.ts';
import { startPhone } from './phone.ts';

const WIDTH = 228;
const LINE = 16;

beforeEach(() => startPhone());

/** The box of each cell, from the top left of the first row. */
function boxes(...items) {
  const form = new Form(null, items);
  expect(form.getWidth()).toBe(WIDTH);
  return form.$layout().cells.map(({ x, y, width, height }) => [x - 6, y - 4, width, height]);
}

function space(width, height, layout = 0, preferredWidth = -1) {
  const spacer = new Spacer(width, height);
  spacer.setLayout(layout);
  spacer.setPreferredSize(preferredWidth, -1);
  return spacer;
}

const text = (content, layout = 0) => {
  const item = new StringItem(null, content);
  item.setLayout(layout);
  return item;
};

/** The row of each piece of text that is not empty. */
function rowsOfText(...items) {
  const { cells } = new Form(null, items).$layout();
  return cells.filter(({ run }) => run.text).map(({ y }) => (y - 4) / LINE);
}

test('items share a row until it is full, and stand on its bottom', () => {
  expect(boxes(space(100, 10), space(100, 30), space(100, 5))).toEqual([
    [0, 20, 100, 10],
    [100, 0, 100, 30],
    [0, 30, 100, 5],
  ]);
});

test('an alignment lasts until the next, and a change of it breaks the row', () => {
  const laidOut = boxes(space(10, 5), space(10, 5, Item.LAYOUT_RIGHT), space(10, 5), space(28, 5, Item.LAYOUT_CENTER));
  expect(laidOut.map(([x, y]) => [x, y])).toEqual([
    [0, 0],
    [208, 5],
    [218, 5],
    [100, 10],
  ]);
});

test('spare width goes to shrunken items in proportion, and then to stretchable ones', () => {
  const shrunk = boxes(space(10, 1, Item.LAYOUT_SHRINK, 40), space(20, 1, Item.LAYOUT_SHRINK, 80), space(168, 1));
  expect(shrunk.map((box) => box[2])).toEqual([20, 40, 168]);
  const stretched = boxes(
    space(10, 1, Item.LAYOUT_SHRINK, 28),
    space(0, 1, Item.LAYOUT_EXPAND),
    space(20, 1, Item.LAYOUT_EXPAND),
  );
  expect(stretched.map((box) => box[2])).toEqual([28, 90, 110]);
});

test('vertical directives place and stretch items within the row', () => {
  const laidOut = boxes(
    space(1, 30),
    space(1, 10, Item.LAYOUT_TOP),
    space(1, 10, Item.LAYOUT_VCENTER),
    space(1, 10, Item.LAYOUT_VEXPAND),
  );
  expect(laidOut.map(([, y, , height]) => [y, height])).toEqual([
    [0, 30],
    [0, 10],
    [10, 10],
    [0, 30],
  ]);
});

test('a directive and a newline make one break, but each further newline makes a row', () => {
  expect(rowsOfText(text('a'), text('b'))).toEqual([0, 0]);
  expect(rowsOfText(text('a'), text('\nb', Item.LAYOUT_NEWLINE_BEFORE))).toEqual([0, 1]);
  expect(rowsOfText(text('a\n', Item.LAYOUT_NEWLINE_AFTER), text('b', Item.LAYOUT_NEWLINE_BEFORE))).toEqual([0, 1]);
  expect(rowsOfText(text('a\n'), text('\nb\n\n\nc'))).toEqual([0, 2, 5]);
});

test('text starts in what is left of a row, and a word that does not fit there moves down whole', () => {
  const { cells } = new Form(null, [space(200, 1), text('a lighthouse')]).$layout();
  expect(cells.slice(1).map(({ x, run }) => [x - 6, run.text])).toEqual([
    [200, 'a'],
    [0, 'lighthouse'],
  ]);
});

test('a field has a row to itself unless it asks for LAYOUT_2', () => {
  const tops = [0, Item.LAYOUT_2].map((layout) => {
    const gauge = new Gauge(null, false, 1, 0);
    gauge.setLayout(layout | Item.LAYOUT_SHRINK | Item.LAYOUT_TOP);
    return boxes(space(10, 20), gauge)[1][1];
  });
  expect(tops[0]).toBeGreaterThanOrEqual(20);
  expect(tops[1]).toBe(0);
});

test("a centred image in MIDP 1.0's style leaves the text after it alone", () => {
  const [image, caption] = boxes(new ImageItem(null, Image.createImage(28, 10), Item.LAYOUT_CENTER, null), text('a'));
  expect([image[0], caption[0], caption[1]]).toEqual([100, 0, 10]);
});

test('a locked size is held between the minimum and the width of the form', () => {
  const spacer = new Spacer(10, 10);
  spacer.setPreferredSize(9999, 3);
  expect([spacer.getPreferredWidth(), spacer.getPreferredHeight()]).toEqual([WIDTH, 10]);
  const words = text('one two');
  words.setPreferredSize(30, -1);
  expect(words.getPreferredHeight()).toBe(2 * LINE);
});
