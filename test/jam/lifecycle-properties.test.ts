import fc from 'fast-check';
import { DEFAULT_PROFILE } from '../../runtime/index.ts';
import { handsetWithFiles, suiteNamed } from '../script/suites.ts';
import { fixtureNamed, handsetWith } from '../support/handset.ts';

/** MIDP's state diagram, written out apart from the table that the runtime uses. */
const LEGAL = [
  /^null>Paused constructor$/,
  /^null>Destroyed (constructor|notifyDestroyed|halted)$/,
  /^Paused>Active startApp$/,
  /^Active>Paused (pauseApp|notifyPaused|startApp)$/,
  /^(Active|Paused)>Destroyed (startApp|pauseApp|destroyApp\(\w+\)|notifyDestroyed|halted)$/,
];

/** A callback that hangs is a busy loop, which costs the host less on a slow handset. */
const SLOW = { ...DEFAULT_PROFILE, speed: { ...DEFAULT_PROFILE.speed, bytecodesPerSecond: 500_000 } };

const MILD = ['return', 'return', 'return', 'return', 'notifyPaused', 'notifyPaused+resumeLater', 'refuse'];
const deed = (...more) => fc.constantFrom(...MILD, ...MILD, 'throw', 'notifyDestroyed', ...more);
const deeds = fc.array(deed('hang'), { minLength: 1, maxLength: 5 }).map((words) => words.join(' '));
const behaviour = fc.record({ constructor: deed(), startApp: deeds, pauseApp: deeds, destroyApp: deeds });
const event = fc.record({
  kind: fc.constantFrom('call', 'hangup', 'call', 'hangup', 'pause', 'resume', 'quit'),
  afterMs: fc.constantFrom(0, 0, 1, 30, 499, 1000),
});

describe.each([
  ['Java', () => handsetWith(fixtureNamed('suites/lifecycle'), { profile: SLOW })],
  ['TypeScript', async () => handsetWithFiles(await suiteNamed('lifecycle'))],
])('a %s MIDlet', (_, open) => {
  test('keeps to the state diagram under any events, and the red key ends it', async () => {
    const handset = await open();
    const heard = [];
    handset.subscribe((entry) => heard.push(entry));

    const holds = fc.asyncProperty(behaviour, fc.array(event, { maxLength: 12, size: 'max' }), async (does, events) => {
      handset.send({ kind: 'hangup' });
      await handset.advance(100);
      heard.length = 0;
      await handset.launch(handset.suites[0].id, { attributes: new Map(Object.entries(does)) });
      for (const { kind, afterMs } of events) {
        await handset.advance(afterMs);
        handset.send({ kind });
      }
      handset.send({ kind: 'end' });
      await handset.advance(5100);
      expect(handset.running).toBeNull();

      let state = null;
      let cleanUps = 0;
      for (const { kind, from, to, cause, text } of heard) {
        if (kind === 'transition') {
          expect(from).toBe(state);
          expect(LEGAL.filter((rule) => rule.test(`${from}>${to} ${cause}`))).toHaveLength(1);
          state = to;
        } else if (state === 'Destroyed' && text?.startsWith('destroyApp')) cleanUps++;
      }
      expect(state).toBe('Destroyed');
      expect(heard.filter(({ kind }) => kind === 'end')).toEqual([heard.at(-1)]);

      const { transitions, outcome, uncaught } = handset.report();
      const { from, cause, failure } = transitions.at(-1);
      const crashed = Boolean(failure) && !cause.startsWith('destroyApp');
      // A destroyApp can also be cut off after something else has made the MIDlet Destroyed.
      const wasCutOff = does.destroyApp.includes('hang') && uncaught[0]?.exception === 'TimeoutError';
      expect(outcome).toBe(crashed || wasCutOff ? 'crashed' : 'exited');
      expect(cleanUps).toBe(Number(crashed && from !== null && cause !== 'halted'));
      const starts = heard.filter(({ text }) => text === 'startApp\n');
      expect(starts.length).toBe(transitions.filter(({ to }) => to === 'Active').length);
    });
    await fc.assert(holds, { numRuns: 60, seed: 2007 });
  });
});
