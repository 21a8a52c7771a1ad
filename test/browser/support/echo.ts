import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const suiteFile = (name) => ({
  name: `${name}.jar`,
  bytes: readFileSync(join(__dirname, `../../fixtures/suites/${name}/suite.jar`)),
});

/** Launches one of the Bluetooth fixture's MIDlets on the selected phone. */
export async function launchEcho(phone, midlet) {
  await phone.openDetails('Bluetooth');
  await phone.page.getByRole('dialog').getByRole('button', { name: midlet }).first().click();
  await phone.page.waitForFunction(() => document.title.includes('·'));
}
