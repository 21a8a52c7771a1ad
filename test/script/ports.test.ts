import fc from 'fast-check';
import { Halt } from '../../runtime/script/halt.ts';
import { HeapAccount } from '../../runtime/script/heap-account.ts';
import { Meter } from '../../runtime/script/meter.ts';
import { Ports } from '../../runtime/script/ports.ts';
import { PORT_CALLS } from '../../runtime/script/protocol.ts';
import { startSuite } from '../support/suite-context.ts';

const ENGINE = { returned() {}, threw() {}, uncaught() {}, flush() {} };
const indexOf = (name) => PORT_CALLS.findIndex(({ port, method }) => `${port}.${method}` === name);

/** Tests the host's side alone, as a suite with access to the raw calls would use it. Ids 1 to 3 are in use. */
async function rawPorts() {
  const { system } = await startSuite({ device: 'motorola-v3' });
  const meter = new Meter(system);
  const account = new HeapAccount(system, { bytesInUse: 0, collect() {}, reachableHandles: () => new Set([1, 2, 3]) });
  const ports = new Ports(system, meter, account, ENGINE);
  const call = (name, ...args) => ports.call([indexOf(name), ...args]);
  call('drawing.createSurface', 64, 64, 0, true);
  call('drawing.createGrid', 8, 8);
  call('sound.loadTone', 440, 100);
  call('records.create', '"save"', false, false);
  call('drawing.begin', 1, 0, 0, 64, 64, -1, false);
  return { system, meter, ports, call };
}

const integers = fc.oneof(
  { arbitrary: fc.integer({ min: 0, max: 4 }), weight: 6 },
  fc.constantFrom(-1, 64, 8888, 65536, 2 ** 31 - 1, -(2 ** 31), 0.5, Number.NaN, Infinity, undefined),
);
const arrays = fc.constantFrom(new Uint8Array(9), new Int32Array(16).fill(2 ** 30), new Int16Array(4), null);
const texts = fc.constantFrom('"save"', '""', '"out"', '"../../x"', '"', 'null', `"${'x'.repeat(99)}"`);
const ARGUMENTS = { text: texts, bytes: arrays, mask: arrays, ints: arrays, pixels: arrays };

test.each(PORT_CALLS.map(({ port, method, takes }) => [`${port}.${method}`, takes]))(
  'whatever is passed to %s, it ends, time goes forward and the heap stays within its budget',
  async (name, takes) => {
    const { system, meter, call } = await rawPorts();
    for (const args of fc.sample(fc.tuple(...takes.map((kind) => ARGUMENTS[kind] ?? integers)), {
      numRuns: 300,
      seed: 1,
    })) {
      meter.beginTurn();
      const before = system.clock.now;
      try {
        call(name, ...args);
      } catch {
        // That would end the suite.
      }
      expect(system.clock.now >= before && Number.isFinite(system.clock.now)).toBe(true);
      expect(system.heap.used >= 0 && system.heap.used <= system.heap.budget).toBe(true);
    }
  },
);

test('only the listed calls exist, and only drawing can be queued', async () => {
  const { ports } = await rawPorts();
  for (const index of [-1, 0.5, PORT_CALLS.length, 'length', undefined])
    expect(() => ports.call([index])).toThrow(Halt);
  expect(() => ports.flush(Int32Array.of(3, indexOf('records.remove'), 1))).toThrow(Halt);
});

test.each([
  ['records.create', '"save"', false, false],
  ['records.create', '""', false, false],
  ['records.deleteRecord', 1, 7],
  ['suite.notify', '"halted"'],
  ['suite.present', 1, 0, 0, 9999, 9999],
  ['drawing.animateTile', 2, -1e9, 1],
  ['drawing.importSurface', new Int32Array(3), 2, 2, false],
  ['sound.play', 3, 0, 1, 1000],
])('%s refuses what the library would never pass, case %#', async (name, ...args) => {
  const { call } = await rawPorts();
  expect(() => call(name, ...args)).toThrow(Halt);
});
