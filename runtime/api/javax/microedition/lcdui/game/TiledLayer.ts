import { isWithin } from '../../../../core/arrays.ts';
import { platform } from '../../../../core/context.ts';
import type { Handle } from '../../../../core/handle.ts';
import { IllegalArgumentException } from '../../../../java/lang/IllegalArgumentException.ts';
import { IndexOutOfBoundsException } from '../../../../java/lang/IndexOutOfBoundsException.ts';
import type { Graphics } from '../Graphics.ts';
import { checkSize, hold } from '../graphics-checks.ts';
import type { Image } from '../Image.ts';
import { begin } from '../pen.ts';
import { Layer } from './Layer.ts';
import { cutSheet, type Sheet } from './sheet.ts';

interface TilesRecord {
  /** The cells, which the platform keeps. */
  readonly grid: Handle;
  readonly columns: number;
  readonly rows: number;
  sheet: Sheet;
  /** The static tile that each animated one shows; the first is for -1. */
  animated: number[];
}

/**
 * A layer that is a grid of cells. A cell holds 0 for nothing, a static tile of the image, numbered from 1, or an
 * animated tile, numbered from -1 downwards, which stands for whichever static tile it is set to.
 */
export class TiledLayer extends Layer {
  /** @internal */
  readonly $tiles: TilesRecord;

  constructor(columns: number, rows: number, image: Image, tileWidth: number, tileHeight: number) {
    super();
    checkSize(columns, rows);
    const sheet = cutSheet(image, tileWidth, tileHeight);
    const grid = hold(platform().drawing.createGrid(columns | 0, rows | 0));
    this.$tiles = { grid, columns: columns | 0, rows: rows | 0, sheet, animated: [] };
    fitToCells(this);
  }

  /** Replaces the tiles. If there are fewer than before, the cells are emptied and the animated tiles are deleted. */
  setStaticTileSet(image: Image, tileWidth: number, tileHeight: number): void {
    const sheet = cutSheet(image, tileWidth, tileHeight);
    const record = this.$tiles;
    if (sheet.count < record.sheet.count) {
      fill(record, 0, 0, record.columns, record.rows, 0);
      record.animated = [];
    }
    record.sheet = sheet;
    fitToCells(this);
  }

  /** Returns the number of the new tile. */
  createAnimatedTile(staticTile: number): number {
    const animatedTile = ~this.$tiles.animated.length;
    animate(this.$tiles, animatedTile, staticTile);
    return animatedTile;
  }

  setAnimatedTile(animatedTile: number, staticTile: number): void {
    checkTile(animatedTile, -this.$tiles.animated.length, -1);
    animate(this.$tiles, animatedTile, staticTile);
  }

  getAnimatedTile(animatedTile: number): number {
    checkTile(animatedTile, -this.$tiles.animated.length, -1);
    return this.$tiles.animated[~animatedTile];
  }

  setCell(column: number, row: number, tile: number): void {
    fill(this.$tiles, column, row, 1, 1, tile);
  }

  fillCells(column: number, row: number, columns: number, rows: number, tile: number): void {
    if (columns < 0 || rows < 0) throw new IllegalArgumentException(`The size ${columns}x${rows} is negative`);
    fill(this.$tiles, column, row, columns, rows, tile);
  }

  getCell(column: number, row: number): number {
    checkCells(this.$tiles, column, row, 1, 1);
    return platform().drawing.cellAt(this.$tiles.grid.id, column | 0, row | 0);
  }

  getCellWidth(): number {
    return this.$tiles.sheet.width;
  }

  getCellHeight(): number {
    return this.$tiles.sheet.height;
  }

  getColumns(): number {
    return this.$tiles.columns;
  }

  getRows(): number {
    return this.$tiles.rows;
  }

  paint(g: Graphics): void {
    const { x, y, visible } = this.$layer;
    if (!visible) return;
    const { grid, sheet } = this.$tiles;
    const pen = g.$pen;
    begin(pen).drawGrid(grid.id, sheet.image.$handle.id, sheet.width, sheet.height, (pen.x + x) | 0, (pen.y + y) | 0);
  }
}

function fitToCells({ $layer, $tiles }: TiledLayer): void {
  $layer.width = Math.imul($tiles.columns, $tiles.sheet.width);
  $layer.height = Math.imul($tiles.rows, $tiles.sheet.height);
}

function fill(record: TilesRecord, column: number, row: number, columns: number, rows: number, tile: number): void {
  checkCells(record, column, row, columns, rows);
  checkTile(tile, -record.animated.length, record.sheet.count);
  platform().drawing.fillCells(record.grid.id, column | 0, row | 0, columns | 0, rows | 0, tile | 0);
}

function animate(record: TilesRecord, animatedTile: number, staticTile: number): void {
  checkTile(staticTile, 0, record.sheet.count);
  record.animated[~animatedTile] = staticTile | 0;
  platform().drawing.animateTile(record.grid.id, animatedTile | 0, staticTile | 0);
}

function checkCells(record: TilesRecord, column: number, row: number, columns: number, rows: number): void {
  if (!isWithin(record.columns, column | 0, columns | 0) || !isWithin(record.rows, row | 0, rows | 0)) {
    throw new IndexOutOfBoundsException(`${columns}x${rows} cells at ${column},${row} are not within the grid`);
  }
}

function checkTile(tile: number, lowest: number, highest: number): void {
  if (!(tile >= lowest && tile <= highest)) throw new IndexOutOfBoundsException(`There is no such tile as ${tile}`);
}
