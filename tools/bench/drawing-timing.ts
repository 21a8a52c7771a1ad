import { type Timing, timeOnHandset } from './kernel-timing.ts';

/** The kernels share a process, because a game draws many kinds of things with the same optimised code. */
export async function timeDrawing(jarPath: string, kernels: readonly string[]): Promise<Timing[]> {
  const timings: Timing[] = [];
  for (const kernel of kernels) timings.push(await timeOnHandset(jarPath, kernel));
  return timings;
}
