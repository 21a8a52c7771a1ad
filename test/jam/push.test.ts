import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MemoryStorage, Replay } from '../../runtime/index.ts';
import { registrationFor } from '../../runtime/kernel/push.ts';
import { parseInputScript } from '../../tools/cli/input-script.ts';
import { assets } from '../support/assets.ts';
import { FixtureRun, fixtureNamed, handsetWith } from '../support/handset.ts';

const [REGISTRAR, RECEIVER, PEST] = [1, 2, 3];
const filesOf = (name) => [
  { name: 'suite.jar', bytes: new Uint8Array(readFileSync(join(fixtureNamed(`suites/${name}`).dir, 'suite.jar'))) },
];

function watch(handset) {
  const seen = { causes: [], output: '', events: [] };
  handset.subscribe((event) => {
    seen.events.push(event);
    if (event.kind === 'transition' && event.from === null) seen.causes.push(event.trigger);
    if (event.kind === 'output') seen.output += event.text;
  });
  return seen;
}

async function phone(options) {
  const handset = await handsetWith(fixtureNamed('suites/push'), options);
  const [{ id }] = handset.suites;
  const run = async (midlet) => {
    await handset.launch(id, { midlet });
    await handset.advance(100);
  };
  const deliver = (port, payload, from = '+12025550101') => {
    handset.deliverMessage({ from, address: `sms://5550100:${port}`, payload });
    return handset.advance(100);
  };
  const press = (key) => {
    handset.press(key);
    return handset.advance(200);
  };
  return { handset, id, run, deliver, press, seen: watch(handset) };
}

test('an alarm launches its MIDlet at its time, once', async () => {
  const { handset, run, seen } = await phone();
  await run(REGISTRAR);
  await handset.advance(9850);
  expect(handset.running).toBeNull();
  await handset.advance(100);
  expect(handset.running.name).toBe('Receiver');
  await handset.close();
  await handset.advance(20_000);
  expect(seen.causes).toEqual(['launch', 'alarm']);
  expect(handset.nextPushAt).toBe(Number.POSITIVE_INFINITY);
});

test('a message launches the MIDlet that the descriptor registers, and a replay has that message', async () => {
  const { handset, deliver, seen } = await phone();
  await deliver(5000, 'wake up');
  expect([seen.causes, seen.output]).toEqual([['message'], 'sms://:5000 wake up\n']);

  const replay = await Replay.open(handset.recording(), filesOf('push'), { assets });
  const replayed = watch(replay.handset);
  await replay.handset.advance(replay.remainingMs);
  expect([replayed.causes, replayed.output]).toEqual([seen.causes, seen.output]);
});

test('registrations outlive the handset, and end with the suite', async () => {
  const storage = new MemoryStorage();
  await (await phone({ storage })).run(REGISTRAR);

  const { handset, id, deliver, seen } = await phone({ storage });
  await deliver(6000, 'stranger', '+4420555010');
  await deliver(6001, 'unregistered');
  await deliver(6000, 'friend');
  expect(seen.output).toBe('sms://:6000 friend\n');
  expect(seen.events.filter(({ kind }) => kind === 'received').map(({ isAccepted }) => isAccepted)).toEqual([
    false,
    false,
    true,
  ]);

  await handset.remove(id);
  await handset.advance(0);
  expect(await storage.keys('push/')).toEqual([]);
});

test("a later release's record is not overwritten", async () => {
  const storage = new MemoryStorage();
  const key = `push/${(await phone({ storage })).id}`;
  const later = new TextEncoder().encode('{"format":2,"connections":[],"alarms":[],"messages":[],"more":[1]}');
  await storage.commit(new Map([[key, later]]));
  const { handset, run } = await phone({ storage });
  await run(REGISTRAR);
  expect(handset.nextPushAt).toBeLessThan(Number.POSITIVE_INFINITY);
  expect(await storage.read(key)).toEqual(later);
});

test('an alarm that was missed while the handset was off asks first', async () => {
  const storage = new MemoryStorage();
  await (await phone({ storage, startTime: 1e12 })).run(REGISTRAR);
  const { handset, press, seen } = await phone({ storage, startTime: 2e12 });
  await press('fire');
  expect(handset.running).toBeNull();
  await press('soft1');
  expect(seen.causes).toEqual(['alarm']);
});

test('a suite that always asks to be launched again gets one launch, and then needs consent', async () => {
  const { handset, run, press, seen } = await phone();
  await run(PEST);
  for (let presses = 0; presses < 2; presses++) {
    await handset.close();
    await handset.advance(10_000);
  }
  expect([handset.running, seen.causes]).toEqual([null, ['launch', 'alarm']]);
  await press('soft2');
  await handset.advance(10_000);
  expect([handset.running, handset.nextPushAt]).toEqual([null, Number.POSITIVE_INFINITY]);
});

test('nothing interrupts a game, whose ports are not the registered ones, and the message waits for consent', async () => {
  const { handset, deliver, press, seen } = await phone();
  const { suite } = await handset.install(filesOf('incoming-messages'));
  await handset.launch(suite.id);
  await handset.advance(100);
  expect(seen.output).toMatch(/IOException: Another suite has registered port 5000/);

  await handset.launch((await handset.install(filesOf('hello'))).suite.id);
  await deliver(5000, 'later');
  await handset.advance(6000);
  expect(handset.running.name).toBe('hello');
  await handset.close();
  await handset.advance(1000);
  expect(handset.running).toBeNull();
  await press('soft1');
  expect(seen.output).toMatch(/sms:\/\/:5000 later\n$/);
});

test('a message that comes while its own suite runs launches it afterwards, and only 32 wait', async () => {
  const { handset, run, deliver, seen } = await phone();
  await run(RECEIVER);
  for (let count = 0; count < 33; count++) await deliver(5000, `${count}`);
  expect(seen.events.filter(({ isAccepted }) => isAccepted)).toHaveLength(32);
  await handset.close();
  await handset.advance(100);
  expect([seen.causes, seen.output]).toEqual([['launch', 'message'], 'sms://:5000 0\n']);
});

test('a recording and a state hold the messages that were delivered', async () => {
  const fixture = fixtureNamed('suites/incoming-messages');
  const run = await FixtureRun.launch(fixture);
  await run.advance(200);
  const state = run.handset.saveState();
  const { output, events } = await run.finish();
  expect(events.find(({ kind }) => kind === 'message')).toMatchObject({
    address: 'sms://+12025550199',
    replyPort: 3381,
  });

  const replay = await Replay.open(run.handset.recording(), filesOf('incoming-messages'), { assets });
  const replayed = watch(replay.handset);
  await replay.handset.advance(replay.remainingMs);
  expect(replayed.output).toBe(output);

  const other = await handsetWith(fixture);
  const resumed = watch(other);
  await other.loadState(state, { suiteId: other.suites[0].id });
  await other.advance(300);
  expect(resumed.output).toMatch(/sms:\/\/5550102 1 -1\n$/);
});

test.each([
  ['*', '1', true],
  ['12?', '12', false],
  ['*5*7', '15557', true],
  [`${'*1'.repeat(30)}2`, '1'.repeat(40), false],
])('the filter %s and the sender %s', (filter, sender, passes) => {
  expect(Boolean(registrationFor({ sender, port: 1 }, [{ connection: 'sms://:1', filter }]))).toBe(passes);
});

test('a message that no phone could send is refused', async () => {
  const { handset } = await phone();
  const message = { from: '1', address: 'sms://2:3', payload: '' };
  for (const fault of [{ from: 'me' }, { address: 'sms://2:65536' }, { payload: new Uint8Array(1601) }]) {
    expect(() => handset.deliverMessage({ ...message, ...fault })).toThrow(RangeError);
  }
  for (const event of ['sms=hello', 'sms=70000,a', 'sms-data=1,abc']) {
    expect(() => parseInputScript(`0:${event}`)).toThrow('must be a port');
  }
});
