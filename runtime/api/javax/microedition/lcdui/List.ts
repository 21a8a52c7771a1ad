import { slot } from '../../../core/context.ts';
import type { Flow } from '../../../core/flow.ts';
import type { Key } from '../../../platform/device.ts';
import { Choice } from './Choice.ts';
import { Command } from './Command.ts';
import { drawRows } from './choice/choice-drawing.ts';
import { heightOf, type Row, rowAt, rowsOf } from './choice/choice-layout.ts';
import { ChoiceModel } from './choice/choice-model.ts';
import { withChoice } from './choice/with-choice.ts';
import { captions } from './display/captions.ts';
import { assignSoftKeys, type Offer, offersOf, systemCommand } from './display/soft-keys.ts';
import { gutter } from './drawing/metrics.ts';
import type { Rectangle } from './drawing/rectangle.ts';
import type { Graphics } from './Graphics.ts';
import type { Image } from './Image.ts';
import { Screen } from './Screen.ts';

interface ListRecord {
  selectCommand: Command | null;
  /** A cache, which is cleared at each change. The next draw then scrolls the highlight into view. */
  rows: Row[] | null;
  isHighlightRevealed: boolean;
}

const selectCommand = slot('selectCommand', () => systemCommand(captions().select, Command.SCREEN));

/** A screen of elements to choose from. An `IMPLICIT` list is a menu. */
export class List extends withChoice(Screen) {
  static readonly EXCLUSIVE = Choice.EXCLUSIVE;
  static readonly MULTIPLE = Choice.MULTIPLE;
  static readonly IMPLICIT = Choice.IMPLICIT;

  /** What the listener of an `IMPLICIT` list is given when the user chooses an element. */
  static get SELECT_COMMAND(): Command {
    return selectCommand();
  }

  /** @internal */
  readonly $choice: ChoiceModel;
  /** @internal */
  readonly $record: ListRecord = { selectCommand: null, rows: null, isHighlightRevealed: false };

  constructor(
    title: string | null,
    listType: number,
    texts: readonly string[] = [],
    images: readonly (Image | null)[] | null = null,
  ) {
    super(title);
    this.$choice = new ChoiceModel(this, listType, Choice.IMPLICIT);
    this.$choice.fill(texts, images);
    if (listType === Choice.IMPLICIT) this.$record.selectCommand = selectCommand();
  }

  /** Replaces `SELECT_COMMAND` in an `IMPLICIT` list, and adds the command. With `null`, choosing does nothing. */
  setSelectCommand(command: Command | null): void {
    if (this.$choice.type !== Choice.IMPLICIT) return;
    if (command && command !== selectCommand()) super.addCommand(command);
    this.$record.selectCommand = command;
    this.$changed();
  }

  override removeCommand(command: Command | null): void {
    if (command === this.$record.selectCommand) this.$record.selectCommand = null;
    super.removeCommand(command);
    this.$changed();
  }

  /** @internal */
  override $changed(): void {
    this.$record.rows = null;
    this.$record.isHighlightRevealed = false;
    super.$changed();
  }

  /** @internal */
  $rows(): Row[] {
    this.$record.rows ??= rowsOf(this.$choice, this.$area().width, gutter());
    return this.$record.rows;
  }

  /** @internal */
  $contentHeight(): number {
    return heightOf(this.$rows());
  }

  /** @internal */
  override $beforeDraw(): void {
    const row = this.$rows().at(this.$choice.highlighted);
    if (row && !this.$record.isHighlightRevealed) this.$reveal(row.y, row.height);
    this.$record.isHighlightRevealed = true;
  }

  /** @internal */
  $draw(g: Graphics, view: Rectangle): void {
    drawRows(g, this.$choice, this.$rows(), { ...view, y: 0 }, true);
  }

  /** @internal The built-in select command takes the left soft key only if nothing else wants it. */
  override $offers(): Offer[] {
    const select = this.$record.selectCommand;
    const offers = offersOf(this.$displayable.commands, null, select);
    if (this.$choice.elements.length === 0) return offers.filter(({ command }) => command !== select);
    const isLeftKeyFree = assignSoftKeys(offers).soft1.length === 0;
    return select === selectCommand() && isLeftKeyFree ? [{ command: select, item: null }, ...offers] : offers;
  }

  /** @internal */
  $press(key: Key): Flow<void> {
    const { elements, highlighted, type } = this.$choice;
    const count = elements.length;
    if (count === 0) return;
    if (key === 'up') this.$choice.highlight((highlighted + count - 1) % count);
    if (key === 'down') this.$choice.highlight((highlighted + 1) % count);
    if (key !== 'fire') return;
    const command = this.$record.selectCommand;
    if (command) return this.$invoke({ command, item: null });
    if (type !== Choice.IMPLICIT) this.$choice.toggle();
  }

  /** @internal */
  override $tap(_x: number, y: number): Flow<void> {
    const index = rowAt(this.$rows(), y);
    if (index < 0) return;
    this.$choice.highlight(index);
    return this.$press('fire');
  }
}
