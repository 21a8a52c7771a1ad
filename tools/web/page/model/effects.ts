import { signal } from '@preact/signals-core';
import type { TraceEvent } from '../../../../runtime/index.ts';

/** Something that is on for a time. Starting it again replaces the time that was left. */
class Timed {
  readonly isOn = signal(false);
  private timer = 0;

  runFor(ms: number): void {
    clearTimeout(this.timer);
    this.isOn.value = ms > 0;
    // A longer delay overflows, and the timer fires at once.
    if (ms > 0) this.timer = window.setTimeout(() => this.runFor(0), Math.min(ms, 0x7fffffff));
  }
}

/** What a MIDlet does to the handset's body: its vibrator and its backlight. */
export class Effects {
  readonly vibration = new Timed();
  readonly flash = new Timed();
  /** Whether the MIDlet has turned the backlight off. As on a phone, the next key turns it on. */
  readonly isDark = signal(false);

  add(events: readonly TraceEvent[]): void {
    for (const event of events) {
      if (event.kind === 'vibration') this.vibration.runFor(event.durationMs);
      else if (event.kind === 'backlight') this.flash.runFor(event.durationMs);
      else if (event.kind === 'light') this.isDark.value = !event.isOn;
      else if (event.kind === 'end') this.clear();
    }
  }

  clear(): void {
    this.vibration.runFor(0);
    this.flash.runFor(0);
    this.isDark.value = false;
  }
}
