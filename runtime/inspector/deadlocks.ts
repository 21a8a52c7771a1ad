import type { ThreadInfo } from '../kernel/probe.ts';

/** Finds cycles of threads in which each waits for the next, as indexes. It leaves out a thread that only waits for a cycle. */
export function findDeadlocks(threads: readonly Pick<ThreadInfo, 'waitsFor'>[]): number[][] {
  const cycles: number[][] = [];
  const visited = new Set<number>();
  for (const start of threads.keys()) {
    const path: number[] = [];
    let next: number | null = start;
    for (; next !== null && !visited.has(next); next = threads[next]?.waitsFor ?? null) {
      visited.add(next);
      path.push(next);
    }
    if (next !== null && path.includes(next)) cycles.push(path.slice(path.indexOf(next)));
  }
  return cycles;
}
