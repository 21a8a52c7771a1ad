import type { ThreadInfo } from '../kernel/probe.ts';

/** The rings of threads in which each waits for the next, as indexes. A thread that only waits for a ring is in none. */
export function findDeadlocks(threads: readonly Pick<ThreadInfo, 'waitsFor'>[]): number[][] {
  const rings: number[][] = [];
  const visited = new Set<number>();
  for (const start of threads.keys()) {
    const path: number[] = [];
    let next: number | null = start;
    for (; next !== null && !visited.has(next); next = threads[next]?.waitsFor ?? null) {
      visited.add(next);
      path.push(next);
    }
    if (next !== null && path.includes(next)) rings.push(path.slice(path.indexOf(next)));
  }
  return rings;
}
