import { MIDLET, phone, phones } from './support.ts';

async function linesOf(midlets, ms) {
  const { group, members } = await phones(midlets);
  await group.advance(ms, { stopAtEnd: true });
  expect(members.flatMap(({ handset }) => handset.report().uncaught)).toEqual([]);
  return members.map(({ lines }) => lines());
}

test('a guest finds a host, and they talk by serial port, L2CAP and SMS', async () => {
  const [host, guest] = await linesOf([MIDLET.host, MIDLET.guest], 30_000);
  expect(guest).toEqual([
    'found 024A00000001 512 420000',
    'inquiry 0',
    'cached true',
    'search 1: 4',
    'search 2: 1',
    'Chess null',
    'true -2',
    'selected',
    'not flushed',
    'InterruptedIOException',
    'BluetoothConnectionException 1',
    'BluetoothConnectionException 6',
    'MTUs 64 100',
    '1 byte: 42',
  ]);
  expect(host).toEqual([
    'Jamjar2 true false',
    'flushed',
    'held back true',
    '0 wrong, then 7 and -1',
    'MTUs 100 64',
    '100 0 2 false',
    'sms://+12025550102 Goodbye',
    'IOException',
  ]);
});

test('an OBEX client authenticates, puts, gets and aborts', async () => {
  const [server, client] = await linesOf([MIDLET.obexServer, MIDLET.obexClient], 30_000);
  expect(client).toEqual([
    'IOException',
    'Vault true false',
    'c1',
    'Vault true false',
    '-3 1 77',
    'c3',
    'a1',
    '20000 -1 true',
    'a0',
    'checking the server',
    'd0',
    'd1',
    'a0',
  ]);
  expect(server).toEqual([
    'refused ali',
    'put true text/plain 1234567890000',
    '20000 -1',
    'get aborted',
    'path true false',
    'disconnected',
  ]);
});

test('an OBEX server refuses a request that grows without end before its handler is called', async () => {
  const { handset, events } = await phone(MIDLET.obexServer, 1);
  const receive = (packet) => {
    handset.send({ kind: 'radio', from: 2, packet: { id: 2, ...packet } });
    return handset.advance(100);
  };
  await handset.advance(500);
  await receive({ type: 'connect', protocol: 'rfcomm', port: 1, receiveMtu: 672, transmitMtu: 0, security: 0 });
  // A GET that is not final, with 4,090 bytes of body.
  for (let count = 0; count < 17; count++) await receive({ type: 'data', data: `031000480ffd${'00'.repeat(4090)}` });
  const answers = events.filter(({ direction, packet }) => direction === 'sent' && packet.type === 'data');
  expect(answers.map(({ packet }) => packet.data.slice(0, 2))).toEqual([...Array(16).fill('90'), 'cd']);
});

test('a host takes seven guests, and refuses the eighth', async () => {
  const [host, ...guests] = await linesOf([MIDLET.echoHost, ...Array(8).fill(MIDLET.echoGuest)], 1500);
  expect(host).toEqual(Array(7).fill('joined'));
  expect(guests.map(([first]) => first)).toEqual([...Array(7).fill('echo 1'), 'BluetoothConnectionException 3']);
});
