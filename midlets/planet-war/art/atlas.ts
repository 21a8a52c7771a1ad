import { Bitmap } from '../../studio/bitmap.ts';
import type { Place } from '../src/view/sheets.ts';

/** Packs animations onto one sheet, on shelves, tallest first. Gives the sheet and where each one lies on it. */
export function packAtlas(animations: Record<string, Bitmap[]>): { sheet: Bitmap; places: Record<string, Place> } {
  const strips = Object.entries(animations)
    .map(([name, frames]) => ({ name, frames, strip: Bitmap.sheet(frames) }))
    .sort((a, b) => b.strip.height - a.strip.height);
  const width = Math.max(...strips.map(({ strip }) => strip.width));
  const shelves: { top: number; used: number }[] = [];
  const places: Record<string, Place> = {};
  let height = 0;
  for (const { name, frames, strip } of strips) {
    let shelf = shelves.find(({ used }) => used + strip.width <= width);
    if (!shelf) {
      shelf = { top: height, used: 0 };
      shelves.push(shelf);
      height += strip.height;
    }
    places[name] = [shelf.used, shelf.top, frames[0].width, strip.height, frames.length];
    shelf.used += strip.width;
  }
  const sheet = new Bitmap(width, height);
  for (const { name, strip } of strips) sheet.draw(strip, places[name][0], places[name][1]);
  return { sheet, places };
}
