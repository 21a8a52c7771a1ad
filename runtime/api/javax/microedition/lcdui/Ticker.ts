import { platform } from '../../../core/context.ts';

/** A line of text that scrolls across the top of any screen that it is set on. */
export class Ticker {
  /** @internal */
  $record: Readonly<{ text: string; startedAt: number }>;

  constructor(text: string) {
    this.$record = { text, startedAt: platform().suite.now() };
  }

  getString(): string {
    return this.$record.text;
  }

  setString(text: string): void {
    this.$record = { ...this.$record, text };
  }
}
