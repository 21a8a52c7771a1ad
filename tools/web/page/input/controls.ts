import { signal } from '@preact/signals-core';
import type { Session } from '../model/session.ts';
import { type Action, type Command, isCommand, isKey } from './actions.ts';
import { steer } from './steering.ts';

/**
 * The handset's keys, whatever holds them. A source is one key of the keyboard, one button or one finger.
 * A key goes down when its first source takes it, and comes up when its last lets go.
 */
export class Controls {
  /** As the user sees them on the keypad. */
  readonly held = signal<ReadonlySet<Action>>(new Set());
  private readonly bySource = new Map<string, Action>();
  /** As the handset has them. */
  private down: ReadonlySet<Action> = new Set();

  constructor(
    private readonly session: Session,
    private readonly obey: (command: Command, isDown: boolean) => void,
  ) {}

  /** Says what a source holds now: `null` is nothing. */
  hold(source: string, action: Action | null): void {
    this.holdAll([[source, action]]);
  }

  /** Changes several sources at once, so that a stick pushed to a corner is never a straight direction first. */
  holdAll(changes: Iterable<readonly [source: string, action: Action | null]>): void {
    const changed = [...changes].filter(([source, action]) => action !== (this.bySource.get(source) ?? null));
    for (const [source, action] of changed) {
      if (action) this.bySource.set(source, action);
      else this.bySource.delete(source);
    }
    if (changed.length > 0) this.settle();
  }

  releaseAll(): void {
    this.bySource.clear();
    this.settle();
  }

  /** For a handset that has gone back in time, and so does not know what is held. */
  pressAgain(): void {
    for (const action of this.down) if (isKey(action)) this.session.send({ kind: 'keyDown', key: action });
  }

  private settle(): void {
    const before = this.down;
    const view = this.session.view.peek();
    this.held.value = steer(this.bySource.values(), { ...view, turns: 0 });
    this.down = steer(this.bySource.values(), view);
    for (const action of before) if (!this.down.has(action)) this.act(action, false);
    for (const action of this.down) if (!before.has(action)) this.act(action, true);
  }

  private act(action: Action, isDown: boolean): void {
    const { session } = this;
    if (isKey(action)) session.send({ kind: isDown ? 'keyDown' : 'keyUp', key: action });
    else if (isCommand(action)) this.obey(action, isDown);
    else if (!isDown) return;
    else if (action === 'green') session.send({ kind: 'call' });
    else session.send({ kind: session.status.peek().inCall ? 'hangup' : 'end' });
  }
}
