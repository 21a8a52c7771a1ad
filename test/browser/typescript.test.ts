import { suiteThatRuns } from '../script/suites.ts';
import { useSite } from './support/browser.ts';

const visit = useSite();

async function start(code) {
  const phone = await visit();
  // The menu is in order of name, and starts at the top.
  const [, jar] = await suiteThatRuns(code, {}, 'A test');
  await phone.drop(jar);
  await phone.see('Installed A test');
  await phone.key('fire').click();
  return phone;
}

test("a TypeScript suite runs in the page, and runaway recursion is stopped within a Worker's stack", async () => {
  const phone = await start(`const down = (n) => (n === 500 ? 0 : down(n + 1) + 1);
    console.log('depth', down(0));
    await Thread.sleep(100);
    down(501);`);
  await phone.outputUpTo('depth 500');
  await phone.untilState('Destroyed');
  await phone.inspect('Log');
  expect(await phone.page.locator('.log').textContent()).toContain('down(src/main.ts:3)');
});

test('a suite that is stuck in a built-in function is ended, and the phone carries on', async () => {
  const phone = await start('await Thread.sleep(3000); [].indexOf.call({ length: 2 ** 53 - 1 }, 1);');
  await phone.page.getByText('It ran for too long without a pause').waitFor({ timeout: 40_000 });
  await phone.untilOn();
  await phone.button('Continue: A test').waitFor();
  await phone.page.keyboard.press('ArrowDown');
  await phone.key('fire').click();
  await phone.untilState('Active');
}, 120_000);
