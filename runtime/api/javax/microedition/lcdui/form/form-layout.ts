/** The second half of MIDP's layout of a Form: the size and position of everything in each row. */
import { isRightToLeft, placer } from '../drawing/direction.ts';
import { contentWidth, gutter, margin } from '../drawing/metrics.ts';
import type { Rectangle } from '../drawing/rectangle.ts';
import { Item } from '../Item.ts';
import { minimumSize, preferredHeight, preferredWidth } from '../items/item-size.ts';
import { StringItem } from '../StringItem.ts';
import { isControl, type PackedRow, type Piece, packRows, type Run, widthOf } from './row-packing.ts';

/** The place of a whole item, or of one run of its text. */
export interface Cell extends Rectangle {
  readonly item: Item;
  readonly run: Run | null;
}

export interface FormLayout {
  readonly cells: readonly Cell[];
  readonly height: number;
}

const VERTICAL = Item.LAYOUT_VCENTER;

function has({ item, run }: Piece, directive: number): boolean {
  return !run && (item.$item.layout & directive) !== 0;
}

/** Shares out pixels in proportion to weights, leaving none over. */
function share(pieces: readonly Piece[], weights: readonly number[], pixels: number): void {
  let weightLeft = weights.reduce((sum, weight) => sum + weight, 0);
  let pixelsLeft = pixels;
  pieces.forEach((piece, index) => {
    if (weights[index] === 0) return;
    const part = Math.round((pixelsLeft * weights[index]) / weightLeft);
    piece.width += part;
    pixelsLeft -= part;
    weightLeft -= weights[index];
  });
}

/** Gives spare width to shrunken items, and then to stretchable ones. Returns what is still spare. */
function widen(row: PackedRow): number {
  const { pieces } = row;
  const spare = (): number => Math.max(0, contentWidth() - widthOf(row));
  const wants = pieces.map((piece) => (has(piece, Item.LAYOUT_SHRINK) ? preferredWidth(piece.item) - piece.width : 0));
  share(
    pieces,
    wants,
    Math.min(
      spare(),
      wants.reduce((sum, want) => sum + want, 0),
    ),
  );
  share(
    pieces,
    pieces.map((piece) => Number(has(piece, Item.LAYOUT_EXPAND))),
    spare(),
  );
  return spare();
}

function textOf({ item, run }: Piece): string {
  return run?.text ?? (item.$item.label || (item instanceof StringItem && item.$record.text) || '');
}

/** A row that begins with Arabic or Hebrew runs from the right, and is aligned there unless the suite says otherwise. */
function placeRow(row: PackedRow, top: number): Cell[] {
  const spare = widen(row);
  const wanted = row.pieces.map(({ item, run, width }) => run?.font.getHeight() ?? preferredHeight(item, width));
  const rowHeight = Math.max(
    ...row.pieces.map((piece, index) =>
      has(piece, Item.LAYOUT_VSHRINK) ? minimumSize(piece.item).height : wanted[index],
    ),
  );
  const isMirrored = isRightToLeft(row.pieces.map(textOf).join(''));
  const xOf = placer({ x: gutter(), width: contentWidth() }, isMirrored);
  const farSide = isMirrored ? Item.LAYOUT_LEFT : Item.LAYOUT_RIGHT;
  let end = row.alignment === farSide ? spare : row.alignment === Item.LAYOUT_CENTER ? spare >> 1 : 0;
  return row.pieces.map((piece, index) => {
    const { item, run, gap, width } = piece;
    const height = has(piece, Item.LAYOUT_VEXPAND) ? rowHeight : Math.min(wanted[index], rowHeight);
    const vertical = item.$item.layout & VERTICAL;
    const drop = vertical === Item.LAYOUT_TOP ? 0 : (rowHeight - height) >> Number(vertical === Item.LAYOUT_VCENTER);
    end += gap + width;
    return { item, run, x: xOf(end - width, width), y: top + drop, width, height };
  });
}

export function layOutForm(items: readonly Item[]): FormLayout {
  const cells: Cell[] = [];
  let bottom = margin();
  let previous: PackedRow | null = null;
  for (const row of packRows(items)) {
    const startsLabel = row.pieces[0].run?.isLabel && previous?.pieces.at(-1)?.item !== row.pieces[0].item;
    if (previous && [...previous.pieces, ...row.pieces].some(isControl)) bottom += margin() + 2;
    else if (previous && startsLabel) bottom += margin();
    const placed = placeRow(row, bottom);
    cells.push(...placed);
    bottom = Math.max(...placed.map(({ y, height }) => y + height));
    previous = row;
  }
  return { cells, height: bottom + margin() };
}
