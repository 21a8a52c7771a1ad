/** The content and commands of a screen, independent of its layout. */
import type { PushCause } from '../../kernel/push.ts';
import type { Failure } from '../../kernel/trace.ts';
import type { InstalledSuite, MidletEntry } from '../suite.ts';

/** What the phone is doing, which decides the screen that is up. */
export type PhoneView =
  { kind: 'menu' | 'call' } | { kind: 'starting' | 'paused'; suite: InstalledSuite; midlet: MidletEntry };

/** What the user has asked of the application manager. */
export type PhoneAction =
  /** `midlet` is the `n` of `MIDlet-n`. */
  | { kind: 'launch'; suiteId: string; midlet: number; cause?: PushCause }
  | { kind: 'remove'; suiteId: string }
  | { kind: 'resume' | 'hangup' | 'end' };

/** Asks whether an alarm or a message may launch a MIDlet. */
export interface PushQuestion {
  kind: 'push';
  suiteId: string;
  midlet: number;
  cause: PushCause;
}

/** A screen that is opened over the list of suites. */
export type Route =
  | { kind: 'midlets' | 'options' | 'details' | 'removal' | 'removalBySoftKey' | 'removalChoice'; suiteId: string }
  /** `title` is a title's key, and `prefix` is the start of some. */
  | { kind: 'builds'; title: string }
  | { kind: 'letters'; prefix: string }
  | PushQuestion
  | { kind: 'crash'; midletName: string; failure: Failure }
  | { kind: 'problem'; message: string }
  | { kind: 'unreadable' };

export type Command =
  PhoneAction | { kind: 'visit'; route: Route } | { kind: 'back' } | { kind: 'jump'; title: string };

export type BuiltInIcon = 'jar' | 'open' | 'jump' | 'back' | 'details' | 'remove' | 'call' | 'warning' | 'error';

/** A built-in icon, or a suite's image file. If the file cannot be shown, `name` picks a placeholder. */
export type Icon = BuiltInIcon | { readonly file: Uint8Array | null; readonly name: string };

export interface Row {
  /** Identifies the row in its list, so that it stays selected when others are added or removed. */
  readonly key: string;
  readonly icon: Icon;
  readonly label: string;
  readonly detail?: string;
  readonly command: Command;
  /** What the left soft key does instead of `command`. */
  readonly softKeyCommand?: Command;
  /** What the right soft key does while the row is selected, and a tap on the dots at its end. */
  readonly options?: Command;
}

export interface Paragraph {
  readonly style: 'heading' | 'body' | 'note' | 'label' | 'value' | 'error' | 'code';
  readonly text: string;
}

export interface SoftKey {
  readonly label: string;
  readonly command: Command;
}

interface Frame {
  readonly title: string;
  readonly left?: SoftKey;
  readonly right?: SoftKey;
}

/** The fire key and the left soft key both choose the selected row. */
export interface ListPage extends Frame {
  readonly kind: 'list';
  readonly rows: readonly Row[];
  readonly chooseLabel: string;
  /** What the # key does, and a tap on the title. */
  readonly jump?: Command;
  /** Whether a number key selects the next row whose label ends in one of the key's letters, and so does not steer. */
  readonly isAlphabet?: boolean;
}

/** A `card` is centred under a large icon. An `article` runs down from the top, with its heading beside the icon. */
export interface TextPage extends Frame {
  readonly kind: 'card' | 'article';
  readonly icon: Icon;
  readonly paragraphs: readonly Paragraph[];
  readonly dark?: boolean;
  /** What the fire key does. It is never destructive, since the key is often pressed by accident. */
  readonly fire?: Command;
}

export type Page = ListPage | TextPage;
