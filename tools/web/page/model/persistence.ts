import { computed, signal } from '@preact/signals-core';
import * as v from 'valibot';

const STORAGE_KEY = 'jamjar.persistence';

const storedSchema = v.object({
  hasAsked: v.boolean(),
  /** When the whole handset was last exported, in milliseconds since 1970. */
  exportedAt: v.nullable(v.number()),
});

type Stored = v.InferOutput<typeof storedSchema>;

/**
 * Asks the browser not to clear the games and saves, and knows whether it has agreed.
 *
 * Chromium and Safari decide silently, by how much the site is used and whether it is installed, so they are asked
 * often. Firefox asks the user, so it is asked once, and after that only when the user says so.
 */
export class Persistence {
  /** No API tells this: the permission's state is `prompt` in Chromium too. */
  readonly showsPrompt = navigator.userAgent.includes('Firefox/');
  readonly exportedAt = computed(() => this.stored.value.exportedAt);
  readonly isRefused = computed(() => this.stored.value.hasAsked && this.isGranted.value === false);
  private readonly stored = signal(load());
  /** `null` until the browser has said. */
  private readonly isGranted = signal<boolean | null>(null);

  constructor() {
    addEventListener('appinstalled', () => void this.refresh());
    addEventListener('storage', ({ key }) => {
      if (key === STORAGE_KEY) this.stored.value = load();
    });
  }

  /** Call this when the user has something new to keep. */
  async protect(): Promise<void> {
    await (this.stored.peek().hasAsked ? this.refresh() : this.ask());
  }

  /** Finds out whether storage is persistent now. It asks again where that does not disturb the user. */
  async refresh(): Promise<void> {
    if (this.stored.peek().hasAsked) await this.query(this.showsPrompt ? 'persisted' : 'persist');
  }

  /** Asks, even if the browser then asks the user. */
  async ask(): Promise<void> {
    this.change({ hasAsked: true });
    await this.query('persist');
  }

  noteExport(): void {
    this.change({ exportedAt: Date.now() });
  }

  private async query(question: 'persist' | 'persisted'): Promise<void> {
    // A page that is served over plain HTTP has no storage manager.
    this.isGranted.value = (await navigator.storage?.[question]().catch(() => false)) ?? false;
  }

  private change(changes: Partial<Stored>): void {
    this.stored.value = { ...this.stored.peek(), ...changes };
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify(this.stored.peek()));
    } catch (error) {
      console.warn('The date of the last export could not be stored.', error);
    }
  }
}

function load(): Stored {
  try {
    return v.parse(storedSchema, JSON.parse(localStorage.getItem(STORAGE_KEY) ?? 'null'));
  } catch {
    return { hasAsked: false, exportedAt: null };
  }
}
