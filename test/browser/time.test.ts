import { jarOf } from '../cli/workspace.ts';
import { useSite } from './support/browser.ts';

const visit = useSite();

test("a suite starts at the user's date and in their zone, however long the phone has stood still", async () => {
  const phone = await visit({ timezoneId: 'Asia/Kolkata' });
  await phone.drop({ name: 'suite.jar', bytes: jarOf('local-time') });
  await phone.see(/Installed Hello/);
  await phone.button('Library').click();
  const [worker] = phone.page.workers();
  await worker.evaluate(() => Object.assign(Date, { now: () => Date.UTC(2031, 2, 4, 20) }) && null);
  await phone.button('Play Hello').click();
  expect(await phone.outputUpTo('Wed Mar 05 01:30:00 GMT+05:30 2031')).toContain('GMT+05:30 330 GMT+05:30');
});
