import { describeState, FileError, MemoryStorage } from '../../runtime/index.ts';
import { PORT_CALLS } from '../../runtime/script/protocol.ts';
import { renameContinuation, renameField } from '../../runtime/states/migration-steps.ts';
import { MIGRATIONS } from '../../runtime/states/migrations.ts';
import { jarOf } from '../cli/workspace.ts';
import { forge, replaceText, setField } from './support/forge.ts';
import { finishGame, handsetWithJar, readSample, resume } from './support/samples.ts';

const COUNTER = jarOf('launch-counter', { Counts: '100' });

/** A suite that stores and prints a count every 50 ms, with a state from count 3, and now at count 7. */
async function counting(options) {
  const run = await handsetWithJar(COUNTER, options);
  await run.handset.launch(run.suiteId);
  await run.handset.advance(140);
  const state = run.handset.saveState();
  await run.handset.advance(210);
  expect(run.printed).toMatch(/count 7\n$/);
  const next = async () => {
    run.printed = '';
    await run.handset.advance(55);
    return run.printed.split('\n')[0];
  };
  return { ...run, state, next };
}

test('a state describes itself', async () => {
  const { state, handset, suiteId } = await counting({ realTime: () => 1234 });
  expect(describeState(state)).toMatchObject({
    suite: { name: 'Hello', vendor: 'Us', version: '1.0' },
    jarHash: handset.jarHashOf(suiteId),
    midlet: { number: 1, name: 'Hi' },
    savedAt: 1234,
    playedMs: 140,
    picture: handset.profile.screen,
  });
});

test('a state that is compressed later is the state as it was captured', async () => {
  const { handset } = await counting({ realTime: () => 0 });
  const captured = handset.captureState();
  const atOnce = handset.saveState();
  do await handset.advance(60);
  while (captured.compressSome());
  expect(captured.toFile()).toEqual(atOnce);
});

test('loading puts back the saves, and keeps the newer ones', async () => {
  const { handset, suiteId, state, next } = await counting();
  await handset.loadState(state, { suiteId });
  expect(await next()).toBe('count 4');
  expect(await handset.saves.listKept(suiteId)).toHaveLength(1);
  expect(handset.recording()).toBeNull();
});

test('keep-newer loses no record that was written after the state', async () => {
  const { handset, suiteId, state, next } = await counting();
  await handset.loadState(state, { suiteId, saves: 'keep-newer' });
  expect(await next()).toBe('count 8');
});

test('an updated suite resumes from the JAR that it had, and can be rewound and saved again', async () => {
  const { handset, suiteId, state, next } = await counting();
  const update = jarOf('hello', { 'MIDlet-Version': '2.0' });
  await handset.install([{ name: 'suite.jar', bytes: update }], { onClash: 'update' });
  await expect(handset.loadState(state, { suiteId })).rejects.toThrow('another JAR');
  await expect(handset.loadState(state, { suiteId, jar: update })).rejects.toThrow('another JAR');
  await handset.loadState(state, { suiteId, jar: COUNTER });
  await handset.restore(handset.snapshot());
  expect(await next()).toBe('count 4');
  expect(describeState(handset.saveState()).jarHash).toBe(describeState(state).jarHash);
});

test.each(['constructor', '__proto__', 'javaClass'])("the library's free text may be %s", async (text) => {
  const { handset, suiteId, state, next } = await counting();
  const named = forge(state, { engine: (graph) => setField(graph, ['name', 'awaited'], text) });
  await handset.loadState(named, { suiteId });
  expect(await next()).toBe('count 4');
});

test('a key that was down is released, and radio links are lost', async () => {
  const { handset, suiteId } = await counting();
  handset.press('left', { holdMs: 1000 });
  await handset.advance(20);
  await handset.loadState(handset.saveState(), { suiteId });
  expect(handset.timeline.state.inputs).toMatchObject([
    { input: { kind: 'keyUp', key: 'left' } },
    { input: { kind: 'radio', from: null, packet: { type: 'gone' } } },
  ]);
});

test('a state from before a rename is read through its migration', async () => {
  const { handset, suiteId, state, next } = await counting();
  const older = forge(state, {
    engine: (graph) => replaceText(replaceText(graph, 'wakeAt', 'until'), 'MIDlet.reportReturn', 'MIDlet.done'),
  });
  await expect(handset.loadState(older, { suiteId })).rejects.toThrow(FileError);
  MIGRATIONS.push(
    renameField(['awaited'], 'until', 'wakeAt'),
    renameContinuation('MIDlet.done', 'MIDlet.reportReturn'),
  );
  let later;
  try {
    await handset.loadState(older, { suiteId });
    later = handset.saveState();
  } finally {
    MIGRATIONS.length -= 2;
  }
  expect(await next()).toBe('count 4');
  expect(() => describeState(later)).toThrow('later release');
});

test('a TypeScript suite keeps its own numbers for its calls when the host gains another', async () => {
  const { jar, state, notes } = readSample({ name: 'game-micro-tank' });
  const { handset, suiteId } = await handsetWithJar(jar);
  await handset.launch(suiteId);
  PORT_CALLS.unshift({ port: 'suite', method: 'added', takes: [] });
  await handset.loadState(state, { suiteId }).finally(() => PORT_CALLS.shift());
  expect(await finishGame(handset)).toEqual(notes);
});

describe('an altered state', () => {
  const engine = (edit) => (state) => forge(state, { engine: edit });
  const run = (edit) => (state) => forge(state, { run: edit });

  test.each([
    ['cut short', (state) => state.subarray(0, -9), 'damaged'],
    ['with a changed byte', (state) => state.with(state.length >> 1, ~state[state.length >> 1]), 'damaged'],
    [
      'with an unknown continuation',
      engine((graph) => setField(graph, ['continuation'], 'toString')),
      'No continuation',
    ],
    ['that sets a prototype', engine((graph) => replaceText(graph, 'awaited', '__proto__')), 'cannot be named'],
    ['that forges a Java object', engine((graph) => replaceText(graph, 'awaited', 'javaClass')), 'cannot be named'],
    [
      'that refers to a property of the decoder',
      engine((graph) => setField(graph, ['awaited'], ['__proto__'])),
      'nowhere',
    ],
    [
      'that forges the field of a Java object',
      engine((graph) => replaceText(graph, 'awaited', 'I3')),
      'cannot be named',
    ],
    ['with a key that leads to the host', engine((graph) => setField(graph, ['status'], '__proto__')), 'cannot have'],
    ['with a text for a Java object', engine((graph) => setField(graph, ['javaObject'], 'x')), 'cannot have'],
    [
      'with a text for a number, in records that pose as exempt',
      engine((graph) => {
        graph.shapes.find(({ fields }) => fields?.includes('awaitedCount')).name = 'java/lang/String';
        setField(graph, ['awaitedCount'], 'x');
      }),
      'cannot have',
    ],
    [
      'with a text in a field that compiled code reads',
      engine((graph) => {
        const shape = { type: 'object', name: 'java/util/Vector', fields: ['elementData'] };
        graph.nodes.push([graph.shapes.push(shape) - 1, 'x']);
      }),
      'wrong kind',
    ],
    ['with a text for a number', engine((graph) => setField(graph, ['awaitedCount'], 'x')), 'cannot have'],
    ['with a field that its class lacks', engine((graph) => replaceText(graph, 'peer', 'm0')), 'no field'],
    ['that stops inside an instruction', engine((graph) => setField(graph, ['offset', 'stop'], 1)), 'cannot resume'],
    [
      'with a clock that is not a number',
      run((graph) => setField(graph, ['sliceStart'], { number: 'NaN' })),
      'cannot be used',
    ],
    ['with a picture of the wrong size', run((graph) => setField(graph, ['width', 'pixels'], 9999)), 'cannot be used'],
    [
      'with a storage key outside its saves',
      run((graph) => replaceText(graph, 'shared-records/directory', 'suite/x')),
      'cannot be used',
    ],
  ])('%s is refused, and changes nothing', async (_, alter, message) => {
    const { handset, suiteId, state, next } = await counting();
    const refusal = await handset.loadState(alter(state), { suiteId }).catch((error) => error);
    expect(refusal).toBeInstanceOf(FileError);
    expect(refusal.message).toContain(message);
    expect(await next()).toBe('count 8');
  });

  test("cannot put a text in a method's variable by way of the frame above it", async () => {
    const { handset, suiteId, state } = await counting();
    const forged = engine((graph) => {
      const add = (shape, values) => [graph.nodes.push([graph.shapes.push(shape) - 1, ...values]) - 1];
      const record = (fields) => add({ type: 'record', fields: Object.keys(fields) }, Object.values(fields));
      const array = (...values) => add({ type: 'array' }, values);
      // This frame waits for the result of `getAppProperty`.
      const code = record({
        kind: 'code',
        className: 'Main',
        method: 'startApp:()V',
        offset: 3,
        stop: 'call',
        subroutines: array(),
        localTypes: '',
        locals: array(),
        stackTypes: 'A',
        stack: array(null),
        lock: null,
        work: 0,
      });
      const step = record({ kind: 'step', when: 'after', continuation: 'Class.returnObject', state: 'x', answer: 0 });
      for (const node of graph.nodes.slice()) {
        const { fields = [] } = graph.shapes[node[0]];
        if (fields.includes('awaited')) node[1 + fields.indexOf('stack')] = array(code, step);
      }
    })(state);
    await handset.loadState(forged, { suiteId });
    await handset.advance(100);
    expect(JSON.stringify(handset.report().transitions.at(-1))).toContain('wrong kind');
  });

  test("cannot reach another suite's private store by its number", async () => {
    const storage = new MemoryStorage();
    const victim = await counting({ storage });
    await victim.handset.close();
    const contents = async () => {
      const keys = await storage.keys(`records/${victim.suiteId}/`);
      return Promise.all(keys.map((key) => storage.read(key)));
    };
    const before = await contents();

    const thiefJar = jarOf('launch-counter', { Counts: '100', 'MIDlet-Name': 'Thief' });
    const { handset } = await handsetWithJar(thiefJar);
    await handset.launch(handset.suites[0].id);
    await handset.advance(10);
    const state = forge(handset.saveState(), {
      run(graph) {
        graph.nodes.push([graph.shapes.push({ type: 'record', fields: ['name', 'vendor'] }) - 1, 'Hello', 'Us']);
        setField(graph, ['owner', 'name'], [graph.nodes.length - 1]);
      },
    });
    const { suite } = await victim.handset.install([{ name: 'thief.jar', bytes: thiefJar }]);
    await victim.handset.loadState(state, { suiteId: suite.id });
    await victim.handset.advance(200);
    expect(victim.handset.report().uncaught[0].message).toContain('InvalidRecordIDException');
    expect(before).toHaveLength(2);
    expect(await contents()).toEqual(before);
  });

  test('from another build of QuickJS is refused', async () => {
    const { jar, state } = readSample({ name: 'game-micro-tank' });
    await expect(resume(jar, engine((graph) => setField(graph, ['quickJsHash'], '0'))(state))).rejects.toThrow(
      'QuickJS',
    );
  });
});
