import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sirv from 'sirv';
import { jarOf } from '../cli/workspace.ts';
import { HIVE } from '../inspector/support.ts';
import { suiteThatRuns } from '../script/suites.ts';
import { useWebServer } from '../support/web-server.ts';
import { violations } from './support/audit.ts';
import { listen, SITE_DIR, useSite } from './support/browser.ts';

const server = useWebServer();
const visit = useSite();

/** What each panel has once it has been filled in. */
const CONTENTS = {
  Lifecycle: '.failure',
  Memory: 'tbody',
  Threads: '.deadlock',
  Profile: 'tbody',
  Records: '.hex',
  Network: '.empty',
  Log: '.problem',
};
const HONEY = 0xffb000;
const BEEHIVE = readFileSync(join(__dirname, '../fixtures/suites/beehive/suite.jar'));

/** @param keys Pressed before the inspector is opened, which on a small screen may cover the keypad. */
async function start(bytes = BEEHIVE, { keys = [], isAsked = false, ...options } = {}) {
  const phone = await visit(options);
  await phone.drop({ name: 'game.jar', bytes });
  await phone.see(/Installed/);
  await phone.key('fire').click();
  if (isAsked) await phone.button('Allow').click();
  else await phone.page.waitForFunction(() => document.title.includes('·'));
  if (keys.length > 0) await phone.untilPixels(HONEY);
  for (const key of keys) await phone.key(key).click();
  await phone.inspect('Lifecycle');
  const panel = phone.page.getByRole('tabpanel');
  return {
    phone,
    panel,
    press: (name) => phone.page.locator('.inspector').getByRole('button', { name }).click(),
    /** Waits until a statistic shows this value. */
    figure: (label, value) => panel.locator('.figures div', { hasText: label }).getByText(value).waitFor(),
    frameNumber: async () => Number((await panel.getByText(/^Frame \d+$/).textContent()).slice(6)),
  };
}

async function typeScriptHive() {
  return (await suiteThatRuns(HIVE)).find(({ name }) => name.endsWith('.jar')).bytes;
}

test('the timeline gives the cause and the callback of each change, and is saved as JSON', async () => {
  const { phone, panel, press } = await start();
  for (const [button, state] of [
    [/^Pause/, 'Paused'],
    ['Resume', 'Active'],
    ['Incoming call', 'Paused'],
    ['Hang up', 'Active'],
  ]) {
    await press(button);
    await phone.untilState(state);
  }
  await press('Ask to quit');
  await panel.getByText('MIDletStateChangeException: The bees are busy').click();
  await panel.getByText('Main.destroyApp').waitFor();
  await press('Force quit');
  await phone.untilState('Destroyed');
  expect((await panel.locator('.trigger').allTextContents()).slice(1, 6)).toEqual([
    'At launch',
    'You asked',
    'You asked',
    'A call came in',
    'The call ended',
  ]);

  const [download] = await Promise.all([phone.page.waitForEvent('download'), press('Save trace')]);
  const { version, events } = JSON.parse(readFileSync(await download.path(), 'utf8'));
  expect([version, events.length]).toEqual([1, 9]);
  expect(events.slice(-2)).toMatchObject([
    { kind: 'refusal', cause: 'destroyApp(false)', trigger: 'user', failure: { message: 'The bees are busy' } },
    { kind: 'transition', from: 'Active', to: 'Destroyed', cause: 'destroyApp(true)', at: expect.any(Number) },
  ]);
});

test('the timeline shows the time-out of a destroyApp that hangs after notifyDestroyed', async () => {
  const { phone, panel, press } = await start(jarOf('lifecycle', { destroyApp: 'notifyDestroyed+hang' }));
  await press('Force quit');
  await panel.getByText('TimeoutError').waitFor();
  expect((await phone.timeline()).slice(-2)).toEqual([
    ['Active → Destroyed', 'destroyApp(true)'],
    ['Stopped', 'destroyApp(true)', expect.stringContaining('did not return in the 5 seconds')],
  ]);
});

describe.each([
  ['Java', async () => BEEHIVE, 'Hive.forage', 'Hive.run(Main.java:'],
  ['TypeScript', typeScriptHive, 'forage(src/main.ts:8)', 'loop(src/main.ts:19)'],
])('a suite in %s', (_, jar, hottest, frame) => {
  test('shows its memory, threads and profile, and can be frozen and stepped', async () => {
    const { phone, panel, press, figure, frameNumber } = await start(await jar());
    await phone.inspect('Memory');
    await panel.getByRole('row', { name: /^Bee 25 / }).waitFor();
    await figure('Collections', /^0$/);
    await press('Collect');
    await figure('Collections', /^1$/);
    await press('By image');
    await panel.getByText('96×48').locator('canvas[width="64"][height="32"]').waitFor();

    await phone.inspect('Threads');
    await panel.locator('.thread', { hasText: 'loop' }).getByText(frame).waitFor();

    await phone.inspect('Profile');
    await panel.locator('tbody tr').first().getByText(hottest).waitFor();
    await figure('Frame rate', /^1\d\.\d fps$/);
    await press('Freeze');
    // A panel that has just been opened shows nothing from before.
    await phone.inspect('Log');
    await phone.see('Time is frozen');
    await phone.inspect('Profile');
    const frozenAt = await frameNumber();
    for (const step of [1, 2]) {
      await press('Step');
      await panel.getByText(`Frame ${frozenAt + step}`, { exact: true }).waitFor();
    }
    await phone.page.waitForTimeout(600);
    expect(await frameNumber()).toBe(frozenAt + 2);
    await press('Unfreeze');
    await panel.getByText(`Frame ${frozenAt + 2}`, { exact: true }).waitFor({ state: 'detached' });
  });
});

test('a deadlock is pointed out, records are read as hex and text, and the log is filtered', async () => {
  const { phone, panel, press } = await start(BEEHIVE, { keys: ['5', '7', '9'] });
  await phone.inspect('Threads');
  await panel.getByRole('alert').getByText('east needs int[] #1, which west holds.').waitFor();
  expect(await panel.locator('.stuck h2').allTextContents()).toEqual(['east', 'west']);

  await phone.inspect('Records');
  await panel.getByRole('button', { name: 'honey 2 records' }).waitFor();
  expect(await panel.locator('.hex > span').first().textContent()).toBe('0000 51 75 65 65 6e 00 01 3c Queen··<');
  await press('Text');
  expect(await panel.locator('pre').allTextContents()).toEqual(['Queen··<b>', 'Drone']);

  await phone.inspect('Log');
  const lines = panel.locator('.line > span');
  await press('Console');
  expect(await lines.allTextContents()).toEqual(['record 1', 'record 2']);
  await press('Problems');
  expect(await lines.allTextContents()).toEqual([expect.stringContaining('Stung\n  at Hive.keyPressed')]);
  await press('Clear');
  await panel.getByText('Nothing yet.').waitFor();
});

test('a request has its address, status, headers, bytes and time', async () => {
  const jar = jarOf('web-client', { 'Get-1': `${server.url}/score` });
  const { phone, panel } = await start(jar, { mayReach: server.url, isAsked: true });
  await phone.inspect('Network');
  const request = panel.locator('.exchange', { hasText: `GET ${server.url}/score` });
  await request.locator('summary').click();
  expect(await request.locator('summary').textContent()).toMatch(/200[\d.]+ s · 0 B sent · 2 B received · \d+ ms$/);
  await request.getByText('Sun, 06 Nov 1994 08:49:37 GMT').waitFor();
  expect(await violations(phone.page, '.inspector')).toEqual([]);
});

test('the keyboard alone moves between the tabs and presses their buttons, and none of it reaches the game', async () => {
  const { phone, figure } = await start();
  const { keyboard } = phone.page;
  const selected = () =>
    phone.page.getByRole('tab', { selected: true }).and(phone.page.locator(':focus')).textContent();
  const tabTo = async (target) => {
    while (!(await target.evaluate((element) => element === document.activeElement))) await keyboard.press('Tab');
  };
  await tabTo(phone.page.getByRole('tab', { name: 'Lifecycle' }));
  // On the phone, End is the red key and Home is the green.
  for (const [key, tab] of Object.entries({ ArrowLeft: 'Log', Home: 'Lifecycle', End: 'Log' })) {
    await keyboard.press(key);
    expect(await selected()).toBe(tab);
  }
  for (const _ of [1, 2]) await keyboard.press('ArrowRight');
  await tabTo(phone.button('Collect'));
  await keyboard.press('Enter');
  await figure('Collections', /^1$/);
  expect(await phone.timeline()).toHaveLength(3);
});

test.each([
  ['light', { width: 1280, height: 800 }],
  ['dark', { width: 360, height: 740 }],
])('every panel is clean under axe and fits its width: %s, %j', async (colorScheme, viewport) => {
  const { phone, panel, press } = await start(BEEHIVE, { colorScheme, viewport, keys: ['5', '9'] });
  await press('Ask to quit');
  for (const [tab, content] of Object.entries(CONTENTS)) {
    await phone.inspect(tab);
    await panel.locator(content).first().waitFor();
    expect([tab, await violations(phone.page, '.inspector')]).toEqual([tab, []]);
    for (const box of [panel, phone.page.getByRole('tablist', { name: 'Inspector' })]) {
      expect(await box.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
    }
  }
});

test('the inspector is loaded when it is opened, also offline, and closing it unfreezes the game', async () => {
  const host = await listen(sirv(SITE_DIR));
  const phone = await visit({ url: host.url, serviceWorkers: 'allow' });
  const { page } = phone;
  const loaded = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .join(),
    );
  await page.waitForFunction(() => navigator.serviceWorker.controller).finally(host.close);
  await phone.reload();
  await phone.drop({ name: 'game.jar', bytes: BEEHIVE });
  await phone.see(/Installed/);
  await phone.key('fire').click();
  await phone.untilPixels(HONEY);
  expect(await loaded()).not.toMatch(/inspector\.css|panels-/);
  await phone.inspect('Profile');
  await page.locator('.inspector .chart canvas').first().waitFor();
  expect(await loaded()).toMatch(/inspector\.css.*panels-|panels-.*inspector\.css/);

  await phone.button('Freeze').click();
  await phone.button('Unfreeze').waitFor();
  await phone.key('red').click();
  await page.waitForTimeout(500);
  await phone.untilState('Active');
  await phone.button('Inspector').click();
  await page.waitForFunction(() => !document.title.includes('·'));
});

test('the panels speak Chinese, and so does what was logged before they were opened', async () => {
  const { page } = await visit({ locale: 'zh-CN' });
  await page.getByRole('button', { name: '检查器' }).click();
  await page.getByRole('img', { name: '尚无状态' }).waitFor();
  await page.getByRole('tab', { name: '日志' }).click();
  await page.getByText(/开机，随机种子为 \d+$/).waitFor();
});
