/** The sample stands for what users' browsers hold, so it must never be made again. */
import { Consents } from '../../tools/web/page/model/consents.ts';
import { Persistence } from '../../tools/web/page/model/persistence.ts';
import { Settings } from '../../tools/web/page/model/settings.ts';
import sample from '../samples/local-storage-1.json';

const DIARY = '72553952138e5083';

Object.assign(globalThis, {
  addEventListener() {},
  navigator: { languages: ['en'], userAgent: '' },
  localStorage: { getItem: (key) => sample[key] ?? null },
});

test('settings of version 1 open whole', () => {
  const settings = new Settings();
  expect(settings.stored.value).toMatchObject(JSON.parse(sample['jamjar.settings']));
  expect(settings.profile.value.name).toBe('My phone');
  expect(settings.viewOf(DIARY)).toEqual({ turns: 1, hasDiagonals: true });
});

test("each phone's network decisions of version 1 open", () => {
  expect([new Consents().allows(DIARY), new Consents('jamjar.network.second').allows(DIARY)]).toEqual([true, false]);
});

test("the date of the last export and the phone's id open", async () => {
  expect(new Persistence().exportedAt.value).toBe(1_180_699_200_000);
  const { PHONE_ID } = await import('../../tools/web/page/model/phone-id.ts');
  expect(PHONE_ID).toBe(Number(sample['jamjar.phoneId']));
});
