import type { Input } from '../../../runtime/index.ts';

/** A tap on a touchpad lasts a few milliseconds. A game that polls its keys between frames would miss it. */
const MIN_PRESS_MS = 60;

/** Schedules inputs at once and in order, but lengthens a press that is shorter than a real finger's. */
export class InputSpacing {
  private lastAt = 0;
  private readonly pressedAt = new Map<string, number>();

  /** How long after `now`, on the handset's clock, the input should happen. */
  delayOf(input: Input, now: number): number {
    const control = 'key' in input ? input.key : 'pointer';
    this.lastAt = Math.max(this.lastAt, now);
    if (input.kind === 'keyDown' || input.kind === 'pointerDown') this.pressedAt.set(control, this.lastAt);
    if (input.kind === 'keyUp' || input.kind === 'pointerUp') {
      this.lastAt = Math.max(this.lastAt, (this.pressedAt.get(control) ?? 0) + MIN_PRESS_MS);
    }
    return this.lastAt - now;
  }
}
