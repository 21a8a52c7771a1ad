/** The bridge between a debugger and the page. The server is that of `jamjar dev`, with a JAR in place of a compiler. */
import { bridgeRoutes } from '../../tools/cli/debug/bridge.ts';
import { DebugPort } from '../../tools/cli/debug/port.ts';
import { LiveSuite } from '../../tools/cli/live-suite.ts';
import { serve } from '../../tools/cli/serve.ts';
import { DEBUGGER_ACCEPT_PATH, DEBUGGER_SEND_PATH } from '../../tools/shared/live.ts';
import { jarOf } from '../cli/workspace.ts';
import { Client, EVENTS } from '../debugger/client.ts';
import { SITE_DIR } from './support/browser.ts';
import { inEveryBrowser } from './support/every-browser.ts';

let port;
let suite;
let server;
beforeEach(async () => {
  port = await DebugPort.open(0);
  suite = Object.assign(new LiveSuite('', {}, port.address), { jar: jarOf('frame-rate'), build: { problems: [] } });
  server = await serve({ siteDir: SITE_DIR, port: 0, live: { ...suite.routes, ...bridgeRoutes(port) } });
});
afterEach(async () => {
  port.close();
  await server.close();
});

test.each([DEBUGGER_ACCEPT_PATH, DEBUGGER_SEND_PATH])('%s refuses any other origin', async (path) => {
  const statusOf = async (method, headers) => (await fetch(server.url + path, { method, headers })).status;
  for (const origin of ['http://127.0.0.1:1', 'https://example.com', 'null']) {
    for (const method of ['POST', 'OPTIONS']) expect(await statusOf(method, { origin })).toBe(403);
  }
  for (const method of ['POST', 'GET']) expect(await statusOf(method, {})).toBe(403);
});

inEveryBrowser((_, tab) => {
  test('the game waits, stops at a breakpoint, steps while hidden, and waits again after a new build', async () => {
    await tab.driver.goto(server.url);
    await tab.see(`Attach jdb or your IDE to ${port.address}`);
    const client = await Client.attach(port.address.split(':')[1]);
    const thread = await client.runTo(await client.untilPrepared('Main.java'), 'run');
    await tab.see('Stopped by the debuggerMain.run(Main.java:16)');

    await tab.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true });
      window.requestAnimationFrame = () => 1;
    });
    await client.send(15, 1, (out) => out.byte(EVENTS.step).byte(2).int(1).byte(10).long(thread).int(1).int(1));
    await client.resume();
    await client.event(EVENTS.step);
    await tab.see('Main.run(Main.java:17)');

    for (const page of suite.pages) suite.sendBuild(page);
    await client.event(EVENTS.vmDeath);
    await client.closed;
    await tab.see('Waiting for a debugger');
    await tab.driver.goto(server.url);
    await tab.click('Run without it');
    await tab.outputUpTo('a frame takes time: true');
    await tab.driver.goto('about:blank');
  });
});
