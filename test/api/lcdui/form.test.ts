import fc from 'fast-check';
import * as midp from '../../../runtime/api/index.ts';
import { partsOf, timeOf } from '../../../runtime/api/javax/microedition/lcdui/items/date-parts.ts';
import { thrown } from '../../support/thrown.ts';
import { logging, startPhone } from './phone.ts';
import { SCENES } from './scenes.ts';

const { Canvas, Command, CustomItem, DateField, Form, Gauge, Spacer, StringItem, TextField } = midp;

let phone;
let log;

beforeEach(async () => {
  phone = await startPhone();
  log = phone.log;
});

function showForm(...items) {
  const form = new Form(null, items);
  form.setItemStateListener({ itemStateChanged: (item) => log.push(`changed ${form.$record.items.indexOf(item)}`) });
  return phone.show(form);
}

test('an item is in one form at a time, and a refusal changes nothing', () => {
  const [item, other] = [new Spacer(1, 1), new Spacer(1, 1)];
  const form = new Form(null, [item]);
  expect(() => new Form(null, [other, item])).toThrow(thrown('IllegalStateException'));
  expect(() => form.set(1, other)).toThrow(thrown('IndexOutOfBoundsException'));
  expect(() => other.notifyStateChanged()).toThrow(thrown('IllegalStateException'));
  expect(() => phone.display.setCurrentItem(other)).toThrow(thrown('IllegalStateException'));
  form.set(0, other);
  expect(new Form(null).append(item)).toBe(0);
});

test("the listener is told of the user's changes, and not of the application's", () => {
  const [gauge, field] = [new Gauge(null, true, 2, 1), new TextField(null, '', 9, 0)];
  showForm(gauge, new StringItem(null, 'skipped'), field);
  field.setString('x');
  phone.press('right right down 2');
  gauge.notifyStateChanged();
  phone.advance();
  expect([log, gauge.getValue(), field.getString()]).toEqual([['changed 0', 'changed 2', 'changed 0'], 2, 'xa']);
});

test('long text is scrolled through before the focus moves past it, in both directions', () => {
  const [top, bottom] = [new Gauge(null, true, 99, 0), new Gauge(null, true, 99, 0)];
  showForm(top, new StringItem(null, 'line\n'.repeat(40)), bottom);
  phone.press('down down');
  expect(phone.display.getCurrent().$record.focus).toBe(top);
  phone.press('down down right up up up up up right right');
  expect([top.getValue(), bottom.getValue()]).toEqual([2, 1]);
});

test('setCurrentItem shows the form, scrolled to the item', () => {
  const gauge = new Gauge(null, true, 10, 0);
  new Form(null, [new Gauge(null, true, 10, 0), new Spacer(1, 900), gauge]);
  phone.display.setCurrentItem(gauge);
  phone.advance();
  phone.tap(230, 290);
  expect(gauge.getValue()).toBe(10);
});

test('a command that is on both an item and its form goes to the right listener', () => {
  const command = new Command('Go', Command.OK, 1);
  const link = new StringItem(null, 'link');
  link.setDefaultCommand(command);
  link.setItemCommandListener({ commandAction: (_command, item) => log.push(item.getText()) });
  const form = showForm(link);
  form.addCommand(command);
  form.setCommandListener(phone.listener);
  phone.press('fire soft1 soft2');
  phone.tap(10, 10);
  expect(log).toEqual(['link', 'link', 'command Go', 'link']);
});

test('a Gauge keeps its value in range, and starts again when it changes kind', () => {
  const gauge = new Gauge(null, false, 10, 99);
  const values = [5, Gauge.INDEFINITE].map((maxValue) => {
    gauge.setMaxValue(maxValue);
    return gauge.getValue();
  });
  expect(values).toEqual([5, Gauge.CONTINUOUS_IDLE]);
  expect(() => gauge.setValue(4)).toThrow(thrown('IllegalArgumentException'));
  expect(() => new Gauge(null, true, Gauge.INDEFINITE, 0)).toThrow(thrown('IllegalArgumentException'));
});

describe('DateField', () => {
  const moment = Date.UTC(2004, 1, 29, 13, 45, 30);

  test.each([
    [DateField.DATE, 0, moment, Date.UTC(2004, 1, 29)],
    [DateField.DATE, 3_600_000, moment, Date.UTC(2004, 1, 28, 23)],
    [DateField.DATE_TIME, 0, moment, Date.UTC(2004, 1, 29, 13, 45)],
    [DateField.TIME, 0, 90_000, 60_000],
    [DateField.TIME, 0, moment, null],
  ])('mode %d in a zone %d ms ahead turns %d into %d', (mode, zone, given, expected) => {
    const field = new DateField(null, mode, zone);
    field.setDate(given);
    expect(field.getDate()).toBe(expected);
  });

  test('is edited by digits and arrows, and keeps the day within the month', () => {
    const field = new DateField(null, DateField.DATE);
    field.setDate(moment);
    showForm(field);
    phone.press('fire 5 right left up');
    expect(field.getDate()).toBe(Date.UTC(2005, 1, 28));
    phone.press('1 9 9 9 1 2 3 1 up fire');
    expect(field.getDate()).toBe(Date.UTC(1999, 11, 1));
  });

  test("its calendar agrees with the host's since the Gregorian reform", () => {
    fc.assert(
      fc.property(fc.integer({ min: -200_000_000, max: 4_000_000_000 }), (minutes) => {
        const date = new Date(minutes * 60_000);
        const parts = partsOf(date.getTime());
        expect([parts.year, parts.month - 1, parts.day]).toEqual([
          date.getUTCFullYear(),
          date.getUTCMonth(),
          date.getUTCDate(),
        ]);
        expect(timeOf(parts)).toBe(date.getTime());
      }),
    );
  });
});

describe('CustomItem', () => {
  function custom(height = 20) {
    return Object.assign(logging(log, new CustomItem(null)), {
      getMinContentWidth: () => 10,
      getMinContentHeight: () => 10,
      getPrefContentWidth: () => 50,
      getPrefContentHeight: () => height,
      traverseOut: () => log.push('traverseOut'),
      paint(g, ...size) {
        log.push(`paint ${size}`);
        g.setClip(-99, -99, 999, 999);
        g.fillRect(-99, -99, 999, 999);
      },
    });
  }

  test('is sized, entered, shown and painted within its box, and then left', () => {
    const item = custom();
    item.traverse = (...args) => !log.push(`traverse ${args}`);
    phone.display.setCurrent(new Form(null, [item]));
    phone.advance();
    expect([phone.pixel(6, 4), phone.pixel(55, 23)]).toEqual([0, 0]);
    expect([phone.pixel(5, 4), phone.pixel(56, 23), phone.pixel(6, 24)]).not.toContain(0);
    phone.display.setCurrent(new Form(null));
    phone.advance();
    expect(log).toEqual([
      'sizeChanged 50 20',
      'traverse 0,228,300,0,0,50,20',
      'showNotify',
      'paint 50,20',
      'traverseOut',
      'hideNotify',
    ]);
  });

  test('keeps the focus while traverse says so, and gets other keys and touches', () => {
    const item = custom();
    let cell = -1;
    item.traverse = (direction) => direction !== Canvas.UP && ++cell < 2;
    item.paint = () => {};
    showForm(item, new Gauge(null, true, 9, 0));
    phone.tap(16, 9);
    phone.press('down 5 down 5');
    expect(log).toEqual([
      'pointerPressed 10 5',
      'pointerReleased 10 5',
      'keyPressed 53',
      'keyReleased 53',
      'traverseOut',
    ]);
  });

  test('is measured again after invalidate, and hidden when it is deleted', () => {
    const item = custom();
    const form = showForm(item);
    item.getPrefContentHeight = (width) => width;
    item.invalidate();
    phone.advance();
    form.deleteAll();
    phone.advance();
    expect(log).toEqual(['sizeChanged 50 50', 'paint 50,50', 'traverseOut', 'hideNotify']);
  });
});

test.each(Object.keys(SCENES))('no input breaks the %s screen', async (name) => {
  const key = fc.constantFrom(...'up down left right fire soft1 soft2 clear star pound 0 1 2 9'.split(' '));
  const input = fc.oneof(
    fc.record({ kind: fc.constantFrom('keyDown', 'keyUp'), key }),
    fc.record({ kind: fc.constantFrom('pointerDown', 'pointerMove', 'pointerUp'), x: fc.nat(127), y: fc.nat(127) }),
    fc.record({ kind: fc.constant('text'), text: fc.string({ unit: 'binary' }) }),
  );
  const size = { width: 128, height: 128 };
  phone = await startPhone({ screen: size, fullCanvas: size, canvas: { width: 128, height: 96 } });
  phone.show(SCENES[name].make());
  for (const event of fc.sample(input, { numRuns: 600, seed: 1 })) phone.send(event, 30);
  expect(phone.show(new Form(null)).isShown()).toBe(true);
});
