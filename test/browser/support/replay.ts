import { Handset } from '../../../runtime/index.ts';

const CHECKPOINTS = 8;

/** Runs a suite, and gives all that can be seen of the run. The same code runs in Node and in a browser's Worker. */
export async function replay({ jar, inputs, ms, ...options }, assets) {
  const handset = await Handset.open({ ...options, assets, trials: false });
  const events = [];
  handset.subscribe((event) => events.push(event));
  await handset.install([{ name: 'suite.jar', bytes: Uint8Array.from(jar) }]);
  const screenHashes = [handset.screenHash];
  await handset.launch(handset.suites[0].id);
  for (const { at, input } of inputs) handset.send(input, at);
  for (let step = 0; step < CHECKPOINTS && handset.running; step++) {
    await handset.advance(ms / CHECKPOINTS, { stopAtEnd: true });
    screenHashes.push(handset.screenHash);
  }
  return JSON.stringify({ screenHashes, events, report: handset.report() });
}
