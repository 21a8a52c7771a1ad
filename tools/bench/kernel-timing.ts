/** Times one kernel of the benchmark's suite on the handset, in CPU time. */
import { readFileSync } from 'node:fs';
import { Handset } from '../../runtime/index.ts';
import { assets } from '../cli/package-files.ts';
import { bestOf, processorMs } from './measure.ts';

export const ROUNDS = 20;
/** `KernelMidlet` starts a round this often. */
const ROUND_MS = 60_000;

export interface Timing {
  checksum: number;
  ms: number;
}

export async function timeOnHandset(jarPath: string, kernel: string): Promise<Timing> {
  const handset = await Handset.open({ trials: false, assets });
  await handset.install([{ name: 'kernels.jar', bytes: readFileSync(jarPath) }]);
  let output = '';
  handset.subscribe((event) => {
    if (event.kind === 'output') output += event.text;
  });
  await handset.launch(handset.suites[0].id, { attributes: new Map([['Kernel', kernel]]) });
  await handset.advance(ROUND_MS - 1000);
  const ms = await bestOf(ROUNDS - 1, () => handset.advance(ROUND_MS), processorMs);
  const checksums = output.trim().split('\n');
  if (checksums.length !== ROUNDS) throw new Error(`${kernel}: ${JSON.stringify(handset.report()?.uncaught)}`);
  return { checksum: Number(checksums.at(-1)), ms };
}
