import { Compiler } from '../../runtime/jvm/compiler/compiler.ts';
import { SymbolicFrame } from '../../runtime/jvm/compiler/symbolic-frame.ts';
import { fixtureNamed } from '../support/handset.ts';
import {
  expectedOf,
  finishFixture,
  isMade,
  jarOf,
  launchFixture,
  listSamples,
  readSample,
  resume,
  sliceFor,
} from './support/samples.ts';

const { compile } = Compiler.prototype;

/** Stands in for another release: nothing is inlined, there are more sites, and the variables are others, in another order. */
function useOtherCompiler() {
  const { pushConstant } = SymbolicFrame.prototype;
  const live = Object.getOwnPropertyDescriptor(SymbolicFrame.prototype, 'live').get;
  jest.spyOn(Compiler.prototype, 'compile').mockImplementation(function (method) {
    return compile.call(this, method, true);
  });
  jest.spyOn(SymbolicFrame.prototype, 'live', 'get').mockImplementation(function () {
    return live.call(this).reverse();
  });
  jest.spyOn(SymbolicFrame.prototype, 'pushConstant').mockImplementation(function (...args) {
    pushConstant.apply(this, args);
    this.flush();
  });
}

afterEach(() => jest.restoreAllMocks());

const samples = listSamples().filter((sample) => sample.fixture?.kind === 'jvm' && isMade(sample));

test.each(samples.map((sample) => [sample.name, sample]))('the sample %s continues', async (_, sample) => {
  useOtherCompiler();
  const stored = readSample(sample);
  expect(await finishFixture(sample.fixture, stored)).toMatchObject(expectedOf(sample.fixture, stored.notes));
});

/** Moves the run from one compiler to the other about thirty times, and says how often a site had to be made. */
async function alternate(fixture) {
  const plain = await launchFixture(fixture);
  await plain.handset.advance(60_000, { stopAtEnd: true });
  const busyMs = plain.handset.now;
  let run = await launchFixture(fixture, Math.min(10_000, sliceFor(plain.handset, busyMs)));
  let [printed, moves, fallbacks] = ['', 0, 0];
  for (;;) {
    await run.handset.advance(busyMs / 30, { stopAtEnd: true });
    printed += run.printed;
    if (!run.handset.running) return { isSame: printed === plain.printed, moves, fallbacks };
    const state = run.handset.saveState();
    jest.restoreAllMocks();
    const spy = ++moves % 2 === 1 ? useOtherCompiler() : jest.spyOn(Compiler.prototype, 'compile');
    run = await resume(jarOf(fixture), state);
    fallbacks += spy?.mock.calls.filter(([, isPlain]) => isPlain).length ?? 0;
  }
}

test('a run moves back and forth between the two, also from stops that one of them optimises away', async () => {
  const names = ['small-methods', 'fixed-point', 'finally-blocks', 'operand-stack', 'class-initialisation'];
  const results = [];
  for (const name of [...names, 'exception-handlers', 'obfuscated-code', 'thread-monitors']) {
    jest.restoreAllMocks();
    const result = await alternate(fixtureNamed(`jvm/${name}`));
    expect({ name, isSame: result.isSame, hasMoved: result.moves > 3 }).toEqual({ name, isSame: true, hasMoved: true });
    results.push(result);
  }
  expect(results.some(({ fallbacks }) => fallbacks > 0)).toBe(true);
}, 180_000);
