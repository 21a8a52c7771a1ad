import { Alert, Command, Form, Gauge } from '../../../runtime/api/index.ts';
import { thrown } from '../../support/thrown.ts';
import { startPhone } from './phone.ts';

let phone;
let home;

beforeEach(async () => {
  phone = await startPhone();
  home = phone.show(new Form('Home'));
});

test('returns to the previous screen when its time is up', () => {
  const alert = new Alert('A');
  alert.setTimeout(500);
  phone.show(alert);
  phone.advance(450);
  expect(alert.isShown()).toBe(true);
  phone.advance(100);
  expect(home.isShown()).toBe(true);
});

test('a modal one waits to be dismissed, and goes on to the given screen', () => {
  const [alert, next] = [new Alert('A'), new Form('Next')];
  alert.setTimeout(Alert.FOREVER);
  phone.display.setCurrent(alert, next);
  phone.advance(60_000);
  expect(alert.isShown()).toBe(true);
  phone.press('soft1');
  expect(next.isShown()).toBe(true);
});

test('may be the first screen', async () => {
  phone = await startPhone();
  const alert = phone.show(new Alert('A'));
  phone.advance(2100);
  expect([alert.isShown(), phone.display.getCurrent()]).toEqual([false, null]);
});

test('with a listener, the timeout invokes its command once and it stays', () => {
  const alert = new Alert('A');
  alert.setCommandListener({ commandAction: (command) => phone.log.push(command) });
  phone.show(alert);
  phone.advance(2100);
  alert.setString('Still here');
  phone.advance(5000);
  expect(phone.log).toHaveLength(1);
  expect(phone.log[0]).toBe(Alert.DISMISS_COMMAND);
  expect(alert.isShown()).toBe(true);
});

test('setCurrent cancels its timer', () => {
  phone.show(new Alert('A'));
  const other = phone.show(new Form('Other'));
  phone.advance(5000);
  expect(other.isShown()).toBe(true);
});

test('two commands, or text that scrolls, make it modal', () => {
  const alert = new Alert('A');
  alert.addCommand(Alert.DISMISS_COMMAND);
  alert.addCommand(new Command('Yes', Command.OK, 1));
  expect(alert.getTimeout()).toBe(alert.getDefaultTimeout());
  alert.addCommand(new Command('No', Command.CANCEL, 1));
  expect(alert.getTimeout()).toBe(Alert.FOREVER);
  expect(new Alert('B', 'line\n'.repeat(40), null, null).getTimeout()).toBe(Alert.FOREVER);
  expect(() => alert.setTimeout(0)).toThrow(thrown('IllegalArgumentException'));
});

test('cannot follow an alert that is current, but replaces one that never was', () => {
  phone.display.setCurrent(new Alert('Skipped'));
  phone.show(new Alert('Shown'));
  expect(() => phone.display.setCurrent(new Alert('Third'))).toThrow(thrown('IllegalArgumentException'));
  phone.press('fire');
  expect(home.isShown()).toBe(true);
});

test('an indicator must be plain, and is frozen until it is removed', () => {
  const alert = new Alert('A');
  const gauge = new Gauge(null, false, 10, 0);
  expect(() => alert.setIndicator(new Gauge('Label', false, 10, 0))).toThrow(thrown('IllegalArgumentException'));
  alert.setIndicator(gauge);
  expect(() => gauge.setLabel('X')).toThrow(thrown('IllegalStateException'));
  expect(() => home.append(gauge)).toThrow(thrown('IllegalStateException'));
  alert.setIndicator(null);
  expect(home.append(gauge)).toBe(0);
});
