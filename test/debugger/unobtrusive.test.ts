import { Debuggee, framesOf } from '../../runtime/debug.ts';
import { listFixtures } from '../../tools/fixtures/cases.ts';
import { FixtureRun, fixtureNamed } from '../support/handset.ts';

/** Stopping everywhere is slow, so after this many stops the debugger only now and then asks for one. */
const DENSE_STOPS = 150;
const SPARSE_INTERVAL = 997;

class DebuggedRun extends FixtureRun {
  stops = 0;

  async switchOn() {
    await super.switchOn();
    this.handset.debugWith(Debuggee);
  }

  /** Stops for every kind of event, reads every frame, and calls `toString` on what it finds. */
  attach() {
    const { debuggee } = this.handset;
    let asked = 0;
    debuggee.attach({
      hasBreakpoint: () => ++asked < DENSE_STOPS || asked % SPARSE_INTERVAL === 0,
      watchesCalls: () => false,
      notify: ([{ thread }]) => {
        this.thread = thread;
        if (!debuggee.isStopped) debuggee.suspend(null);
      },
    });
  }

  async advance(ms) {
    const { handset } = this;
    await super.advance(ms);
    while (handset.isInDebugger) {
      if (this.stops++ < DENSE_STOPS || this.stops % 10 === 0) this.inspect();
      const { now } = handset.hardware.clock;
      await handset.advance(100);
      expect(handset.hardware.clock.now).toBe(now);
      handset.debuggee.resume(null);
      await handset.advance(0, { stopAtEnd: true });
    }
  }

  inspect() {
    const { debuggee } = this.handset;
    for (const frame of framesOf(this.thread).slice(0, 2)) {
      for (let slot = 0; slot < 4; slot++) {
        const object = frame.local(slot, 'A');
        if (!object || frame.method.name === '<init>') continue;
        const method = debuggee.heap.classOf(object).findMethod('toString:()Ljava/lang/String;');
        // The fixtures' own methods print, or count their calls.
        if (!method.owner.declaration || object.elementData || object.peer !== undefined) continue;
        debuggee.invoke(this.thread, method, object, []);
      }
    }
  }
}

async function resultOf(run) {
  const frames = [];
  const { clock } = run.handset.hardware;
  run.handset.watchFrames((_, { pixels }) => frames.push([clock.now, pixels.reduce((a, b) => (a * 31 + b) | 0, 0)]));
  while (!run.isOver) await run.advance(500);
  return { ...run.result, frames, now: clock.now };
}

test.each(listFixtures().map(({ kind, name }) => `${kind}/${name}`))(
  '%s runs the same under a debugger',
  async (title) => {
    const plain = await resultOf(await FixtureRun.launch(fixtureNamed(title)));
    const run = await DebuggedRun.launch(fixtureNamed(title));
    run.attach();
    run.handset.debuggee.resume(null);
    expect(await resultOf(run)).toEqual(plain);
    expect(run.stops).toBeGreaterThan(2);
  },
);
