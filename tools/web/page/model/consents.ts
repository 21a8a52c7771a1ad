import { signal } from '@preact/signals-core';
import * as v from 'valibot';
import type { Caller } from '../../../../runtime/index.ts';

const storedSchema = v.object({
  version: v.literal(1),
  suites: v.array(v.object({ id: v.string(), name: v.string(), isAllowed: v.boolean() })),
});

export type Decision = v.InferOutput<typeof storedSchema>['suites'][number];

/** Which suites the user has let use the network, and which not, remembered by the browser. */
export class Consents {
  readonly decisions = signal<readonly Decision[]>([]);

  constructor(private readonly storageKey = 'jamjar.network') {
    this.load();
    // Another tab may have the phone for a while.
    addEventListener('storage', () => this.load());
  }

  /** `undefined` if the user has not said. */
  allows(suiteId: string): boolean | undefined {
    return this.decisions.peek().find(({ id }) => id === suiteId)?.isAllowed;
  }

  decide({ id, name }: Caller, isAllowed: boolean): void {
    this.save([...this.decisions.peek().filter((other) => other.id !== id), { id, name, isAllowed }]);
  }

  forget(isForgotten: (suiteId: string) => boolean): void {
    const kept = this.decisions.peek().filter(({ id }) => !isForgotten(id));
    if (kept.length < this.decisions.peek().length) this.save(kept);
  }

  private load(): void {
    try {
      const text = localStorage.getItem(this.storageKey);
      this.decisions.value = text === null ? [] : v.parse(storedSchema, JSON.parse(text)).suites;
    } catch (error) {
      console.warn('The network choices could not be read, so each suite will ask again.', error);
    }
  }

  private save(suites: Decision[]): void {
    this.decisions.value = suites;
    try {
      localStorage.setItem(this.storageKey, JSON.stringify({ version: 1, suites }));
    } catch (error) {
      console.warn('The network choices could not be stored, so they last until the page is closed.', error);
    }
  }
}
