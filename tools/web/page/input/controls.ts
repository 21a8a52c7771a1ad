import { signal } from '@preact/signals-core';
import type { Key } from '../../../../runtime/index.ts';
import type { Session } from '../model/session.ts';

/** A key on the handset. MIDlets never hear the green, red and pencil keys. */
export type Control = Key | 'green' | 'red' | 'pencil';

/**
 * The handset's keys, whatever holds them. A source is one key of the keyboard or one finger.
 * A key goes down when its first source takes it, and comes up when its last lets go.
 */
export class Controls {
  readonly held = signal<ReadonlySet<Control>>(new Set());
  private readonly bySource = new Map<string, Control>();

  constructor(
    private readonly session: Session,
    private readonly askForText: () => void,
  ) {}

  /** Says what a source holds now: `null` is nothing. */
  hold(source: string, control: Control | null): void {
    if (control === (this.bySource.get(source) ?? null)) return;
    if (control) this.bySource.set(source, control);
    else this.bySource.delete(source);
    this.settle();
  }

  releaseAll(): void {
    this.bySource.clear();
    this.settle();
  }

  private settle(): void {
    const before = this.held.peek();
    const after = new Set(this.bySource.values());
    this.held.value = after;
    for (const control of before)
      if (!after.has(control) && isKey(control)) this.session.send({ kind: 'keyUp', key: control });
    for (const control of after) if (!before.has(control)) this.press(control);
  }

  private press(control: Control): void {
    const { session } = this;
    if (isKey(control)) session.send({ kind: 'keyDown', key: control });
    else if (control === 'pencil') this.askForText();
    else if (control === 'green') session.send({ kind: 'call' });
    else session.send({ kind: session.status.peek().inCall ? 'hangup' : 'end' });
  }
}

export function isKey(control: Control): control is Key {
  return control !== 'green' && control !== 'red' && control !== 'pencil';
}
