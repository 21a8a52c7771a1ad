/** Where the rows of a List or a ChoiceGroup fall. */
import { Choice } from '../Choice.ts';
import { oneLine, wrap } from '../drawing/line-breaking.ts';
import { bodyFont, margin, rowHeight } from '../drawing/metrics.ts';
import type { ChoiceModel, Element } from './choice-model.ts';

/** A smaller box has no room for a check mark. */
const SMALLEST_MARK = 9;

export interface Row {
  readonly y: number;
  readonly height: number;
  readonly imageX: number;
  readonly textX: number;
  readonly lines: readonly string[];
}

/** The side of a radio button or a check box. */
export function markSize(): number {
  return Math.max(SMALLEST_MARK, (bodyFont().getHeight() - 3) | 1);
}

function linesOf(element: Element, width: number, fitPolicy: number): string[] {
  if (element.wrapped?.width === width) return element.wrapped.lines;
  const { text, font } = element;
  const lines = fitPolicy === Choice.TEXT_WRAP_OFF ? [oneLine(text, font, width)] : wrap(text.trimEnd(), font, width);
  element.wrapped = { width, lines };
  return lines;
}

/** @param padding The space at each end of a row. */
export function rowsOf(model: ChoiceModel, width: number, padding: number): Row[] {
  const imageX = padding + (model.type === Choice.IMPLICIT ? 0 : markSize() + margin() + 1);
  const spacing = rowHeight() - bodyFont().getHeight();
  let bottom = 0;
  return model.elements.map((element) => {
    const image = element.picture?.snapshot;
    const textX = imageX + (image ? Math.min(image.getWidth(), width >> 1) + margin() : 0);
    const lines = linesOf(element, width - textX - padding, model.fitPolicy);
    const height = Math.max(
      lines.length * element.font.getHeight() + spacing,
      (image?.getHeight() ?? 0) + 2,
      rowHeight(),
    );
    bottom += height;
    return { y: bottom - height, height, imageX, textX, lines };
  });
}

export function heightOf(rows: readonly Row[]): number {
  const last = rows.at(-1);
  return last ? last.y + last.height : 0;
}

/** -1 if no row is there. */
export function rowAt(rows: readonly Row[], y: number): number {
  return rows.findIndex((row) => y >= row.y && y < row.y + row.height);
}
