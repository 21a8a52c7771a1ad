import { signal } from '@preact/signals-core';

/** A success or a brief notice stays this long. Any other notice stays until it is dismissed. */
const BRIEF_MS = 5000;

export interface Notice {
  tone: 'good' | 'info' | 'bad';
  title: string;
  /** It takes the place of any other on the same topic. */
  topic?: string;
  /** For a notice during play. It leaves by itself, and a narrow window shows only its title. */
  isBrief?: boolean;
  details?: readonly string[];
  /** The outcomes that this notice sums up. Their buttons leave it open. */
  parts?: readonly Notice[];
  /** A button that also dismisses the notice. */
  action?: { label: string; run(): void };
  onDismiss?(): void;
}

/** Messages for the user that do not stop the game. */
export class Notices {
  readonly shown = signal<readonly (Notice & { id: number })[]>([]);
  private nextId = 0;

  /** Returns the id that dismisses it. */
  show(notice: Notice): number {
    const id = this.nextId++;
    const isOutdated = ({ tone, topic }: Notice) =>
      (tone === 'good' && notice.tone === 'good') || (topic !== undefined && topic === notice.topic);
    const kept = this.shown.value.filter((other) => !isOutdated(other));
    this.shown.value = [...kept, { ...notice, id }];
    if (notice.tone === 'good' || notice.isBrief) setTimeout(() => this.dismiss(id), BRIEF_MS);
    return id;
  }

  /** Does something for the user. If it fails, a notice with this title gives the cause, and the result is `null`. */
  async attempt<Result>(title: string, task: () => Promise<Result>): Promise<Result | null> {
    try {
      return await task();
    } catch (error) {
      this.show({ tone: 'bad', title, topic: title, details: [(error as Error).message] });
      return null;
    }
  }

  dismiss(id: number): void {
    this.shown.value.find((notice) => notice.id === id)?.onDismiss?.();
    this.shown.value = this.shown.value.filter((notice) => notice.id !== id);
  }
}
