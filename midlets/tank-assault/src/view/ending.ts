import { type Canvas, Font, type Graphics } from 'jamjar/midp';
import type { Text } from '../data/text.ts';
import { boldFont, COLORS, drawPoster, drawSoftKey, hidesSoftKeys, loadPoster, TOP_CENTER } from './style.ts';

export interface Ending {
  readonly outcome: 'victory' | 'defeat';
  readonly score: number;
  readonly isBest: boolean;
}

export function drawEnding(g: Graphics, canvas: Canvas, text: Text, { outcome, score, isBest }: Ending): void {
  const poster = loadPoster(outcome, canvas.getWidth());
  const heading = boldFont(Font.SIZE_LARGE);
  const body = boldFont(Font.SIZE_MEDIUM);
  const room = heading.getHeight() + 4 * body.getHeight();
  const top = Math.min(poster.getHeight(), canvas.getHeight() - room);
  drawPoster(g, canvas, poster, top);

  let y = top + ((canvas.getHeight() - top - room) >> 1) + 2;
  const write = (line: string, font: Font, color: number) => {
    g.setFont(font);
    g.setColor(color);
    g.drawString(line, canvas.getWidth() >> 1, y, TOP_CENTER);
    y += font.getHeight() + 3;
  };
  write(text[outcome], heading, outcome === 'victory' ? COLORS.gold : COLORS.danger);
  write(`${text.score} ${score}`, body, COLORS.text);
  if (isBest) write(text.newBest, body, COLORS.entry);
  if (hidesSoftKeys(canvas)) drawSoftKey(g, canvas, 'right', text.back);
}
