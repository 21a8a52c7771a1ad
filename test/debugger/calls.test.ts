import { Debuggee, framesOf } from '../../runtime/debug.ts';
import { fixtureNamed, handsetWith } from '../support/handset.ts';

/** Runs the fixture, and lets a debugger act at its checkpoint. Resolves to all that the run then leaves behind. */
async function runWith(act) {
  const handset = await handsetWith(fixtureNamed('jvm/debugger-calls'));
  const events = [];
  handset.subscribe((event) => events.push(event));
  handset.debugWith(Debuggee);
  await handset.launch(handset.suites[0].id);
  const { debuggee } = handset;
  const { machine } = handset.manager.currentRun.engine;
  debuggee.attach({
    hasBreakpoint: ({ name }, offset) => name === 'checkpoint' && offset === 0,
    watchesCalls: () => false,
    notify: ([{ kind, frame }]) =>
      kind === 'breakpoint' && frame.method.name === 'checkpoint' && debuggee.suspend(null),
  });
  debuggee.resume(null);
  await handset.advance(1000);
  const thread = machine.scheduler.current;
  const [frame] = framesOf(thread);
  const call = (name, threadName = thread.name) => {
    const method = [...frame.method.owner.methods.values()].find((each) => each.name === name);
    const caller = machine.scheduler.state.threads.find((each) => each.name === threadName);
    return debuggee.invoke(caller, method, frame.local(0, 'A'), []);
  };
  act(call, handset);
  debuggee.detach();
  await handset.advance(0, { stopAtEnd: true });
  const { clock, system, identities } = machine;
  return { events, report: handset.report(), now: clock.now, used: system.heap.used, hash: identities.state.lastHash };
}

test('calls leave the run as it was, even those that cannot finish', async () => {
  const debugged = await runWith((call, handset) => {
    const { value } = call('toString').value;
    expect(value).toMatch(/^jar Main \d+ x0$/);
    expect(call('toString').value.value).toBe(value);
    expect(call('sleep')).toEqual({ value: 1, thrown: null });
    expect(call('toString', 'listener').value.value).toBe(value);
    expect(call('await').thrown.message).toContain('waits for another thread');
    for (const name of ['spin', 'hoard']) expect(call(name).thrown.message).toContain('too much time or memory');
    expect(() => handset.saveState()).toThrow('stopped in a debugger');
  });
  expect(debugged.report).toMatchObject({ outcome: 'exited', uncaught: [] });
  expect(debugged).toEqual(await runWith(() => {}));
});

test('what a call stores stays', async () => {
  const { events } = await runWith((call) => call('store'));
  expect(events).toContainEqual(expect.objectContaining({ text: '7\n' }));
});

test.each([
  ['another thread', undefined],
  ['that very thread', 'listener'],
])('a call that notifies a waiting thread wakes it, when made on %s', async (_, threadName) => {
  const { events, report } = await runWith((call) => expect(call('ring', threadName).thrown).toBeNull());
  expect(events.map(({ text }) => text).join('')).toMatch(/^woken\nowner\nrival\njar/);
  expect(report).toMatchObject({ outcome: 'exited', uncaught: [] });
});
