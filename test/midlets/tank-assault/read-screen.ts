/** Reads the screen as a player does: by finding words and pictures on it. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeImage } from 'jamjar';
import { Font, Graphics, Image } from 'jamjar/midp';
import { startSuite } from '../../support/suite-context.ts';
import { FOLDER } from './game.ts';

/** Where a text is on the screen, and its colour, in any of the handset's fonts; or `null`. */
export async function findText(phone, text) {
  await startSuite({ device: phone.profile });
  for (const style of [Font.STYLE_BOLD, Font.STYLE_PLAIN]) {
    for (const size of [Font.SIZE_SMALL, Font.SIZE_MEDIUM, Font.SIZE_LARGE]) {
      const found = findStencil(phone.screen, stencilOf(text, Font.getFont(Font.FACE_SYSTEM, style, size)));
      if (found) return found;
    }
  }
  return null;
}

/** Those of the texts that are on the screen, from the top down. */
export async function textsShown(phone, ...texts) {
  const found = [];
  for (const text of texts) found.push({ text, place: await findText(phone, text) });
  return found
    .filter(({ place }) => place)
    .sort((a, b) => a.place.y - b.place.y)
    .map(({ text }) => text);
}

function stencilOf(text, font) {
  const [width, height] = [font.stringWidth(text), font.getHeight()];
  const image = Image.createImage(width, height);
  const g = image.getGraphics();
  g.setFont(font);
  g.drawString(text, 0, 0, Graphics.TOP | Graphics.LEFT);
  const pixels = new Int32Array(width * height);
  image.getRGB(pixels, 0, width, 0, 0, width, height);
  const points = [...pixels].map((color, at) => ({ x: at % width, y: Math.floor(at / width), isInk: color !== -1 }));
  const ink = points.filter(({ isInk }) => isInk);
  return { width, ink, points: points.slice(points.indexOf(ink[0]), points.indexOf(ink.at(-1)) + 1) };
}

function findStencil({ width, height, pixels }, stencil) {
  const [first] = stencil.ink;
  for (let y = -first.y; y < height; y++) {
    for (let x = 0; x <= width - stencil.width; x++) {
      const color = pixels[(y + first.y) * width + x + first.x];
      const fits = (point) => (pixels[(y + point.y) * width + x + point.x] === color) === point.isInk;
      if (stencil.points.every(fits)) return { x, y, color: color & 0xffffff };
    }
  }
  return null;
}

/** The outlines of neighbouring glyphs overlap. */
const INK = 0xff14101f | 0;
const sheets = new Map();

/** The frames of a picture in res/. */
export function sheet(path, frameWidth, frameHeight = frameWidth) {
  if (!sheets.has(path)) sheets.set(path, decodeImage(new Uint8Array(readFileSync(join(FOLDER, 'res', path)))));
  const { width, pixels } = sheets.get(path);
  const across = width / frameWidth;
  return {
    /** What share of a frame's pixels are on the screen, with its centre here. Other things may cover some. */
    shareAt(screen, frame, centerX, centerY, ignored = 0) {
      const [left, top] = [Math.trunc(centerX - (frameWidth >> 1)), Math.trunc(centerY - (frameHeight >> 1))];
      let [drawn, same] = [0, 0];
      for (let y = 0; y < frameHeight; y++) {
        for (let x = 0; x < frameWidth; x++) {
          const color =
            pixels[(Math.floor(frame / across) * frameHeight + y) * width + (frame % across) * frameWidth + x];
          if (color >>> 24 === 0 || color === ignored) continue;
          drawn++;
          if (screen.pixels[(top + y) * screen.width + left + x] === color) same++;
        }
      }
      return same / drawn;
    },
  };
}

/** The status bar of the default handset, from left to right, with `F` for the flag and `T` for each tank. */
export function readStatusBar({ screen }) {
  const glyphs = sheet('status-2.png', 18, 20);
  let text = '';
  for (let x = 9; x < screen.width - 8; x++) {
    for (const [cell, name] of [...'0123456789FT'].entries())
      if (glyphs.shareAt(screen, cell, x, 12, INK) === 1) text += name;
  }
  return text;
}

/** The columns in which a row of the screen has a colour. */
export function columnsOf(phone, color, y) {
  return Array.from({ length: phone.screen.width }, (_, x) => x).filter((x) => phone.pixel(x, y) === color);
}
