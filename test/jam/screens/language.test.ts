import { captions } from '../../../runtime/api/javax/microedition/lcdui/display/captions.ts';
import { messagesIn } from '../../../runtime/jam/screens/messages.ts';
import { fixtureNamed, handsetWith } from '../../support/handset.ts';
import { startSuite } from '../../support/suite-context.ts';

test.each([
  ['zh-CN', '应用程序'],
  ['zh_TW', '应用程序'],
  ['zh', '应用程序'],
  ['zha', 'Applications'],
  ['ru', 'Applications'],
])('in %s the menu is %s', (locale, menu) => {
  expect(messagesIn(locale).menu).toBe(menu);
});

test("the phone's own screens follow its locale", async () => {
  const menuIn = async (locale) => (await handsetWith(fixtureNamed('suites/berry-picker'), { locale })).screenHash;
  expect(await menuIn('zh-CN')).not.toBe(await menuIn('en-US'));
  expect(await menuIn('ru')).toBe(await menuIn('en-US'));
});

test("the library's soft keys follow the suite's locale", async () => {
  const { system } = await startSuite();
  expect(captions().options).toBe('Options');
  jest.spyOn(system.suite, 'systemProperty').mockReturnValue('zh-CN');
  expect(captions().options).toBe('选项');
});
