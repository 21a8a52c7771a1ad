import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { jarOf } from '../cli/workspace.ts';
import { randomFrom } from '../fuzz/mutate.ts';
import { useSite } from './support/browser.ts';
import { PhonePage } from './support/phone-page.ts';

const visit = useSite();
const TABS = Number(process.env.KILLS ?? 4);
/** Its name sorts before those of the bundled suites. */
const LEDGER = { name: 'ledger.jar', bytes: jarOf('ledger', { 'MIDlet-Name': 'A ledger', Writes: 10_000_000 }) };

const printed = (phone) => phone.page.locator('.log .out').allTextContents();

/** Puts values, given in hexadecimal, straight into the page's database. */
function putRaw(phone, values) {
  return phone.page.evaluate(async (values) => {
    const opening = indexedDB.open('jamjar');
    await new Promise((onsuccess) => Object.assign(opening, { onsuccess }));
    const transaction = opening.result.transaction('values', 'readwrite');
    for (const [key, hex] of Object.entries(values)) {
      const bytes = Uint8Array.from(hex.match(/../g), (digits) => Number.parseInt(digits, 16));
      transaction.objectStore('values').put(bytes, key);
    }
    await new Promise((oncomplete) => Object.assign(transaction, { oncomplete }));
    opening.result.close();
  }, values);
}

test(
  'a tab that is closed amid writes loses none that it showed, and tears none',
  async () => {
    const random = randomFrom(2007);
    let phone = await visit();
    const [context, url] = [phone.page.context(), phone.page.url()];
    await phone.drop(LEDGER);
    await phone.see('Installed A ledger');
    let shown = 0;
    for (let tab = 0; tab <= TABS; tab++) {
      await phone.inspect('Log');
      // The log keeps only its last lines, so the first are taken as they appear.
      const first = phone.page.waitForFunction(() => document.querySelector('.log .out')?.textContent);
      await phone.key('fire').click();
      const line = await (await first).jsonValue();
      expect(line).toMatch(/^found \d+/);
      expect(Number.parseInt(line.slice('found '.length), 10)).toBeGreaterThanOrEqual(shown);

      await phone.page.locator('.log .out', { hasText: 'wrote' }).first().waitFor({ state: 'attached' });
      await phone.page.waitForTimeout(random.below(300));
      shown = Number((await printed(phone)).at(-1).match(/\d+/)[0]);
      await phone.page.close();
      phone = await PhonePage.open(context, url);
      await phone.untilOn();
    }
    expect(shown).toBeGreaterThan(TABS);
  },
  60_000 + TABS * 20_000,
);

describe('a database of version 1', () => {
  // The sample stands for what users have stored, so it must never be made again.
  const sample = JSON.parse(readFileSync(join(__dirname, '../samples/database-1.json'), 'utf8'));
  const record = Object.keys(sample).find((key) => key.endsWith('/scores/1'));

  async function launchWith(values) {
    const phone = await visit();
    await putRaw(phone, values);
    await phone.reload();
    await phone.launch();
    return phone;
  }

  test('opens', async () => {
    await (await launchWith(sample)).untilBest(1);
  });

  test('with an altered record is reported, and not read', async () => {
    const phone = await launchWith({ ...sample, [record]: sample[record].replace(/^01/, '03') });
    await phone.see('The save "scores" could not be read');
    await phone.outputUpTo('best 0 on 240');
    await phone.see('scores is damaged');
  });

  test('with an altered record is exported without it, and the player is told', async () => {
    const phone = await visit();
    await putRaw(phone, { ...sample, [record]: sample[record].replace(/^01/, '03') });
    await phone.reload();
    await phone.button('Library').click();
    const { name } = await phone.download(() => phone.button('Export everything').click());
    expect(name).toMatch(/^Handset \(incomplete\) /);
    await phone.see('The export is not complete');
    await phone.see('Berry Picker: the save "scores"');
  });
});
