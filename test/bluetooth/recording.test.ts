import { Replay, RewindHistory } from '../../runtime/index.ts';
import { assets } from '../support/assets.ts';
import { MIDLET, phone } from './support.ts';

/** Hands the handset packets as they come in a long match, of about 1,000 characters each in the recording. */
async function receive(handset, count) {
  for (let id = 0; id < count; id++)
    handset.send({ kind: 'radio', from: 2, packet: { type: 'data', id, data: '0123456789'.repeat(92) } });
  await handset.advance(250);
}

test('traffic that has been recorded adds little to each rewind checkpoint, and is all replayed', async () => {
  const { handset, events } = await phone(MIDLET.echoHost, 1);
  const history = new RewindHistory(handset);
  for (let count = 0; count < 10; count++) {
    await receive(handset, 100);
    history.record();
  }
  expect(history.bytes).toBeLessThan(1_000_000);
  await handset.restore(handset.snapshot());
  await receive(handset, 1);

  const replay = await Replay.open(handset.recording(), await handset.readSuiteFiles(handset.suites[0].id), { assets });
  const replayed = [];
  replay.handset.subscribe((event) => replayed.push(event));
  await replay.handset.advance(replay.remainingMs);
  expect(replayed).toEqual(events.filter(({ kind }) => kind !== 'jump'));
});
