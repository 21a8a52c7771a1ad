import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SETTINGS } from '../../../runtime/settings/table.ts';
import { formatSetting, parseSetting } from '../../../tools/shared/setting-text.ts';

test.each([
  ['heapKB', ['2048', '2048KB', '2048 kb', '2048k', '2MB', ' 2 MiB ', '2m', '2.0MB', '２ＭＢ'], 2048],
  ['heapKB', ['.5MB', '0.5 MB'], 512],
  ['screen', ['176x208', '176 X 208', '176×208', '176*208', '１７６ｘ２０８'], { width: 176, height: 208 }],
  ['locale', ['zh-CN', 'zh-CN '], 'zh-CN'],
])('%s understands %j', (name, texts, value) => {
  const setting = SETTINGS[name];
  for (const text of [...texts, formatSetting(setting, value)]) expect(parseSetting(setting, text)).toEqual(value);
});

test.each([
  ['heapKB', ['', 'big', '31', '257MB', '2GB', '-64', '65.536', '2,048', '1,5MB'], /from 32 to 262144, in KB.*2MB/],
  ['screen', ['176', '47x100', '100x2049', '176x208x16'], /176x208, with each side from 48 to 2048/],
  ['locale', ['Chinese', 'zh CN'], /such as ru or zh-CN/],
])('%s refuses %j, and says what to give', (name, texts, message) => {
  for (const text of texts) expect(() => parseSetting(SETTINGS[name], text)).toThrow(message);
  expect(() => parseSetting(SETTINGS[name], texts[0], 'zh-CN')).toThrow(/^请/);
});

test('each setting and quirk has its row in the manual', () => {
  const manual = readFileSync(join(__dirname, '../../../docs/reference/settings.md'), 'utf8');
  for (const [name, { option }] of Object.entries(SETTINGS)) {
    expect(manual).toMatch(new RegExp(`^\\| \`--${option}[ \`].*\\| \`${name}\``, 'm'));
  }
});
