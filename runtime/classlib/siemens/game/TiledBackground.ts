import type { Graphics, Image } from '../../../api/index.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { newArray, spendOnElements } from '../../../jvm/binding/helpers.ts';
import { checkArgument } from '../../cldc/checks.ts';
import { BLACK, imageOfBitmap, OPAQUE_PALETTE, WHITE } from '../bitmaps.ts';
import { type GraphicObject, masked } from './GraphicObject.ts';

export const TILED_BACKGROUND = 'com/siemens/mp/game/TiledBackground';

const TILE_SIZE = 8;
const TILE = { transparent: 0, white: 1, black: 2, firstOwn: 3 } as const;

export interface TiledBackground extends GraphicObject {
  /** The suite's own tiles, one below another. */
  sheet: Image;
  /** The tiles' numbers, as unsigned bytes. */
  map: Int8Array;
  columns: number;
  rows: number;
  /** The pixel of the map that is drawn at the origin. */
  x: number;
  y: number;
}

const modulo = (value: number, divisor: number): number => ((value % divisor) + divisor) % divisor;

/** Fills the clip, and repeats the map in both directions. */
export function drawBackground({ sheet, map, columns, rows, x, y }: TiledBackground, g: Graphics): void {
  const [left, top] = [g.getClipX(), g.getClipY()];
  const [right, bottom] = [left + g.getClipWidth(), top + g.getClipHeight()];
  for (let tileY = top - modulo(top + y, TILE_SIZE); tileY < bottom; tileY += TILE_SIZE) {
    const rowStart = columns * modulo((tileY + y) / TILE_SIZE, rows);
    for (let tileX = left - modulo(left + x, TILE_SIZE); tileX < right; tileX += TILE_SIZE) {
      const tile = map[rowStart + modulo((tileX + x) / TILE_SIZE, columns)] & 255;
      if (tile >= TILE.firstOwn) {
        g.drawRegion(sheet, 0, (tile - TILE.firstOwn) * TILE_SIZE, TILE_SIZE, TILE_SIZE, 0, tileX, tileY, 0);
      } else if (tile !== TILE.transparent) {
        g.setColor(tile === TILE.white ? WHITE : BLACK);
        g.fillRect(tileX, tileY, TILE_SIZE, TILE_SIZE);
      }
    }
  }
  spendOnElements(Math.ceil(((right - left) * (bottom - top)) / (TILE_SIZE * TILE_SIZE)));
}

function initialize(
  self: TiledBackground,
  tiles: Image,
  mask: Image | null,
  cells: Int8Array,
  columns: number,
  rows: number,
): void {
  checkArgument(tiles.getWidth() === TILE_SIZE, `The tiles are not ${TILE_SIZE} pixels wide`);
  checkArgument(columns > 0 && rows > 0 && columns * rows <= cells.length, `The map is not ${columns} by ${rows}`);
  const map = newArray('byte', columns * rows);
  map.set(cells.subarray(0, map.length));
  spendOnElements(map.length);
  const tileCount = TILE.firstOwn + Math.floor(tiles.getHeight() / TILE_SIZE);
  checkArgument(
    map.every((tile) => (tile & 255) < tileCount),
    'The map has a tile that does not exist',
  );
  Object.assign(self, { sheet: masked(tiles, mask), map, columns, rows });
}

function imageOfTiles(data: Int8Array): Image {
  checkArgument(data.length % TILE_SIZE === 0, 'The bitmap is not a whole number of tiles');
  return imageOfBitmap(data, TILE_SIZE, data.length, OPAQUE_PALETTE);
}

export const tiledBackgroundClass = javaClass<TiledBackground>(TILED_BACKGROUND, { extends: 'GraphicObject' })
  .state({ sheet: null, map: null, columns: 0, rows: 0, x: 0, y: 0 })
  .methods({
    'new(Image tilePixels, Image? tileMask, byte[] map, int widthInTiles, int heightInTiles)': initialize,
    'new(ExtendedImage tilePixels, ExtendedImage? tileMask, byte[] map, int widthInTiles, int heightInTiles)': (
      self,
      tiles,
      mask,
      map,
      columns,
      rows,
    ) => initialize(self, tiles.image, mask?.image ?? null, map, columns, rows),
    'new(byte[] tilePixels, byte[]? tileMask, byte[] map, int widthInTiles, int heightInTiles)': (
      self,
      tiles,
      mask,
      map,
      columns,
      rows,
    ) => initialize(self, imageOfTiles(tiles), mask && imageOfTiles(mask), map, columns, rows),
    'void setPositionInMap(int x, int y)': (self, x, y) => Object.assign(self, { x, y }),
  });
