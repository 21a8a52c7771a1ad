import { parseInputScript } from '../../tools/cli/input-script.ts';
import { handsetWithFiles, suiteNamed } from '../script/suites.ts';
import { fixtureNamed, handsetWith } from '../support/handset.ts';
import { LIFECYCLE_CASES } from './lifecycle-cases.ts';

const LAUNCH = ['null>Paused constructor', 'Paused>Active startApp'];

const openScript = async () => handsetWithFiles(await suiteNamed('lifecycle'));

const ENGINES = [
  { name: 'Java', canWaitInConstructor: true, open: () => handsetWith(fixtureNamed('suites/lifecycle')) },
  { name: 'TypeScript', open: openScript },
  { name: 'TypeScript async', open: openScript, attributes: { async: 'yes' } },
];

async function play(engine, { does = {}, input = '' }) {
  const handset = await engine.open();
  const events = [];
  handset.subscribe((event) => events.push(event));
  await handset.launch(handset.suites[0].id, {
    attributes: new Map(Object.entries({ ...engine.attributes, ...does })),
  });
  for (const { at, input: event } of parseInputScript(input).inputs) handset.send(event, at);
  await handset.advance(6000, { stopAtEnd: true });
  return { handset, events };
}

function summarize({ kind, from, to, state, cause, failure }) {
  if (kind === 'halt') return `halt ${cause} ${failure.exception}`;
  if (kind === 'refusal') return `${state} refused ${cause}`;
  return kind === 'transition' ? `${from}>${to} ${cause} ${failure?.exception.split('.').pop() ?? ''}`.trim() : [];
}

describe.each(ENGINES)('the lifecycle of a $name MIDlet', (engine) => {
  // A TypeScript constructor that never returns is a runaway: see test/script/guards.test.ts.
  const rows = LIFECYCLE_CASES.filter(({ does }) => engine.canWaitInConstructor || does?.constructor !== 'hang');

  test.each(rows)('$row', async (row) => {
    const { handset, events } = await play(engine, row);
    expect(events.flatMap(summarize)).toEqual(row.all ?? [...LAUNCH, ...row.after]);
    const printed = events.filter(({ kind }) => kind === 'output').map(({ text }) => text);
    expect(printed.join('').trim().replaceAll('\n', ' ')).toBe(row.calls);
    const { outcome, uncaught } = handset.report();
    expect(outcome).toBe(row.outcome);
    expect(uncaught).toHaveLength(outcome === 'crashed' ? 1 : 0);
  });

  test('each transition has its time', async () => {
    const { handset } = await play(engine, { input: '1200:call 3400:hangup' });
    const times = handset.report().transitions.map(({ at }) => Math.floor(at / 100) * 100);
    expect(times).toEqual([0, 0, 1200, 3400]);
  });

  test('the phone tells of a destroyApp that it cut off', async () => {
    const menu = (await engine.open()).screenHash;
    const { handset } = await play(engine, { does: { destroyApp: 'hang' }, input: '100:end' });
    await handset.advance(10);
    expect(handset.screenHash).not.toBe(menu);
    expect(handset.report().uncaught[0].message).toMatch(/^destroyApp\(true\) did not return in the 5 seconds/);
  });

  test('the phone goes back to its menu when the MIDlet ends, and by way of a crash screen when it crashes', async () => {
    const menu = (await engine.open()).screenHash;
    const { handset: exited } = await play(engine, { input: '100:end' });
    await exited.advance(10);
    expect(exited.screenHash).toBe(menu);

    const { handset: crashed } = await play(engine, { does: { startApp: 'throw' } });
    await crashed.advance(10);
    expect(crashed.screenHash).not.toBe(menu);
    crashed.press('fire');
    await crashed.advance(200);
    expect(crashed.screenHash).toBe(menu);
  });
});
