/** Times the kernels on the handset, on HotSpot and on its interpreter, from the same class files, in CPU time. */
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { HAND_WRITTEN, timeHandWritten } from './hand-written-kernels.ts';
import { HOTSPOT_MAIN, KERNELS_DIR, withKernelSuite } from './kernel-suite.ts';
import { ROUNDS, type Timing, timeOnHandset } from './kernel-timing.ts';
import { geometricMean, type Table } from './measure.ts';
import { callInNewProcess } from './new-process.ts';

/** The interpreter needs no warming up. */
const INTERPRETED_ROUNDS = 3;

/** @param only The kernels to run; all if empty. */
export function benchJavaKernels(only: readonly string[]): Promise<Table> {
  return withKernelSuite(async (jar, classes) => {
    execFileSync('javac', ['-cp', classes, '-d', classes, HOTSPOT_MAIN]);
    const all = readdirSync(KERNELS_DIR).flatMap((file) =>
      file.startsWith('Kernel') ? [] : file.replace('.java', ''),
    );
    const results: { name: string; times: number[] }[] = [];
    for (const name of only.length > 0 ? only : all) {
      const timings = [
        await callInNewProcess('kernel-timing.ts', timeOnHandset, jar, name),
        timeOnHotSpot(classes, name, ROUNDS),
        timeOnHotSpot(classes, name, INTERPRETED_ROUNDS, '-Xint'),
      ];
      if (HAND_WRITTEN[name]) timings.push(await callInNewProcess('hand-written-kernels.ts', timeHandWritten, name));
      if (new Set(timings.map(({ checksum }) => checksum)).size > 1) throw new Error(`${name}: the checksums differ`);
      results.push({ name, times: timings.map(({ ms }) => ms) });
    }
    const means = [0, 1, 2].map((column) => geometricMean(results.map(({ times }) => times[column])));
    return {
      title: 'Java kernels',
      header: [
        'Kernel',
        'Jamjar, ms',
        'HotSpot, ms',
        '`-Xint`, ms',
        "Times HotSpot's",
        'Times faster than `-Xint`',
        "Hand-written JavaScript, times HotSpot's",
      ],
      rows: [...results, { name: 'Geometric mean', times: means }].map(({ name, times }) => {
        const [ours, hotSpot, interpreted, byHand] = times;
        const figures = [ours, hotSpot, interpreted, ours / hotSpot, interpreted / ours];
        return [name, ...figures.map((value) => value.toFixed(1)), byHand ? (byHand / hotSpot).toFixed(1) : ''];
      }),
    };
  });
}

export function timeOnHotSpot(classes: string, kernel: string, rounds: number, ...flags: string[]): Timing {
  const output = execFileSync('java', [...flags, '-cp', classes, 'KernelMain', kernel, `${rounds}`], {
    encoding: 'utf8',
  });
  const [checksum, ms] = output.split(' ').map(Number);
  return { checksum, ms };
}
