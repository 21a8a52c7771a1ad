import { computed, signal } from '@preact/signals-core';

export interface Question<Answer extends string = string> {
  title: string;
  text: string;
  hint?: string;
  /** The buttons beside Cancel, by the answer that each gives. The last is the one that stands out. */
  choices: Record<Answer, string>;
  /** Whether the choices are equals, to be shown as a list. */
  isList?: boolean;
}

export type OpenQuestion = Question & { id: number; answer(choice: string): void };

/** A queue of questions for the user, which are shown one at a time. */
export class Questions {
  private readonly open = signal<readonly OpenQuestion[]>([]);
  readonly current = computed(() => this.open.value.at(0) ?? null);
  private nextId = 0;

  /** Resolves to `undefined` if the user backs out. */
  async ask<Answer extends string>(question: Question<Answer>): Promise<Answer | undefined> {
    const id = this.nextId++;
    const choice = await new Promise<string>((answer) => {
      this.open.value = [...this.open.peek(), { ...question, id, answer }];
    });
    this.open.value = this.open.peek().filter((other) => other.id !== id);
    return (choice || undefined) as Answer | undefined;
  }
}
