import { Graphics } from 'jamjar/midp';
import { Key, type Keys } from '../shell/keys.ts';
import { Color } from '../view/colors.ts';
import type { Backdrop } from '../view/context.ts';
import { PADDING } from '../view/painter.ts';
import type { Screen, ScreenContext } from './screen.ts';

export interface Row {
  id: string;
  /** By default, the label that `id` names. */
  label?: string;
  icon?: string;
  /** Shown at the right. */
  note?: string;
  /** Shown below the list while the cursor is on the row. */
  detail?: string;
  isDim?: boolean;
  choose?(): unknown;
}

export interface List {
  name: string;
  /** The name of a label. */
  title?: string;
  /** Called again after each choice. */
  rows(): Row[];
  /** The lines to keep for details. */
  detailLines?: number;
  /** A narrow list of centred rows, at the foot of the screen or in its middle. */
  compact?: 'foot' | 'middle';
  back?(): void;
}

const ICON_WIDTH = 15;

/** Every menu in the game. */
export class ListScreen implements Screen {
  readonly name: string;
  rows: Row[];
  cursor = 0;
  private firstShown = 0;
  private detail: string[] | null = null;

  constructor(
    private readonly game: ScreenContext,
    private readonly backdrop: Backdrop,
    private readonly list: List,
  ) {
    this.name = list.name;
    this.rows = list.rows();
  }

  update(keys: Keys): void {
    const { length } = this.rows;
    const move = Number(keys.wasPressed(Key.DOWN)) - Number(keys.wasPressed(Key.UP));
    if (keys.wasPressed(Key.SOFT_RIGHT)) {
      this.list.back?.();
    } else if (move !== 0 || keys.wasPressed(Key.FIRE | Key.SOFT_LEFT)) {
      this.game.sound.play('select');
      if (move === 0) this.rows[this.cursor].choose?.();
      this.rows = this.list.rows();
      this.cursor = Math.min((this.cursor + move + length) % length, this.rows.length - 1);
      this.detail = null;
    }
  }

  paint(g: Graphics): void {
    const { painter, texts, width: screenWidth, height: screenHeight } = this.game;
    const { title, compact, detailLines = 0, back } = this.list;
    const { lineHeight } = painter;
    const rowHeight = Math.max(lineHeight + 1, compact ? 0 : 14);
    const headHeight = title ? lineHeight + 4 : 0;
    const footHeight = detailLines > 0 ? detailLines * lineHeight + 4 : 0;
    const room = screenHeight - this.backdrop.top - (back ? lineHeight : 0) - 2;
    const frame = PADDING * 2 + headHeight + footHeight;
    const shown = Math.min(this.rows.length, Math.floor((room - frame) / rowHeight));
    const height = frame + shown * rowHeight;
    const width = compact ? this.compactWidth() : Math.min(screenWidth - 4, lineHeight * 16);
    const x = compact === 'foot' ? screenWidth - width - (screenWidth >> 5) : (screenWidth - width) >> 1;
    const y = this.backdrop.top + 1 + (compact === 'foot' ? room - height - (screenHeight >> 6) : (room - height) >> 1);
    this.firstShown = Math.min(
      Math.max(this.firstShown, this.cursor - shown + 1),
      this.cursor,
      this.rows.length - shown,
    );

    this.backdrop.paintBehind(g);
    painter.panel(g, x, y, width, height);
    if (title) painter.heading(g, texts.label(title), x + (width >> 1), y + PADDING);
    const top = y + PADDING + headHeight;
    for (let index = 0; index < shown; index++) {
      this.paintRow(g, this.firstShown + index, x + PADDING, top + index * rowHeight, width - PADDING * 2, rowHeight);
    }
    painter.scrollBar(g, x + width - 5, top, shown * rowHeight, this.firstShown, shown, this.rows.length);
    if (detailLines > 0) {
      const rule = top + shown * rowHeight + 2;
      this.detail ??= painter.wrap(this.rows[this.cursor].detail ?? '', width - PADDING * 2).slice(0, detailLines);
      painter.fill(g, Color.TRIM, x + PADDING, rule, width - PADDING * 2, 1);
      painter.lines(g, this.detail, x + PADDING, rule + 2, Color.JADE);
    }
    if (back) painter.softKeys(g, 'choose', 'back');
  }

  private labelOf({ id, label }: Row): string {
    return label ?? this.game.texts.label(id);
  }

  private compactWidth(): number {
    const { painter, texts, width } = this.game;
    const widths = this.rows.map((row) => painter.font.stringWidth(this.labelOf(row)));
    if (this.list.title) widths.push(painter.font.stringWidth(texts.label(this.list.title)) + 16);
    return Math.min(width - 4, Math.max(...widths) + PADDING * 2 + painter.lineHeight);
  }

  private paintRow(g: Graphics, index: number, x: number, y: number, width: number, height: number): void {
    const { painter, assets } = this.game;
    const row = this.rows[index];
    const isChosen = index === this.cursor;
    const color = row.isDim ? Color.DIM : isChosen ? Color.WHITE : Color.TEXT;
    const textTop = y + ((height - painter.font.getHeight()) >> 1);
    if (isChosen) painter.highlight(g, x - 1, y, width + 2, height);
    if (this.list.compact) {
      painter.centred(g, this.labelOf(row), x + (width >> 1), textTop, color);
      return;
    }
    if (row.icon) assets.draw(g, 'icons', row.icon, x + 7, y + (height >> 1));
    painter.text(g, this.labelOf(row), x + (row.icon ? ICON_WIDTH : 2), textTop, color);
    if (row.note) painter.text(g, row.note, x + width - 1, textTop, Color.GOLD, Graphics.RIGHT);
  }
}
