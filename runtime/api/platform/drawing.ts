/** In place of a handle's id: the thing can never fit in the heap. */
export const NO_ROOM = 0;
/** In place of a handle's id: the bytes are not an image that the handset can read. */
export const UNREADABLE = -1;

/** Pixels in one of the formats that Nokia's `DirectGraphics` numbers. MIDP's own are 888 and 8888. */
export type PixelArray = Int32Array | Int16Array | Uint8Array;

/**
 * Pixels, text and tile grids. Surfaces and grids are the ids of handles. Colours are ARGB, transforms are `Sprite`'s,
 * and a font is the union of `Font`'s face, style and size. The library checks arguments before they get here.
 */
export interface DrawingPort extends SurfacePort, PaintingPort, FontPort, GridPort {}

export interface SurfacePort {
  /** Makes a surface that can be painted on. Those that belong to the display are not charged to the heap. */
  createSurface(width: number, height: number, color: number, charged: boolean): number;
  decodeSurface(file: Uint8Array, mutable: boolean): number;
  copySurface(source: number, x: number, y: number, width: number, height: number, transform: number): number;
  importSurface(pixels: Int32Array, width: number, height: number, hasAlpha: boolean): number;
  surfaceWidth(surface: number): number;
  surfaceHeight(surface: number): number;
  /** Stores a rectangle of a surface in `pixels`, and its alpha in `mask`. Offset and scan length count pixels. */
  readPixels(
    surface: number,
    pixels: PixelArray,
    mask: Uint8Array | null,
    format: number,
    offset: number,
    scanLength: number,
    x: number,
    y: number,
    width: number,
    height: number,
  ): void;
  /** The colour that the screen shows for this one. */
  displayColor(color: number): number;

  /**
   * Whether two transformed regions, each put at its `x` and `y`, both have a visible pixel at the same place within
   * `width` by `height` pixels of the origin.
   */
  regionsCollide(...args: [...first: PlacedRegion, ...second: PlacedRegion, width: number, height: number]): boolean;
}

export type PlacedRegion = [
  surface: number,
  sourceX: number,
  sourceY: number,
  width: number,
  height: number,
  transform: number,
  x: number,
  y: number,
];

/** None of these calls has an answer, so they can be queued. Coordinates are the surface's own. */
export interface PaintingPort {
  /** Says where and how the next call paints. The clip lies within the surface, and ends before `right` and `bottom`. */
  begin(
    surface: number,
    left: number,
    top: number,
    right: number,
    bottom: number,
    color: number,
    dotted: boolean,
  ): void;

  drawLine(x1: number, y1: number, x2: number, y2: number): void;
  drawRect(x: number, y: number, width: number, height: number): void;
  fillRect(x: number, y: number, width: number, height: number): void;
  drawRoundRect(x: number, y: number, width: number, height: number, arcWidth: number, arcHeight: number): void;
  fillRoundRect(x: number, y: number, width: number, height: number, arcWidth: number, arcHeight: number): void;
  drawArc(x: number, y: number, width: number, height: number, startAngle: number, arcAngle: number): void;
  fillArc(x: number, y: number, width: number, height: number, startAngle: number, arcAngle: number): void;
  fillTriangle(x1: number, y1: number, x2: number, y2: number, x3: number, y3: number): void;
  /** @param points The x and the y of each corner in turn. */
  drawPolygon(points: Int32Array): void;
  fillPolygon(points: Int32Array): void;

  /** @param halvesLeft How many halves of the text's width lie to the left of `x`: 0, 1 or 2. */
  drawText(font: number, text: string, x: number, top: number, halvesLeft: number): void;
  drawRegion(...region: PlacedRegion): void;
  copyArea(sourceX: number, sourceY: number, width: number, height: number, x: number, y: number): void;
  drawRgb(
    pixels: Int32Array,
    hasAlpha: boolean,
    offset: number,
    scanLength: number,
    x: number,
    y: number,
    width: number,
    height: number,
  ): void;
  /** Like `drawRgb`, with Nokia's formats and Nokia's rule that only an alpha of zero is ever invisible. */
  drawPixels(
    pixels: PixelArray,
    mask: Uint8Array | null,
    format: number,
    hasAlpha: boolean,
    offset: number,
    scanLength: number,
    x: number,
    y: number,
    width: number,
    height: number,
    transform: number,
  ): void;
  drawGrid(grid: number, tiles: number, tileWidth: number, tileHeight: number, x: number, y: number): void;
}

export interface FontPort {
  fontHeight(font: number): number;
  fontBaseline(font: number): number;
  textWidth(font: number, text: string): number;
  /** How far from the left of a line the caret is, when it follows `index` characters. */
  caretX(font: number, text: string, index: number): number;
}

/** The cells of a `TiledLayer`. Tiles are numbered as it numbers them: static above zero, animated below. */
export interface GridPort {
  createGrid(columns: number, rows: number): number;
  fillCells(grid: number, column: number, row: number, columns: number, rows: number, tile: number): void;
  cellAt(grid: number, column: number, row: number): number;
  animateTile(grid: number, animatedTile: number, staticTile: number): void;
  /** Whether a cell that is not empty lies in a rectangle of cells. */
  hasTileIn(grid: number, column: number, row: number, columns: number, rows: number): boolean;
  /** As `regionsCollide`, with a grid in place of the first region. */
  gridCollides(
    ...args: [
      grid: number,
      tiles: number,
      tileWidth: number,
      tileHeight: number,
      x: number,
      y: number,
      ...region: PlacedRegion,
      width: number,
      height: number,
    ]
  ): boolean;
}
