import { Handset, RadioLink } from '../../runtime/index.ts';

const HELLO = JSON.stringify({ jamjar: 'link', version: 1, phoneId: 2 });
const GONE = { kind: 'radio', from: 2, packet: { type: 'gone' } };
const wire = (packet) => JSON.stringify({ kind: 'radio', packet });
const data = (bytes) => wire({ type: 'data', id: 2, data: '00'.repeat(bytes) });

async function linked() {
  const { radio } = await Handset.open();
  const seen = { inputs: [], sent: [], ends: [], realTime: 0 };
  const handset = { radio, now: 0, send: (input) => seen.inputs.push(input) };
  const link = new RadioLink(handset, {
    send: (message) => seen.sent.push(JSON.parse(message)),
    now: () => seen.realTime,
    onEnd: (reason) => seen.ends.push(reason),
  });
  return { link, handset, seen };
}

test('a link carries only what is for its peer, and names the sender itself', async () => {
  const { link, handset, seen } = await linked();
  link.receive(HELLO);
  const packet = { type: 'close', id: 7 };
  expect([2, 3].map((to) => handset.radio.transmit(to, { kind: 'radio', from: 1, packet }))).toEqual([true, false]);
  link.receive(JSON.stringify({ kind: 'radio', from: 9, packet: { ...packet, extra: 1 } }));
  link.receive(JSON.stringify({ kind: 'sms', sender: '911', port: 5, payload: 'Hi' }));
  expect(seen.sent).toEqual([
    { jamjar: 'link', version: 1, phoneId: 1 },
    { kind: 'radio', packet },
  ]);
  expect(seen.inputs).toEqual([
    { kind: 'radio', from: 2, packet },
    { kind: 'sms', sender: '+12025550102', port: 5, payload: 'Hi' },
  ]);
});

test.each([
  ['not JSON', '{'],
  ['binary', new ArrayBuffer(4)],
  ['null', 'null'],
  ['a key press', JSON.stringify({ kind: 'keyDown', key: 'FIRE' })],
  ['a location', JSON.stringify({ kind: 'location', place: null })],
  ['a second greeting', HELLO],
  ['an unknown packet', wire({ type: 'reboot' })],
  ['half a byte', wire({ type: 'data', id: 2, data: 'abc' })],
  ['too much data', data(4097)],
  ['a negative credit', wire({ type: 'credit', id: 2, bytes: -1 })],
  ['too long', wire({ type: 'gone', padding: ' '.repeat(16_000) })],
  ['deeply nested', '['.repeat(15_000)],
])('a message that is %s ends the link', async (_, message) => {
  const { link, handset, seen } = await linked();
  for (const each of [HELLO, message, data(1)]) link.receive(each);
  expect(seen).toMatchObject({ ends: ['malformed'], inputs: [GONE] });
  expect(handset.radio.transmit(null, GONE)).toBe(false);
});

test.each([
  [{ jamjar: 'link', version: 2 }, 'otherVersion'],
  [{ jamjar: 'link', version: 1, phoneId: 1 }, 'samePhoneId'],
  [{ kind: 'radio', packet: { type: 'gone' } }, 'malformed'],
])('the greeting %j ends the link as %s', async (hello, reason) => {
  const { link, seen } = await linked();
  link.receive(JSON.stringify(hello));
  expect(seen).toMatchObject({ ends: [reason], inputs: [] });
});

test.each([
  ['at eight times the speed of a handset', 5, 1, []],
  ['faster', 1, 1, ['flooded']],
  ['to a handset that stands still', 5, 0, ['flooded']],
])('full packets that come %s', async (_, realMs, handsetMs, ends) => {
  const { link, handset, seen } = await linked();
  link.receive(HELLO);
  for (let count = 0; count < 1000; count++) {
    seen.realTime += realMs;
    handset.now += handsetMs;
    link.receive(data(4096));
  }
  expect(seen.ends).toEqual(ends);
});
