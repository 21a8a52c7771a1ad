import { HandsetGroup, RadioLink, Replay, RewindHistory } from '../../runtime/index.ts';
import { assets } from '../support/assets.ts';
import { MIDLET, phone, phones } from './support.ts';

async function echoing() {
  const { group, members } = await phones([MIDLET.echoHost, MIDLET.echoGuest]);
  await group.advance(1500);
  const [host, guest] = members;
  expect(guest.lines().slice(0, 2)).toEqual(['echo 1', 'echo 2']);
  return { group, host, guest };
}

test.each([
  ['serial ports and L2CAP', [MIDLET.host, MIDLET.guest], 15_000],
  ['OBEX', [MIDLET.obexServer, MIDLET.obexClient], 3000],
])('%s repeat in any steps, through snapshots, and in a replay of either side', async (_, midlets, ms) => {
  const plain = await phones(midlets);
  await plain.group.advance(ms);
  const uneven = await phones(midlets, { forceSuspension: true });
  for (let step = 0, left = ms; left > 0; step++) {
    const length = Math.min(left, [1, 7, 190.5, 33, 400.25][step % 5]);
    await uneven.group.advance(length);
    if (step % 7 === 0) await uneven.group.restore(uneven.group.snapshot());
    left -= length;
  }
  for (const [index, { handset, events }] of plain.members.entries()) {
    expect(handset.report().outcome).toBe('exited');
    expect(uneven.members[index].events.filter(({ kind }) => kind !== 'jump')).toEqual(events);

    const files = await handset.readSuiteFiles(handset.suites[0].id);
    const replay = await Replay.open(handset.recording(), files, { assets });
    const replayed = [];
    replay.handset.subscribe((event) => replayed.push(event));
    await replay.handset.advance(replay.remainingMs);
    expect(replay.divergence).toBeNull();
    expect(replayed).toEqual(events.map(({ isDelivered, ...event }) => event));
  }
});

test('a group rewinds with its connection intact', async () => {
  const { group, guest } = await echoing();
  const history = new RewindHistory(group);
  history.record();
  const screens = group.handsets.map(({ screen }) => ({ ...screen, pixels: screen.pixels.slice() }));
  const before = guest.lines().length;
  await group.advance(1000);
  const first = guest.lines().slice(before);
  expect(history.stepBack()).toMatchObject({ msAgo: 1000, screens });
  await history.resume();
  await group.advance(1000);
  expect(guest.lines().slice(before)).toEqual([...first, ...first]);
});

test.each([
  ['leaves the group', ({ group, host }) => group.remove(host.handset)],
  ['is closed', ({ host }) => host.handset.close()],
  ['is restored alone', ({ host }) => host.handset.restore(host.handset.snapshot())],
])('a guest is disconnected when its host %s', async (_, act) => {
  const scene = await echoing();
  await act(scene);
  await scene.group.advance(500);
  expect(scene.guest.lines().at(-1)).toBe('IOException');
});

test('a state that is loaded without its peer wakes a blocked read with a disconnection', async () => {
  const { host } = await echoing();
  const { handset, lines } = await phone(MIDLET.echoHost, 1);
  await handset.loadState(host.handset.saveState(), { suiteId: handset.suites[0].id });
  await handset.advance(100);
  expect(lines()).toEqual(['left']);
});

test('a group refuses two handsets with one address', async () => {
  const { handset } = await phone(MIDLET.echoHost, 1);
  expect(() => new HandsetGroup([handset, handset])).toThrow(/phoneId 1/);
});

describe('over a link', () => {
  async function linked(midlet = MIDLET.echoHost, other = MIDLET.echoGuest) {
    const ends = [await phone(midlet, 1), await phone(other, 2)];
    const wires = [[], []];
    const links = ends.map(
      ({ handset }, index) =>
        new RadioLink(handset, { send: (text) => wires[1 - index].push(text), now: () => handset.now }),
    );
    const run = async (ms) => {
      for (let at = 0; at < ms; at += 50) {
        for (const [index, { handset }] of ends.entries()) {
          for (const text of wires[index].splice(0)) links[index].receive(text);
          await handset.advance(50);
        }
      }
    };
    await run(1500);
    const [{ packet }] = ends[0].events.filter((event) => event.packet?.type === 'connect');
    const inject = (forged) =>
      links[0].receive(JSON.stringify({ kind: 'radio', packet: { id: packet.id, ...forged } }));
    return { host: ends[0], guest: ends[1], link: links[0], run, inject };
  }

  test.each([
    ['malformed data', ({ link }) => link.receive('{"kind":"end"}'), 'malformed'],
    [
      'a flood',
      ({ inject }) => Array.from({ length: 500 }, () => inject({ type: 'data', data: 'ff'.repeat(4096) })),
      'flooded',
    ],
  ])('%s ends the link, and the suite runs on', async (_, act, reason) => {
    const scene = await linked();
    expect(scene.guest.lines()).toContain('echo 1');
    act(scene);
    await scene.run(500);
    expect(scene.link.end).toBe(reason);
    expect(scene.host.lines()).toEqual(['joined', 'left']);
    expect(scene.host.handset.report()).toMatchObject({ outcome: 'running', uncaught: [] });
  });

  test('a peer that ignores its credit loses the connection, and the link stays up', async () => {
    const { host, link, run, inject } = await linked();
    for (let count = 0; count < 12; count++) inject({ type: 'data', data: 'ff'.repeat(4096) });
    await run(500);
    expect([link.end, ...host.lines()]).toEqual([null, 'joined', 'left']);
  });

  test('a handset that goes back in time is disconnected at both ends, and the link stays up', async () => {
    const { host, guest, link, run } = await linked();
    await host.handset.restore(host.handset.snapshot());
    await run(500);
    expect([link.end, host.lines().at(-1), guest.lines().at(-1)]).toEqual([null, 'left', 'IOException']);
  });

  test.each(['020000', '820005480a', '8200064800ff', '800003'])(
    'the OBEX packet %s ends its connection',
    async (data) => {
      const { host, guest, link, run, inject } = await linked(MIDLET.obexServer, MIDLET.obexClient);
      inject({ type: 'data', data });
      await run(500);
      expect([link.end, guest.lines().at(-1)]).toEqual([null, 'IOException']);
      expect(host.handset.report()).toMatchObject({ outcome: 'running', uncaught: [] });
    },
  );
});
