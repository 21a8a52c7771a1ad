/** Times drawing from Java, on the handset and with Java2D on HotSpot, from the same class files, in CPU time. */
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { timeDrawing } from './drawing-timing.ts';
import { timeHandWrittenDrawing } from './hand-written-drawing.ts';
import { timeOnHotSpot } from './java-kernels.ts';
import { HOTSPOT_MAIN, withKernelSuite } from './kernel-suite.ts';
import { ROUNDS, type Timing } from './kernel-timing.ts';
import type { Table } from './measure.ts';
import { callInNewProcess } from './new-process.ts';

const JAVA2D_DIR = fileURLToPath(new URL('java2d', import.meta.url));

/** By the name of its class in `drawing/`. */
const WORK: Record<string, string> = {
  Scene: 'A frame of tiles, 100 sprites and text',
  Pictures: 'An opaque image',
  Rgb$FullScreen: '`drawRGB` with alpha, full screen',
  Rgb$Small: '`drawRGB` with alpha, small',
  Shapes$FillRect: 'A filled rectangle',
  Shapes$DrawRect: 'An outlined rectangle',
  Shapes$FillRoundRect: 'A filled rounded rectangle',
  Shapes$DrawRoundRect: 'An outlined rounded rectangle',
  Shapes$FillArc: 'A filled arc',
  Shapes$DrawArc: 'An outlined arc',
  Shapes$FillTriangle: 'A filled triangle',
  Shapes$DrawTriangle: 'An outlined triangle',
  Shapes$LongLine: 'A long line',
  Text: 'A string',
};

/** @param only Parts of the names of the kernels to run; all if empty. */
export function benchDrawing(only: readonly string[]): Promise<Table> {
  const kernels = Object.keys(WORK).filter((name) => only.length === 0 || only.some((part) => name.includes(part)));
  return withKernelSuite(async (jar, classes) => {
    const java2d = readdirSync(JAVA2D_DIR).map((file) => join(JAVA2D_DIR, file));
    execFileSync('javac', ['-cp', classes, '-d', classes, HOTSPOT_MAIN, ...java2d]);
    const timings = await callInNewProcess('drawing-timing.ts', timeDrawing, jar, kernels);
    const handWritten = await callInNewProcess('hand-written-drawing.ts', timeHandWrittenDrawing, kernels);
    const rows = kernels.map((name, index) => {
      const ours = microsecondsEach(timings[index]);
      const theirs = microsecondsEach(timeOnHotSpot(classes, name, ROUNDS, '-Djava.awt.headless=true'));
      const byHand = handWritten[name];
      const rates = [(theirs / ours).toFixed(1), byHand ? (theirs / microsecondsEach(byHand)).toFixed(1) : ''];
      return [WORK[name], ours.toPrecision(3), theirs.toPrecision(3), ...rates];
    });
    return {
      title: 'Drawing',
      header: ['Work', 'Jamjar, µs', 'Java2D, µs', "Times Java2D's rate", 'Hand-written JavaScript'],
      rows,
    };
  });
}

/** A drawing kernel's checksum is the number of things that it drew. */
function microsecondsEach({ ms, checksum }: Timing): number {
  return (1000 * ms) / checksum;
}
