import { parseAddress, parseDate } from '../../runtime/classlib/midp/io/http-text.ts';
import { FixtureRun, fixtureNamed, handsetWith } from '../support/handset.ts';

const ADDRESS = 'https://scores.example/top?n=3';
const OK = { status: 200, message: 'OK', headers: [['content-length', '1']], body: Uint8Array.of(55) };

/** The web client, on a network whose answers the test gives. */
async function start() {
  const calls = [];
  const send = (request, suite) => {
    const call = { request, suite, cancel: jest.fn() };
    calls.push(call);
    return { cancel: call.cancel, answer: new Promise((give) => Object.assign(call, { give })) };
  };
  const network = { offersLinks: true, consentFor: () => 'ask', send };
  const handset = await handsetWith(fixtureNamed('suites/web-client'), { network });
  const events = [];
  handset.subscribe((event) => events.push(event));
  const attributes = new Map(Object.entries({ 'Get-1': ADDRESS, Body: 'hi', Link: 'http://more.example/' }));
  await handset.launch(handset.suites[0].id, { attributes });
  await handset.advance(1000);
  const output = () => events.flatMap(({ text }) => text ?? []).join('');
  return { handset, calls, events, output };
}

test('a request waits for its answer, and then goes to the trace', async () => {
  const { handset, calls, events, output } = await start();
  expect(calls).toMatchObject([{ request: { method: 'POST', address: ADDRESS }, suite: { id: handset.suites[0].id } }]);
  expect(output()).toBe('');
  calls[0].give(OK);
  await handset.advance(100);
  expect(output()).toBe('200 null 1 0 while others ran\n7\npermission -1\n');
  const [request, ...more] = events.filter(({ kind }) => kind === 'request');
  expect(request).toMatchObject({
    address: ADDRESS,
    sent: { headers: expect.arrayContaining([['Accept', 'text/score']]), bytes: 2 },
    answer: { status: 200, headers: OK.headers, bytes: 1 },
    durationMs: expect.closeTo(1000, -2),
  });
  expect(more).toEqual([]);
  expect(events).toContainEqual(expect.objectContaining({ kind: 'link', address: 'http://more.example/' }));
});

test('after a snapshot is restored the connection is closed, and the request is not sent again', async () => {
  const { handset, calls, output } = await start();
  await handset.restore(handset.snapshot());
  await handset.advance(100);
  expect(output()).toBe('java.io.IOException: The connection is closed\npermission -1\n');
  expect(calls).toHaveLength(1);
  expect(calls[0].cancel).toHaveBeenCalled();
});

test('ending the MIDlet cancels its request', async () => {
  const { handset, calls } = await start();
  expect(calls[0].cancel).not.toHaveBeenCalled();
  await handset.close();
  expect(calls[0].cancel).toHaveBeenCalled();
});

test('an address is split as MIDP says', () => {
  const parts = { protocol: 'http', host: 'a.example', port: 81, file: '/b/c', query: 'd=1', ref: 'e' };
  expect(parseAddress('HTTP://a.example:81/b/c?d=1#e')).toEqual(parts);
  expect(parseAddress('https://a.example')).toMatchObject({ port: 443, file: null, query: null, ref: null });
  expect(['http://a:65536', 'http://a:b', 'http:a'].map(parseAddress)).toEqual([null, null, null]);
});

test("dates come in HTTP's three forms", () => {
  const forms = ['Sun, 06 Nov 1994 08:49:37 GMT', 'Sunday, 06-Nov-94 08:49:37 GMT', 'Sun Nov  6 08:49:37 1994'];
  expect([...forms, '-1'].map(parseDate)).toEqual([784111777000n, 784111777000n, 784111777000n, null]);
});

test('a host that cannot see the TLS connection invents no security info', async () => {
  const network = { consentFor: () => 'allowed', send: () => ({ answer: Promise.resolve(OK), cancel() {} }) };
  const run = await FixtureRun.launch(fixtureNamed('suites/secure-client'), { network });
  await run.advance(100);
  const { output } = await run.finish();
  expect(output).toBe("java.io.IOException: The host checked the server's certificate, but does not show it\n");
});
