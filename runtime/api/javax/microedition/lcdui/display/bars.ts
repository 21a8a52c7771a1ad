/** Draws all that surrounds a Displayable: its title, its ticker and the labels of the soft keys. */
import { device, platform } from '../../../../core/context.ts';
import type { Displayable } from '../Displayable.ts';
import { colors } from '../drawing/colors.ts';
import { indentOf, isRightToLeft } from '../drawing/direction.ts';
import { oneLine } from '../drawing/line-breaking.ts';
import { barFont, labelFont, margin, smallFont, tickerHeight } from '../drawing/metrics.ts';
import type { Rectangle } from '../drawing/rectangle.ts';
import { drawText, fill, within } from '../drawing/shapes.ts';
import type { Font } from '../Font.ts';
import type { Graphics } from '../Graphics.ts';
import type { Ticker } from '../Ticker.ts';
import { softKeyDrop } from '../theme.ts';
import { softKeyBar } from './areas.ts';
import { withSharedOffers } from './extensions.ts';
import { assignSoftKeys, softKeyLabel } from './soft-keys.ts';

export const TICKER_STEP_MS = 100;

function textTop(bar: Rectangle, font: Font): number {
  return bar.y + ((bar.height - font.getHeight()) >> 1);
}

/** The bars' font, or a smaller or lighter one if that lets the text fit. */
function fontFor(text: string, width: number, bar: Rectangle): Font {
  const fits = (font: Font): boolean => font.getHeight() <= bar.height && font.stringWidth(text) <= width;
  return [barFont(), labelFont(), smallFont()].find(fits) ?? labelFont();
}

function drawTitle(g: Graphics, bar: Rectangle, title: string): void {
  const room = bar.width - 2 * margin();
  const font = fontFor(title, room, bar);
  const line = oneLine(title, font, room);
  drawText(g, line, margin() + indentOf(line, font, room), textTop(bar, font), font, colors().barText);
}

function drawTicker(g: Graphics, strip: Rectangle, ticker: Ticker): void {
  const font = smallFont();
  const text = ticker.$record.text.replace(/[\r\n]+/g, '   ');
  const steps = Math.floor((platform().suite.now() - ticker.$record.startedAt) / TICKER_STEP_MS);
  const width = font.stringWidth(text);
  const travelled = (steps * margin()) % (strip.width + width);
  const x = isRightToLeft(text) ? travelled - width : strip.width - travelled;
  fill(g, strip, colors().ticker);
  drawText(g, text, x, textTop(strip, font), font, colors().text);
}

/** Draws the two labels, and between them a hint if there is room for it. */
export function drawSoftKeys(g: Graphics, bar: Rectangle, left: string, right: string, hint = ''): void {
  if (bar.height === 0) return;
  fill(g, bar, colors().bar);
  fill(g, { ...bar, height: 1 }, colors().barEdge);
  const room = bar.width - 4 * margin();
  const font = fontFor(left + right, room, bar);
  const rightText = oneLine(right, font, Math.max(room >> 1, room - font.stringWidth(left)));
  const leftText = oneLine(left, font, room - font.stringWidth(rightText));
  const labels = { ...bar, y: bar.y + softKeyDrop(colors()) };
  const y = textTop(labels, font);
  drawText(g, leftText, margin(), y, font, colors().barText);
  drawText(g, rightText, bar.width - margin() - font.stringWidth(rightText), y, font, colors().barText);

  const small = smallFont();
  const hintWidth = small.stringWidth(hint);
  if (hintWidth + 2 * Math.max(font.stringWidth(leftText), font.stringWidth(rightText)) > room) return;
  drawText(g, hint, (bar.width - hintWidth) >> 1, textTop(labels, small), small, colors().barMutedText);
}

/** The screen's ticker, if there is room above the screen to show it. */
export function visibleTicker(screen: Displayable): Ticker | null {
  return screen.$area().y >= tickerHeight() ? screen.$displayable.ticker : null;
}

export function drawBars(g: Graphics, screen: Displayable): void {
  const area = screen.$area();
  const { width } = device().screen;
  const title = screen.$displayable.title ?? '';
  const ticker = visibleTicker(screen);
  const top = { x: 0, y: 0, width, height: area.y - (ticker ? tickerHeight() : 0) };
  const hasTitleBar = top.height >= labelFont().getHeight();

  fill(g, area.width < width ? { ...top, height: area.y + area.height } : top, colors().bar);
  fill(g, { ...top, y: top.height - 1, height: 1 }, colors().barEdge);
  if (hasTitleBar) drawTitle(g, top, title);
  if (ticker) drawTicker(g, { ...top, y: top.height, height: tickerHeight() }, ticker);

  const bar = softKeyBar(area);
  const { soft1, soft2 } = assignSoftKeys(withSharedOffers(screen.$offers()));
  const hint = screen.$hint() || (hasTitleBar ? '' : title);
  within(g, bar, () => drawSoftKeys(g, bar, softKeyLabel(soft1), softKeyLabel(soft2), hint));
}
