/** The colours, type and small pieces that the screens share. */
import { type Canvas, Font, Graphics, Image } from 'jamjar/midp';

export const COLORS = {
  ink: 0x14101f,
  panel: 0x1c1a2b,
  rule: 0x50556e,
  text: 0xe3eaf0,
  gold: 0xffe066,
  entry: 0x4d9cff,
  chosenEntry: 0xc80f18,
  bar: 0xc0c0c0,
  barShade: 0x7a8299,
  shield: 0x5fd8ff,
  danger: 0xf0402e,
} as const;

export const TOP_LEFT = Graphics.TOP | Graphics.LEFT;
export const TOP_CENTER = Graphics.TOP | Graphics.HCENTER;
export const TOP_RIGHT = Graphics.TOP | Graphics.RIGHT;

const POSTER_WIDTHS = [132, 176, 208, 240, 360];

export function boldFont(size: number): Font {
  return Font.getFont(Font.FACE_SYSTEM, Font.STYLE_BOLD, size);
}

export function smallFont(): Font {
  return Font.getFont(Font.FACE_SYSTEM, Font.STYLE_PLAIN, Font.SIZE_SMALL);
}

/** A picture in the size that was drawn for this screen. */
export function loadPoster(name: string, screenWidth: number): Image {
  const width = POSTER_WIDTHS.find((candidate) => candidate >= screenWidth) ?? POSTER_WIDTHS.at(-1);
  return Image.createImage(`/posters/${width}/${name}.png`);
}

/** Clears the screen, and puts a poster above a line. A short screen loses some of the sky. */
export function drawPoster(g: Graphics, canvas: Canvas, poster: Image, bottom: number): void {
  g.setColor(COLORS.ink);
  g.fillRect(0, 0, canvas.getWidth(), canvas.getHeight());
  g.drawImage(poster, canvas.getWidth() >> 1, Math.min(0, bottom - poster.getHeight()), TOP_CENTER);
}

/** A full-screen canvas has no labels for its commands, so it draws them in its lower corners. */
export function drawSoftKey(g: Graphics, canvas: Canvas, side: 'left' | 'right', label: string): void {
  const font = smallFont();
  const width = font.stringWidth(label) + 5;
  const x = side === 'left' ? 0 : canvas.getWidth() - width;
  const y = canvas.getHeight() - font.getHeight();
  g.setColor(COLORS.ink);
  g.fillRect(x, y, width, font.getHeight());
  g.setColor(COLORS.text);
  g.setFont(font);
  g.drawString(label, x + 3, y, TOP_LEFT);
}
