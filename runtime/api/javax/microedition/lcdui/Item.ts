import { post } from '../../../core/events.ts';
import { after, complete, continuation, type Flow } from '../../../core/flow.ts';
import { IllegalArgumentException } from '../../../java/lang/IllegalArgumentException.ts';
import { IllegalStateException } from '../../../java/lang/IllegalStateException.ts';
import type { Key, Size } from '../../../platform/device.ts';
import type { Alert } from './Alert.ts';
import type { Command } from './Command.ts';
import { contentWidth } from './drawing/metrics.ts';
import type { Rectangle } from './drawing/rectangle.ts';
import type { Form } from './Form.ts';
import type { Graphics } from './Graphics.ts';
import type { ItemCommandListener } from './ItemCommandListener.ts';
import { minimumSize, preferredHeight, preferredWidth, UNLOCKED } from './items/item-size.ts';
import type { Band, Reaction } from './items/reaction.ts';

interface ItemRecord {
  /** Whether it is one of the kinds that have a row to themselves unless `LAYOUT_2` is set. */
  readonly isField: boolean;
  label: string | null;
  layout: number;
  lockedWidth: number;
  lockedHeight: number;
  commands: Command[];
  defaultCommand: Command | null;
  listener: ItemCommandListener | null;
  form: Form | null;
  alert: Alert | null;
}

const LAYOUT_BITS = 0x7f33;

const DIMENSIONS = {
  minimumWidth: (item: Item) => minimumSize(item).width,
  minimumHeight: (item: Item) => minimumSize(item).height,
  preferredWidth,
  preferredHeight,
};

type Dimension = keyof typeof DIMENSIONS;

const readDimension = continuation('lcdui.readDimension', ({ item, name }: { item: Item; name: Dimension }) =>
  DIMENSIONS[name](item),
);

const reportStateChange = continuation('lcdui.reportStateChange', (item: Item) => item.$item.form?.$reportEdit(item));

export function checkLayout(layout: number): number {
  if (layout & ~LAYOUT_BITS) throw new IllegalArgumentException(`${layout} is not a combination of layout directives`);
  return layout;
}

export function checkAppearance(mode: number): number {
  if (mode < Item.PLAIN || mode > Item.BUTTON) throw new IllegalArgumentException(`${mode} is not an appearance mode`);
  return mode;
}

/** A part of a Form, with a label, layout directives and commands of its own. */
export abstract class Item {
  static readonly LAYOUT_DEFAULT = 0;
  static readonly LAYOUT_LEFT = 1;
  static readonly LAYOUT_RIGHT = 2;
  static readonly LAYOUT_CENTER = 3;
  static readonly LAYOUT_TOP = 0x10;
  static readonly LAYOUT_BOTTOM = 0x20;
  static readonly LAYOUT_VCENTER = 0x30;
  static readonly LAYOUT_NEWLINE_BEFORE = 0x100;
  static readonly LAYOUT_NEWLINE_AFTER = 0x200;
  static readonly LAYOUT_SHRINK = 0x400;
  static readonly LAYOUT_EXPAND = 0x800;
  static readonly LAYOUT_VSHRINK = 0x1000;
  static readonly LAYOUT_VEXPAND = 0x2000;
  /** Asks for MIDP 2.0's rules, under which fields can share a row. */
  static readonly LAYOUT_2 = 0x4000;

  static readonly PLAIN = 0;
  static readonly HYPERLINK = 1;
  static readonly BUTTON = 2;

  /** @internal */
  readonly $item: ItemRecord;

  /** @internal */
  constructor(label: string | null, isField = false) {
    this.$item = {
      isField,
      label,
      layout: Item.LAYOUT_DEFAULT,
      lockedWidth: UNLOCKED,
      lockedHeight: UNLOCKED,
      commands: [],
      defaultCommand: null,
      listener: null,
      form: null,
      alert: null,
    };
  }

  getLabel(): string | null {
    return this.$item.label;
  }

  setLabel(label: string | null): void {
    this.$update({ label });
  }

  getLayout(): number {
    return this.$item.layout;
  }

  /** @param layout `LAYOUT_` directives joined with `|`. */
  setLayout(layout: number): void {
    this.$update({ layout: checkLayout(layout) });
  }

  /** Adds a command that is offered while the item has the focus. */
  addCommand(command: Command): void {
    this.$update({ commands: [...new Set([...this.$item.commands, command])] });
  }

  removeCommand(command: Command | null): void {
    if (command === this.$item.defaultCommand) this.$item.defaultCommand = null;
    this.$item.commands = this.$item.commands.filter((other) => other !== command);
    this.$changed();
  }

  /** Sets, and adds, the command that the select key or a tap invokes. */
  setDefaultCommand(command: Command | null): void {
    const { commands } = this.$item;
    this.$update({ defaultCommand: command, commands: command ? [...new Set([...commands, command])] : commands });
  }

  setItemCommandListener(listener: ItemCommandListener | null): void {
    this.$update({ listener });
  }

  getMinimumWidth(): number {
    return complete(this.$dimension('minimumWidth'));
  }

  getMinimumHeight(): number {
    return complete(this.$dimension('minimumHeight'));
  }

  getPreferredWidth(): number {
    return complete(this.$dimension('preferredWidth'));
  }

  getPreferredHeight(): number {
    return complete(this.$dimension('preferredHeight'));
  }

  /** Locks the size, label included. -1 leaves a dimension to follow the content. */
  setPreferredSize(width: number, height: number): void {
    if (width < UNLOCKED || height < UNLOCKED) throw new IllegalArgumentException('A size cannot be less than -1');
    this.$update({ lockedWidth: width, lockedHeight: height });
  }

  /** Schedules a call of the Form's `ItemStateListener`, as if the user had changed the item. */
  notifyStateChanged(): void {
    if (!this.$item.form) throw new IllegalStateException('The item is not in a Form');
    post(reportStateChange, this as Item);
  }

  /** @internal The height that the content needs at a width. */
  abstract $heightAt(width: number): number;

  /** @internal Draws the content. */
  abstract $draw(g: Graphics, box: Rectangle, hasFocus: boolean): void;

  /** @internal The preferred width of the content. */
  $naturalWidth(): number {
    return contentWidth();
  }

  /** @internal The minimum size of the content. */
  $minimumSize(): Size {
    return { width: Math.floor(contentWidth() / 3), height: this.$heightAt(contentWidth()) };
  }

  /** @internal Asks the suite whatever the sizes depend on. */
  $measure(): Flow<void> {}

  /** @internal */
  $dimension(name: Dimension): Flow<number> {
    return after(this.$measure(), readDimension, { item: this as Item, name });
  }

  /** @internal Whether it takes the focus even without commands. */
  $isInteractive(): boolean {
    return false;
  }

  /** @internal The focus has come to it, by a direction key or otherwise. */
  $enter(_key: Key | null): void {}

  /** @internal The part of the content to keep in view while it has the focus. */
  $activeBand({ height }: Size): Band {
    return { y: 0, height };
  }

  /** @internal */
  $press(_key: Key, _size: Size): Flow<Reaction> {
    return 'ignored';
  }

  /** @internal The position is in the content. */
  $tap(_x: number, _y: number, _size: Size): Reaction {
    return 'ignored';
  }

  /** @internal Whether the user is editing text here. */
  $takesText(): boolean {
    return false;
  }

  /** @internal */
  $type(_text: string): Reaction {
    return 'ignored';
  }

  /** @internal A few letters for the soft-key bar while it has the focus. */
  $hint(): string {
    return '';
  }

  /** @internal */
  $changed(): void {
    (this.$item.form ?? this.$item.alert)?.$changed();
  }

  /** @internal */
  $update(changes: Partial<ItemRecord>): void {
    if (this.$item.alert) throw new IllegalStateException('The item is in an Alert');
    Object.assign(this.$item, changes);
    this.$changed();
  }
}
