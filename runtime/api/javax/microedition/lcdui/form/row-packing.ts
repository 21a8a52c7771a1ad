/** The first half of MIDP's layout of a Form: which items, and which pieces of text, share each row. */
import { lineCutter } from '../drawing/direction.ts';
import { nextLine } from '../drawing/line-breaking.ts';
import { contentWidth, margin } from '../drawing/metrics.ts';
import { Font } from '../Font.ts';
import { ImageItem } from '../ImageItem.ts';
import { Item } from '../Item.ts';
import { minimumSize, preferredWidth } from '../items/item-size.ts';
import { StringItem } from '../StringItem.ts';

/** One line's worth of a StringItem that flows. */
export interface Run {
  readonly text: string;
  readonly font: Font;
  readonly isLabel: boolean;
}

/** A whole item, or one run of it. */
export interface Piece {
  readonly item: Item;
  readonly run: Run | null;
  /** The space before it in its row. */
  readonly gap: number;
  width: number;
}

export interface PackedRow {
  readonly pieces: Piece[];
  /** `LAYOUT_DEFAULT` until an item asks for one. */
  alignment: number;
}

const HORIZONTAL = Item.LAYOUT_CENTER;

export function isFocusable(item: Item): boolean {
  return item.$isInteractive() || item.$item.commands.length > 0;
}

/** Whether a piece is a control, which needs space around it. Text and images have no spacing. */
export function isControl({ item, run }: Pick<Piece, 'item' | 'run'>): boolean {
  const isButton = item instanceof StringItem && item.$padding() > 0;
  return !run && (item.$item.isField || Boolean(item.$item.label) || isButton || isFocusable(item));
}

export function widthOf({ pieces }: PackedRow): number {
  return pieces.reduce((sum, { gap, width }) => sum + gap + width, 0);
}

class Packer {
  readonly rows: PackedRow[] = [];
  private row: PackedRow = { pieces: [], alignment: Item.LAYOUT_DEFAULT };
  private alignment: number = Item.LAYOUT_DEFAULT;
  /** Whether a layout directive made the last break. A `\n` directly after such a break adds no empty row. */
  private isBreakSpare = false;

  add(item: Item): void {
    const { layout, label, isField } = item.$item;
    const isOldStyle = !(layout & Item.LAYOUT_2);
    const alignment = layout & HORIZONTAL;
    // MIDP 1.0 aligned an image by itself, and left the text around it alone.
    const isAlignedAlone = item instanceof ImageItem && isOldStyle && alignment !== 0;
    const standsAlone = isAlignedAlone || (isField && isOldStyle);
    const realigns = alignment !== 0 && alignment !== (this.alignment || Item.LAYOUT_LEFT);
    if (standsAlone || realigns || (label && isOldStyle) || layout & Item.LAYOUT_NEWLINE_BEFORE) this.breakRow();
    if (alignment !== 0 && !isAlignedAlone) this.alignment = alignment;
    this.row.alignment = alignment || this.alignment;

    if (item instanceof StringItem && item.$flows()) this.addText(item);
    else this.addBox(item);
    if (standsAlone || layout & Item.LAYOUT_NEWLINE_AFTER) this.breakRow();
  }

  breakRow(): void {
    if (this.row.pieces.length === 0) return;
    this.rows.push(this.row);
    this.row = { pieces: [], alignment: this.alignment };
    this.isBreakSpare = true;
  }

  private gapBefore(piece: Pick<Piece, 'item' | 'run'>): number {
    const last = this.row.pieces.at(-1);
    return last && (isControl(last) || isControl(piece)) ? margin() : 0;
  }

  private addBox(item: Item): void {
    const text = item instanceof StringItem ? item.$record.text : null;
    const width = item.$item.layout & Item.LAYOUT_SHRINK ? minimumSize(item).width : preferredWidth(item);
    const piece = { item, run: null };
    if (text?.startsWith('\n') || widthOf(this.row) + this.gapBefore(piece) + width > contentWidth()) this.breakRow();
    this.row.pieces.push({ ...piece, gap: this.gapBefore(piece), width });
    if (text?.endsWith('\n')) this.breakRow();
  }

  private addText(item: StringItem): void {
    const { text, font } = item.$record;
    const { label } = item.$item;
    if (label) {
      const bold = Font.getFont(font.getFace(), Font.STYLE_BOLD, font.getSize());
      const lead = /\s$/.test(label) ? label : `${label} `;
      this.addRuns(item, { text: lead, font: bold, isLabel: true });
      // Text that cannot stay beside its label starts below it, where it reads as a paragraph under a heading.
      const line = nextLine(text ?? '', 0, font, contentWidth() - widthOf(this.row));
      if (text?.slice(line.next).trim() && line.end > 0) this.breakRow();
    }
    this.addRuns(item, { text: text ?? '', font, isLabel: false });
  }

  private addRuns(item: Item, whole: Run): void {
    const { text, font } = whole;
    const cut = lineCutter(text);
    for (let start = 0; start < text.length; ) {
      const isEmpty = this.row.pieces.length === 0;
      const gap = this.gapBefore({ item, run: whole });
      const { end, next } = nextLine(text, start, font, contentWidth() - widthOf(this.row) - gap, !isEmpty);
      const endsRow = end < text.length;
      const shown = endsRow ? cut(start, end).trimEnd() : cut(start, end);
      if (end > start || (isEmpty && !this.isBreakSpare)) {
        this.row.pieces.push({ item, run: { ...whole, text: shown }, gap, width: font.stringWidth(shown) });
      }
      if (endsRow) this.breakRow();
      this.isBreakSpare = false;
      start = next;
    }
  }
}

export function packRows(items: readonly Item[]): PackedRow[] {
  const packer = new Packer();
  for (const item of items) packer.add(item);
  packer.breakRow();
  return packer.rows;
}
