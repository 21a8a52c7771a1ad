import type { Sample } from '../kernel/probe.ts';

const MAX_LISTED = 50;

export interface HotMethod {
  /** `null` is the library's work when none of the suite's methods has asked for it, such as painting a form. */
  readonly name: string | null;
  /** Time in the method itself and in its calls to the library. */
  ownMs: number;
  /** `ownMs` plus the time in the suite's methods that it calls. */
  totalMs: number;
}

/** Adds up samples by method, so it holds no more entries than the suite has methods. */
export class HotMethods {
  sampledMs = 0;
  private readonly methods = new Map<string | null, HotMethod>();

  add(samples: readonly Sample[]): void {
    for (const { stack, ms } of samples) {
      const names = stack.length > 0 ? stack : [null];
      this.sampledMs += ms;
      this.named(names[0]).ownMs += ms;
      // A method that recurses counts once.
      for (const name of new Set<string | null>(names)) this.named(name).totalMs += ms;
    }
  }

  hottest(): HotMethod[] {
    const sorted = [...this.methods.values()].sort((a, b) => b.ownMs - a.ownMs || b.totalMs - a.totalMs);
    return sorted.slice(0, MAX_LISTED).map((method) => ({ ...method }));
  }

  private named(name: string | null): HotMethod {
    const method = this.methods.get(name) ?? { name, ownMs: 0, totalMs: 0 };
    this.methods.set(name, method);
    return method;
  }
}
