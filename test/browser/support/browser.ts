import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { launchChromium } from '../../../tools/bench/chromium.ts';
import { serve } from '../../../tools/cli/serve.ts';
import { PhonePage } from './phone-page.ts';

export const SITE_DIR = join(__dirname, '../../../dist/site');

export { launchChromium };

/** A server of the test's own, on loopback. */
export async function listen(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { url: `http://127.0.0.1:${server.address().port}/`, close: () => server.close().closeAllConnections() };
}

/**
 * Gives the tests of a file a browser and the built site. Each `visit` is by a new user, with nothing stored.
 * A test fails if its pages throw, or ask anything of another origin than `mayReach`.
 */
export function useSite(flags) {
  let browser;
  let site;
  const contexts = [];
  const faults = [];

  beforeAll(async () => {
    [browser, site] = await Promise.all([launchChromium(flags), serve({ siteDir: SITE_DIR, port: 0 })]);
  });
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  return async function visit({ url = site.url, mayReach = url, ...options } = {}) {
    // Storing the whole site for each visit would be slow.
    const defaults = { viewport: { width: 1280, height: 900 }, serviceWorkers: 'block' };
    const context = await browser.newContext({ ...defaults, ...options });
    contexts.push(context);
    context.setDefaultTimeout(30_000);
    context.on('weberror', (event) => faults.push(event.error().message));
    context.on('requestfinished', (request) => {
      const origins = [url, mayReach].map((address) => new URL(address).origin);
      if (!origins.includes(new URL(request.url()).origin)) faults.push(`Requested ${request.url()}`);
    });
    const phone = await PhonePage.open(context, url);
    await phone.untilOn();
    return phone;
  };
}
