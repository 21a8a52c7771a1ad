import sirv from 'sirv';
import { listen, SITE_DIR, useSite } from './support/browser.ts';

const visit = useSite();

test('the site can be installed, and works with its host gone, under the same policy', async () => {
  const requests = [];
  const other = await listen((request, response) => {
    requests.push(request.url);
    response.setHeader('Access-Control-Allow-Origin', '*').end();
  });
  const host = await listen(sirv(SITE_DIR));
  try {
    const phone = await visit({ url: host.url, serviceWorkers: 'allow' });
    const { page } = phone;
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const devTools = await page.context().newCDPSession(page);
    const { errors, data } = await devTools.send('Page.getAppManifest');
    expect([errors, JSON.parse(data).display]).toEqual([[], 'standalone']);

    host.close();
    await devTools.send('Network.clearBrowserCache');
    await phone.reload();
    await phone.playToOne();
    await phone.button('Inspector').click();
    await phone.key('red').click();
    await phone.untilState('Destroyed');
    await phone.button('Library').click();
    await phone.button('Play Planet War').click();
    await phone.untilState('Active');

    const attempts = await page.workers()[0].evaluate(async (address) => {
      const nested = new Promise((resolve, reject) => {
        Object.assign(new Worker(`${location.origin}/service-worker.js`), {
          onerror: ({ message }) => (message ? resolve() : reject()),
        });
      });
      return (await Promise.allSettled([fetch(address), nested])).map(({ status }) => status);
    }, other.url);
    expect([attempts, requests]).toEqual([['rejected', 'rejected'], []]);
  } finally {
    host.close();
    other.close();
  }
});
