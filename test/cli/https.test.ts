import { once } from 'node:events';
import { createServer } from 'node:https';
import { authority, certify, FOR_CLIENTS, servedAt } from '../support/certificates.ts';
import { gameServer, useWebServer } from '../support/web-server.ts';
import { jarOf, workspace } from './workspace.ts';

const { withVariables, write } = workspace();
const plainSite = useWebServer();
const PAST = { notAfter: new Date('2002-01-01Z') };
const servers = [];
let root;
let oldRoot;

beforeAll(async () => {
  root = await certify('C=FI, O=Test, CN=Root', null, { extensions: authority(1) });
  oldRoot = await certify('CN=Old root', null, { extensions: authority(), ...PAST });
});
afterEach(() => {
  for (const server of servers.splice(0)) server.close().closeAllConnections();
});

async function siteWith({ key, cert }, options = {}) {
  const requests = [];
  const server = createServer({ key, cert, ...options }, gameServer(requests));
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `https://127.0.0.1:${server.address().port}`, requests };
}

async function visit(address, variables = { NODE_EXTRA_CA_CERTS: 'roots.pem' }) {
  write('roots.pem', root.cert + oldRoot.cert);
  write('client.jar', jarOf('secure-client', { Address: address }));
  const { stdout } = await withVariables(variables, 'run', 'client.jar', '--allow-network');
  return stdout.trimEnd().split('\n');
}

test('a suite learns the protocol, the cipher suite and the certificate, spelt as MIDP says', async () => {
  const subject = [
    { CN: ['游戏'] },
    { O: ['Any Company, Inc.'] },
    { E: ['a@b.test'] },
    { '2.5.4.5': ['77'] },
    { C: ['US'] },
  ];
  const certificate = await certify(subject, root, { serialNumber: 'fa0c5680' });
  const site = await siteWith(certificate, { maxVersion: 'TLSv1.2', ciphers: 'ECDHE-ECDSA-AES128-GCM-SHA256' });
  expect(await visit(`${site.url}/score`)).toEqual([
    '200 4',
    'TLS 3.3 TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256',
    'CN=游戏;O=Any Company, Inc.;EmailAddress=a@b.test;55:04:05=77;C=US',
    'C=FI;O=Test;CN=Root',
    'X.509 2 FA:0C:56:80',
    `ecdsa-with-SHA256 ${Date.UTC(2001, 0)} ${Date.UTC(2201, 0)}`,
  ]);
});

test('TLS 1.3 is 3.4, and a certificate may have no start or end', async () => {
  const dates = { notBefore: new Date('1960-01-01Z'), notAfter: new Date('9999-12-31T23:59:59Z') };
  const site = await siteWith(await certify('CN=Game', root, dates), { ciphers: 'TLS_CHACHA20_POLY1305_SHA256' });
  const lines = await visit(`${site.url}/score`);
  expect([lines[1], lines[5]]).toEqual([
    'TLS 3.4 TLS_CHACHA20_POLY1305_SHA256',
    'ecdsa-with-SHA256 0 9223372036854775807',
  ]);
});

const game = async (issuer, fields = {}) => certify('CN=Game', await issuer, fields);
const middle = async (issuer, fields = {}, name = 'CN=Middle') =>
  certify(name, await issuer, { extensions: authority(), ...fields });

test.each([
  ['is self-signed', () => game(null), '8 CN=Game'],
  ['is from an unknown authority', () => game(middle(null)), '8 CN=Game'],
  ['has expired', () => game(root, PAST), '3 CN=Game'],
  ['has an expired intermediate', () => game(middle(root, PAST)), '3 CN=Middle'],
  ['has an expired root', () => game(oldRoot), '12 CN=Old root'],
  ['is not yet valid', () => game(root, { notBefore: new Date('2200-01-01Z') }), '6 CN=Game'],
  ['is for another host', () => game(root, { extensions: [servedAt('127.0.0.2')] }), '7 CN=Game'],
  ['is for clients', () => game(root, { extensions: [servedAt('127.0.0.1'), FOR_CLIENTS] }), '10 CN=Game'],
  ['is from a server', () => game(certify('CN=Other', root)), '10 CN=Game'],
  ['has too many intermediates', () => game(middle(middle(root), {}, 'CN=Lower')), '2 CN=Game'],
  ['is signed with the wrong key', () => game({ ...root, keys: oldRoot.keys }), '14 CN=Game'],
])('nothing is sent to a server whose certificate %s', async (_, make, refusal) => {
  const site = await siteWith(await make());
  expect(await visit(`${site.url}/score`)).toEqual([`refused ${refusal}`]);
  expect(site.requests).toEqual([]);
});

test('an authority is trusted only once the user has named it', async () => {
  const site = await siteWith(await game(root));
  expect(await visit(`${site.url}/score`, {})).toEqual(['refused 8 CN=Game']);
});

test('a redirect is left to the suite, so nothing goes on to plain HTTP', async () => {
  const site = await siteWith(await game(root));
  const lines = await visit(`${site.url}/redirect?${plainSite.url}/score`);
  expect([lines[0], lines[2]]).toEqual([expect.stringMatching(/^302 /), 'CN=Game']);
  expect(plainSite.requests).toEqual([]);
});

test('a server that does not speak TLS is an ordinary failure', async () => {
  expect(await visit(plainSite.url.replace('http', 'https'))).toEqual([
    'java.io.IOException: The server could not be reached',
  ]);
});
