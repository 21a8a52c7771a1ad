import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { useSite } from './support/browser.ts';

const visit = useSite();

const SUITE = readFileSync(join(__dirname, '../fixtures/suites/m3g-canvas/suite.jar'));
const SKY = 0x204080;

test('a 3D suite draws in the page, and the inspector shows what its scene takes', async () => {
  const phone = await visit();
  await phone.drop({ name: 'game.jar', bytes: SUITE });
  await phone.see(/Installed/);
  await phone.key('fire').click();
  await phone.untilPixels(SKY);
  await phone.inspect('Memory');
  await phone.see(/3D scenes take/);
  expect(await phone.page.getByRole('tabpanel').locator('tbody tr').first().textContent()).toMatch(/Graphics3D/);
});
