import { device } from '../../../../core/context.ts';
import type { Displayable } from '../Displayable.ts';
import { colors } from '../drawing/colors.ts';
import { indentOf } from '../drawing/direction.ts';
import { oneLine } from '../drawing/line-breaking.ts';
import { barHeight, bodyFont, margin, rowHeight } from '../drawing/metrics.ts';
import { clamp, inset, type Rectangle } from '../drawing/rectangle.ts';
import { drawPanel, drawPicture, drawScrollBar, drawText, fill, within } from '../drawing/shapes.ts';
import type { Graphics } from '../Graphics.ts';
import { screenArea, softKeyBar } from './areas.ts';
import { drawSoftKeys } from './bars.ts';
import { captions } from './captions.ts';
import { present, screenBuffer, screenGraphics } from './frame.ts';
import type { Menu, MenuEntry } from './state.ts';

const SHADE_ALPHA = 0x60000000;

/** A menu brings its own soft-key bar, even over a full-screen canvas. */
export function menuBar(): Rectangle {
  return softKeyBar(screenArea(false, false));
}

/** Where the menu's rows are. It stands on the soft-key bar, and leaves the title in view. */
export function menuRows(menu: Menu): Rectangle {
  const bottom = menuBar().y - 1;
  const count = Math.min(menu.entries.length, Math.floor((bottom - barHeight() - 1) / rowHeight()));
  const height = count * rowHeight();
  return { x: margin() + 1, y: bottom - height, width: device().screen.width - 2 * margin() - 2, height };
}

function drawEntry(g: Graphics, { text, image }: MenuEntry, row: Rectangle, isHighlighted: boolean): void {
  const font = bodyFont();
  let x = row.x + margin();
  if (isHighlighted) fill(g, row, colors().highlight);
  if (image) {
    within(g, row, () => drawPicture(g, image, x, row.y + ((row.height - image.getHeight()) >> 1)));
    x += image.getWidth() + margin();
  }
  const room = row.x + row.width - margin() - x;
  const line = oneLine(text, font, room);
  const color = isHighlighted ? colors().highlightedText : colors().text;
  drawText(g, line, x + indentOf(line, font, room), row.y + ((row.height - font.getHeight()) >> 1), font, color);
}

/** Dims the screen beneath, if the handset can blend. */
function drawBackdrop(beneath: Displayable): void {
  const { screen, alphaLevels } = device();
  beneath.$drawBackdrop();
  if (alphaLevels <= 2) return;
  const row = new Int32Array(screen.width).fill(SHADE_ALPHA | colors().bar);
  screenGraphics().drawRGB(row, 0, 0, 0, 0, screen.width, screen.height, true);
}

export function presentMenu(menu: Menu, beneath: Displayable): void {
  if (!menu.hasBackdrop) drawBackdrop(beneath);
  menu.hasBackdrop = true;
  const g = screenGraphics();
  const rows = menuRows(menu);
  const height = rowHeight();
  const count = rows.height / height;
  menu.firstVisible = clamp(menu.firstVisible, Math.max(0, menu.highlighted - count + 1), menu.highlighted);

  drawPanel(g, inset(rows, -1), colors().barEdge, colors().surface);
  for (let row = 0; row < count; row++) {
    const index = menu.firstVisible + row;
    drawEntry(g, menu.entries[index], { ...rows, y: rows.y + row * height, height }, index === menu.highlighted);
  }
  drawScrollBar(g, rows, menu.firstVisible * height, menu.entries.length * height);
  drawSoftKeys(g, menuBar(), captions().select, captions().back);
  present(screenBuffer(), beneath.$area());
}
