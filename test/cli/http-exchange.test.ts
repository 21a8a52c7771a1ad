/** Node's client against a server that shows and sends exact bytes. The expected values are from RFCs 9110, 9112 and 7617. */
import { once } from 'node:events';
import { createServer } from 'node:net';
import { gzipSync } from 'node:zlib';
import { exchange } from '../../tools/cli/http/exchange.ts';

const OK = 'HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nhi';
const latin1 = (bytes) => Buffer.from(bytes).toString('latin1');

/** With no `reply`, the server says nothing. */
async function ask(reply, { port = 0, user = '', timeoutMs = undefined, body = '', ...request } = {}) {
  let sent = '';
  const server = createServer((socket) => {
    socket.on('error', () => {});
    socket.on('data', (bytes) => {
      sent += latin1(bytes);
      if (reply && sent.endsWith(`\r\n\r\n${body}`)) socket.end(reply, 'latin1');
    });
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${server.address().port}`;
  const whole = {
    method: 'GET',
    address: `http://${user}${host}/a?b=1#c`,
    headers: [],
    body: Buffer.from(body),
    ...request,
  };
  const answer = await exchange(whole, new AbortController().signal, timeoutMs);
  server.close();
  return { sent: sent.replace(host, 'HOST'), answer: answer.body ? { ...answer, body: latin1(answer.body) } : answer };
}

test("a request has the suite's headers, in their order and case, and only what HTTP/1.1 requires besides", async () => {
  expect((await ask(OK)).sent).toBe('GET /a?b=1 HTTP/1.1\r\nHost: HOST\r\nConnection: close\r\n\r\n');
  const headers = [
    ['x-Level', '3\r\n'],
    ['Accept-Encoding', 'gzip'],
    ['Content-Length', '99'],
    ['Host', 'other'],
  ];
  expect((await ask(OK, { method: 'POST', headers, body: 'p=7' })).sent).toBe(
    'POST /a?b=1 HTTP/1.1\r\nHost: HOST\r\nx-Level: 3\r\nAccept-Encoding: gzip\r\nContent-Length: 3\r\nConnection: close\r\n\r\np=7',
  );
});

test('a redirect is handed over with each of its cookies', async () => {
  const reply = 'HTTP/1.1 302 Found\r\nSet-Cookie: a=1\r\nLocation: /b\r\nSet-Cookie: b=2\r\nContent-Length: 0\r\n\r\n';
  expect((await ask(reply)).answer).toEqual({
    status: 302,
    message: 'Found',
    headers: [
      ['set-cookie', 'a=1'],
      ['location', '/b'],
      ['set-cookie', 'b=2'],
      ['content-length', '0'],
    ],
    body: '',
  });
});

test('a port that browsers bar is reached', async () => {
  expect((await ask(OK, { port: 6000 })).answer.body).toBe('hi');
});

test.each([
  ['is a 407', 'HTTP/1.1 407 Proxy Authentication Required\r\nContent-Length: 2\r\n\r\nhi', 407],
  ['ends its lines with LF', 'HTTP/1.0 200 OK\nContent-Type: text/plain\nContent-Length: 2\n\nhi', 200],
  ['has no length and no reason', 'HTTP/1.0 200\r\n\r\nhi', 200],
  ['is chunked', 'HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n1\r\nh\r\n1\r\ni\r\n0\r\n\r\n', 200],
  ['follows a 100', `HTTP/1.1 100 Continue\r\n\r\n${OK}`, 200],
  ['goes on past its length', `${OK}<!-- advertisement -->`, 200],
])('a response that %s is read', async (_, reply, status) => {
  const { answer } = await ask(reply);
  expect(answer).toMatchObject({ status, body: 'hi' });
  expect(answer.headers.at(-1)).toEqual(['content-length', '2']);
});

test("a compressed body is the suite's to inflate", async () => {
  const packed = latin1(gzipSync('hi'));
  const { answer } = await ask(`HTTP/1.1 200 OK\r\nContent-Encoding: gzip\r\n\r\n${packed}`);
  expect([answer.headers[0], answer.body]).toEqual([['content-encoding', 'gzip'], packed]);
});

test("a header's value is ISO-8859-1 if it can be, and otherwise UTF-8", async () => {
  const { sent } = await ask(OK, {
    headers: [
      ['A', 'Jörg'],
      ['B', 'Юр'],
    ],
  });
  expect(sent).toContain('A: J\xf6rg\r\nB: \xd0\xae\xd1\x80\r\n');
  expect((await ask('HTTP/1.1 200 OK\r\nA: \xd0\xae\r\n\r\n')).answer.headers[0]).toEqual(['a', '\xd0\xae']);
});

test('user:password@ is Basic authentication, unless the suite has set its own', async () => {
  const user = 'Aladdin:open%20sesame@';
  expect((await ask(OK, { user })).sent).toContain(
    'Host: HOST\r\nAuthorization: Basic QWxhZGRpbjpvcGVuIHNlc2FtZQ==\r\n',
  );
  expect((await ask(OK, { user, headers: [['authorization', 'Mine']] })).sent).not.toContain('Basic');
});

test.each([[['A', '1\r\nB: 2']], [['A:', '1']]])('the header %j is refused, and nothing is sent', async (header) => {
  const failure = `The header "${header[0]}" has a character that HTTP does not allow`;
  expect(await ask(OK, { headers: [header] })).toEqual({ sent: '', answer: { failure } });
});

test.each([
  'HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\nhi',
  'Welcome to the chat\r\n',
  'HTTP/1.1 101 Switching Protocols\r\nConnection: upgrade\r\nUpgrade: other\r\n\r\n',
])('the reply %j is a failure that says so', async (reply) => {
  expect((await ask(reply)).answer).toEqual({ failure: "The server's response is cut short, or is not HTTP" });
});

test('a server that says nothing is given up on', async () => {
  expect((await ask('', { timeoutMs: 50 })).answer).toEqual({
    failure: 'The server did not answer within 0.05 seconds',
  });
});
