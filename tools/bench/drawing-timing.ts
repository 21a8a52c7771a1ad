import { setFlagsFromString } from 'node:v8';
import { type Timing, timeOnHandset } from './kernel-timing.ts';

/** The kernels share a process, because a game draws many kinds of things with the same optimised code. */
export async function timeDrawing(jarPath: string, kernels: readonly string[]): Promise<Timing[]> {
  // Each is a launch of the same classes. V8 would share their generated code, and optimise it for all launches at once.
  setFlagsFromString('--no-compilation-cache');
  const timings: Timing[] = [];
  for (const kernel of kernels) timings.push(await timeOnHandset(jarPath, kernel));
  return timings;
}
