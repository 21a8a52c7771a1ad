/** The process in which a survey runs one suite. It takes a `Job` as a message, and answers with its findings. */
import { once } from 'node:events';
import { reportFailure } from '../failure.ts';
import { Interruption } from '../interruption.ts';
import { examine } from './examine.ts';
import type { Job } from './run-suite.ts';

// Without this, a survey that is killed would leave its suites running.
process.on('disconnect', () => process.exit());

const [{ files, method }] = (await once(process, 'message')) as [Job];
const interruption = new Interruption();
try {
  for await (const examination of examine(files, method, interruption)) {
    if (interruption.signal.aborted) break;
    await new Promise((sent) => process.send?.(examination, sent));
  }
} catch (error) {
  reportFailure(error);
}
process.disconnect();
