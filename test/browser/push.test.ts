import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { violations } from './support/audit.ts';
import { useSite } from './support/browser.ts';

const visit = useSite();
const bytes = readFileSync(join(__dirname, '../fixtures/suites/push/suite.jar'));

test('a message from the inspector launches the MIDlet that registered its port, and the timeline says so', async () => {
  const phone = await visit();
  const panel = phone.page.getByRole('tabpanel');
  const deliver = async (port) => {
    await panel.getByLabel('Port').fill(port);
    await panel.getByLabel('Text').fill('<b>your move</b>');
    await panel.getByLabel('Text').press('Enter');
  };
  await phone.drop({ name: 'push.jar', bytes });
  await phone.see(/Installed/);
  await phone.inspect('Network');
  await deliver('5000');
  await phone.page.waitForFunction(() => document.title.includes('·'));
  await deliver('9');
  await panel.getByText('No game takes it').waitFor();
  expect(await panel.locator('.exchange').allTextContents()).toEqual([
    expect.stringMatching(/→ 5000.*Delivered.*<b>your move<\/b>/),
    expect.stringContaining('→ 9'),
  ]);
  expect(await violations(phone.page, '.inspector')).toEqual([]);
  await phone.page.getByRole('tab', { name: 'Lifecycle' }).click();
  await panel.getByText('A message launched it').first().waitFor();
});
