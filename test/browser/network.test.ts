import sirv from 'sirv';
import { jarOf } from '../cli/workspace.ts';
import { useWebServer } from '../support/web-server.ts';
import { listen, SITE_DIR, useSite } from './support/browser.ts';

const server = useWebServer();
const visit = useSite();

async function start(attributes, url = undefined) {
  const phone = await visit({ url, mayReach: server.url });
  await phone.page.context().addCookies([{ name: 'session', value: 'secret', url: server.url }]);
  await phone.drop({ name: 'web.jar', bytes: jarOf('web-client', attributes) });
  await phone.see(/Installed Hello/);
  await phone.key('fire').click();
  return phone;
}

test('nothing leaves until the user agrees, which is remembered and can be taken back', async () => {
  const phone = await start({ 'Get-1': `${server.url}/redirect?/score` });
  await phone.see('Let Hello use the network?');
  expect(server.requests).toEqual([]);
  await phone.button('Allow').click();
  expect(await phone.outputUpTo('permission 1')).toContain('42');
  expect(server.requests.map(({ headers }) => [headers.cookie, headers.referer])).toEqual(
    Array(2).fill([undefined, undefined]),
  );

  await phone.reload();
  await phone.inspect('Network');
  await phone.button('Revoke').click();
  await phone.drop({ name: 'web.jar', bytes: jarOf('web-client', { 'Get-1': `${server.url}/redirect?/score` }) });
  await phone.see(/Hello.* installed/);
  await phone.key('fire').click();
  await phone.button('Never').click();
  expect(await phone.outputUpTo('permission 0')).toContain('java.io.IOException: The handset has no signal');
  expect(server.requests).toHaveLength(2);
});

test("consent does not reach the page's own server, even by a redirect", async () => {
  const paths = [];
  const serveSite = sirv(SITE_DIR);
  const own = await listen((request, response) => {
    paths.push(request.url);
    serveSite(request, response.setHeader('Access-Control-Allow-Origin', '*'));
  });
  try {
    const target = `${own.url}private`;
    const phone = await start({ 'Get-1': target, 'Get-2': `${server.url}/redirect?${target}` }, own.url);
    await phone.button('Allow').click();
    expect((await phone.outputUpTo('permission 1')).slice(0, 2)).toEqual([
      'java.io.IOException: Suites may not use that address',
      'java.io.IOException: The server could not be reached',
    ]);
    expect(server.requests).toHaveLength(1);
    expect(paths).toContain('/relay.html');
    expect(paths).not.toContain('/private');
  } finally {
    own.close();
  }
});

test('a link opens only when the user says so', async () => {
  const phone = await start({ Link: `${server.url}/score` });
  await phone.see('wants to open a page on 127.0.0.1');
  expect(server.requests).toEqual([]);
  const open = phone.page.getByRole('button', { name: 'Open', exact: true });
  const [tab] = await Promise.all([phone.page.context().waitForEvent('page'), open.click()]);
  await tab.getByText('42').waitFor();
  expect(await tab.evaluate(() => window.opener)).toBe(null);
});
