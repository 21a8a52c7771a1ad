import { signal } from '@preact/signals-core';
import type { Session } from '../model/session.ts';
import { type Action, type Command, isCommand, isKey } from './actions.ts';
import { mapDirections } from './directions.ts';

/**
 * Merges all input sources into the handset's keys. A source is one key of the keyboard, one button or one finger.
 * A key goes down when its first source presses it, and comes up when its last source releases it.
 */
export class Controls {
  /** The keys that the on-screen keypad shows as held. */
  readonly held = signal<ReadonlySet<Action>>(new Set());
  private readonly bySource = new Map<string, Action>();
  /** The keys that the handset has been told are down. */
  private down: ReadonlySet<Action> = new Set();

  constructor(
    private readonly session: Session,
    private readonly runCommand: (command: Command, isDown: boolean) => void,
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
    if (changed.length > 0) this.update();
  }

  releaseAll(): void {
    this.bySource.clear();
    this.update();
  }

  /** Sends the held keys again, for a handset that has been rewound or restored. */
  pressAgain(): void {
    for (const action of this.down) if (isKey(action)) this.session.send({ kind: 'keyDown', key: action });
  }

  private update(): void {
    const before = this.down;
    const view = this.session.view.peek();
    this.held.value = mapDirections(this.bySource.values(), { ...view, turns: 0 });
    this.down = mapDirections(this.bySource.values(), view);
    for (const action of before) if (!this.down.has(action)) this.act(action, false);
    for (const action of this.down) if (!before.has(action)) this.act(action, true);
  }

  private act(action: Action, isDown: boolean): void {
    const { session } = this;
    if (isKey(action)) session.send({ kind: isDown ? 'keyDown' : 'keyUp', key: action });
    else if (isCommand(action)) this.runCommand(action, isDown);
    else if (!isDown) return;
    else if (action === 'green') session.send({ kind: 'call' });
    else session.send({ kind: session.status.peek().inCall ? 'hangup' : 'end' });
  }
}
