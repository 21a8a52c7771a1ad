import { PROFILES } from '../../runtime/index.ts';
import { FixtureRun, fixtureNamed, handsetWith } from '../support/handset.ts';

const resultOf = async (name, options) => (await FixtureRun.launch(fixtureNamed(`suites/${name}`), options)).finish();

test('messages go to the trace', async () => {
  const { events } = await resultOf('messages');
  expect(events.filter(({ kind }) => kind === 'message').map(({ address, payload }) => [address, payload])).toEqual([
    ['sms://+12025550101', 'UNLOCK'],
    ['sms://5550102:16', Uint8Array.of(1, 255)],
  ]);
});

test("vendors' messages go to the trace", async () => {
  const { events } = await resultOf('vendor-messages');
  expect(events.filter(({ kind }) => kind === 'message').map(({ address, payload }) => [address, payload])).toEqual([
    ['sms://+12025550101', 'UNLOCK'],
    ['sms://5550102', Uint8Array.of(1, 255)],
    ['sms://5550103', 'LEVEL 2'],
  ]);
});

test("each vendor's vibrator and light go to the trace", async () => {
  const { events } = await resultOf('vendor-devices');
  const effects = events.filter(({ kind }) => kind === 'vibration' || kind === 'light');
  expect(effects.map(({ at, durationMs, isOn }) => [Math.round(at / 1000), durationMs ?? isOn])).toEqual([
    [0, 900],
    [0, false],
    [1, true],
    [1, 100],
    [3, 100],
    [4, 0],
    [4, 2000],
    [4, false],
  ]);
});

test("the carriers' vibrators and lights, and Siemens's data message, go to the trace", async () => {
  const { events } = await resultOf('carrier-classes');
  const effects = events.filter(({ kind }) => ['vibration', 'light', 'message'].includes(kind));
  expect(effects.map(({ address, durationMs, isOn }) => address ?? durationMs ?? isOn)).toEqual([
    'sms://5550102:77',
    ...[60_000, 0],
    ...[true, false, true, false, true],
    250,
  ]);
});

test("LG's vibrator and light go to the trace", async () => {
  const { events } = await resultOf('lg-devices');
  const effects = events.filter(({ kind }) => kind === 'vibration' || kind === 'light');
  expect(effects).toMatchObject([{ durationMs: 300 }, { isOn: false }]);
});

test("a vendor's class can be looked up on a handset without Nokia's, and is absent from other vendors' handsets", async () => {
  const [generic, nokia] = ['generic-240x320', 'nokia-6300'].map((name) => PROFILES.find(({ id }) => id === name));
  const profile = { ...generic, apis: generic.apis.filter((api) => api !== 'nokia-ui') };
  expect((await resultOf('vendor-devices', { profile })).output).toContain('class com.siemens.mp.game.Light');
  expect((await resultOf('vendor-devices', { profile: nokia })).report.missing).toEqual([
    'com/siemens/mp/game/Sound.playTone(II)V',
  ]);
});

describe('gestures', () => {
  async function gesturesOf(...touches) {
    const handset = await handsetWith(fixtureNamed('suites/nokia-touch'));
    await handset.launch(handset.suites[0].id);
    await handset.advance(100);
    let output = '';
    handset.subscribe(({ text = '' }) => {
      output += text;
    });
    for (const [at, kind, x, y] of touches) handset.send({ kind: `pointer${kind}`, x, y }, at);
    await handset.advance(3000);
    return output.trimEnd().replaceAll('gesture ', '').split('\n');
  }
  const drag = [
    [0, 'Down', 50, 50],
    [20, 'Move', 52, 50],
    [40, 'Move', 80, 20],
  ];

  test('a finger that lifts while it moves flicks', async () => {
    expect(await gesturesOf(...drag, [50, 'Up', 80, 20])).toEqual(['4 at 50,50 by 30,-30', '16 at 50,50 towards -78']);
  });

  test('one that stops first drops', async () => {
    expect(await gesturesOf(...drag, [900, 'Up', 80, 20])).toEqual(['4 at 50,50 by 30,-30', '8 at 50,50']);
  });

  test('one that stays is a long press, and then repeats', async () => {
    expect(await gesturesOf(drag[0], [1400, 'Up', 50, 50])).toEqual(['2 at 50,50', '32 at 50,50']);
  });
});
