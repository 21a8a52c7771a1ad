/** The colours, type and small pieces that the screens share. */
import { type Canvas, Font, Form, Graphics, Image } from 'jamjar/midp';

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
  danger: 0xff5a44,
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

/** Text that can be read over any picture, centred on `x`. */
export function drawOutlined(g: Graphics, text: string, x: number, y: number, color: number): void {
  g.setColor(COLORS.ink);
  for (let dx = -1; dx <= 1; dx++) for (let dy = -1; dy <= 1; dy++) g.drawString(text, x + dx, y + dy, TOP_CENTER);
  g.setColor(color);
  g.drawString(text, x, y, TOP_CENTER);
}

/** Most phones hide their soft keys' labels in full-screen mode. One that does has more room there than on a form. */
export function hidesSoftKeys(canvas: Canvas): boolean {
  return canvas.getHeight() > new Form(null).getHeight();
}

/** Draws a label in a lower corner. */
export function drawSoftKey(g: Graphics, canvas: Canvas, side: 'left' | 'right', label: string): void {
  const font = smallFont();
  const inset = (font.stringWidth(label) >> 1) + 3;
  g.setFont(font);
  const x = side === 'left' ? inset : canvas.getWidth() - inset;
  drawOutlined(g, label, x, canvas.getHeight() - font.getHeight() - 1, COLORS.text);
}
