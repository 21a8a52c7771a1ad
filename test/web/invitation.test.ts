import { descriptionOf, endpointOf, stunUrlOf } from '../../tools/web/page/two-players/endpoint.ts';
import { readTicket, writeTicket } from '../../tools/web/page/two-players/invitation.ts';

const endpoint = {
  ufrag: 'a+b/',
  password: 'p'.repeat(24),
  fingerprint: '0F'.repeat(32),
  candidates: [
    { type: 'host', host: '0d6f1c52-7a3e-4b57-9d0e-5c1f6a2b3c4d.local', port: 50_000 },
    { type: 'srflx', host: '2001:db8::1', port: 50_001 },
  ],
};
const ticket = { id: 'a+b/', endpoint };
const invitation = writeTicket('invite', ticket);
const reply = writeTicket('reply', { ...ticket, id: 'else' });

test.each([
  ['as it is', invitation],
  ['wrapped and quoted', invitation.replace(/.{1,60}/g, '> $&\r\n')],
  ['in capitals, with dashes for hyphens', invitation.toUpperCase().replaceAll('-', '–')],
  ['with invisible breaks', invitation.replace(/.{20}/g, '$&\u200b\u00ad')],
  ['in full-width letters', invitation.replace(/./g, (it) => String.fromCharCode(it.charCodeAt(0) + 0xfee0))],
  ['among other messages', `[12:01] Ann: “\`${invitation}\`” 来玩吧\n[12:02] ${reply} 42`],
  ['after an older one', `${writeTicket('invite', { ...ticket, id: 'old' })} ${invitation}`],
])('an invitation is read %s', (_, pasted) => {
  expect(readTicket('invite', pasted)).toEqual(ticket);
});

test.each([
  ['', 'notFound'],
  ['see you at nine', 'notFound'],
  [' '.repeat(20_000) + invitation, 'notFound'],
  [reply, 'isReply'],
  [invitation.slice(0, 200), 'damaged'],
  [invitation.slice(0, 100) + invitation.slice(102), 'damaged'],
  [invitation.replace('7070', '7071'), 'damaged'],
  ['jamjar-invite-1x0-stop', 'damaged'],
  [invitation.replace('-1x', '-2x'), 'otherVersion'],
])('text %# is refused with its cause', (pasted, problem) => {
  expect(readTicket('invite', pasted)).toBe(problem);
});

test.each([
  { ufrag: 'abcd\r\nm=video' },
  { candidates: [] },
  { candidates: Array(13).fill(endpoint.candidates[0]) },
  { candidates: [{ type: 'host', host: 'tracker.example', port: 50_000 }] },
  { candidates: [{ type: 'relay', host: '192.0.2.1', port: 50_000 }] },
  { candidates: [{ type: 'host', host: '192.0.2.1', port: 53 }] },
])('an invitation with a right checksum and wrong field %# is refused', (change) => {
  const forged = writeTicket('invite', { ...ticket, endpoint: { ...endpoint, ...change } });
  expect(readTicket('invite', forged)).toBe('damaged');
});

test.each([
  ['damaged', ['127.0.0.1', '0.0.0.0', '169.254.0.1', '224.0.0.251', '239.0.0.1', '255.255.255.255']],
  ['damaged', ['::', '::1', '::ffff:127.0.0.1', '::ffff:7f00:1', 'ff02::fb', 'fe80::1%eth0', '2::1']],
  [expect.any(Object), ['10.0.0.2', '22.0.0.1', '169.1.0.1', '192.168.0.127', '223.0.0.1', 'fd12::1', '2A00::1']],
])('an invitation may name only the address of one other device (%#)', (result, hosts) => {
  const read = (host) => {
    const candidates = [{ type: 'host', host, port: 50_000 }];
    return readTicket('invite', writeTicket('invite', { ...ticket, endpoint: { ...endpoint, candidates } }));
  };
  expect(hosts.map(read)).toEqual(hosts.map(() => result));
});

test('an endpoint has a description’s UDP addresses, and needs one', () => {
  const { sdp } = descriptionOf('offer', endpoint);
  expect(endpointOf(`${sdp}a=candidate:9 1 tcp 1 192.0.2.1 5000 typ host\r\n`)).toEqual(endpoint);
  expect(endpointOf(sdp.replace(/^a=candidate.*\r\n/gm, ''))).toBeNull();
});

test('only a host and a port name a STUN server', () => {
  expect([' a.example:3478 ', 'stun:a.example', '[2001:db8::1]:9'].map(stunUrlOf)).toEqual([
    'stun:a.example:3478',
    'stun:a.example',
    'stun:[2001:db8::1]:9',
  ]);
  expect(['', 'turn:a.example', 'https://a.example', 'a.example:70000'].map(stunUrlOf)).toEqual(Array(4).fill(null));
});
