import { Font } from '../api/javax/microedition/lcdui/Font.ts';
import type { DrawingPort, PixelArray, PlacedRegion } from '../api/platform/drawing.ts';
import { type AlphaTable, midpAlphas, nokiaAlphas, withAlpha } from '../graphics/alpha.ts';
import { copyArea, drawArray, drawConverted, drawRegion } from '../graphics/blit.ts';
import { collide, collideWithTiles, type Placed } from '../graphics/collision.ts';
import { displayColor } from '../graphics/color-depth.ts';
import { drawArc, drawRoundRect, fillArc, fillRoundRect } from '../graphics/curves.ts';
import { drawLine, drawRect } from '../graphics/lines.ts';
import { Painter } from '../graphics/painter.ts';
import { storePixels, unpacker } from '../graphics/pixel-formats.ts';
import { drawPolygon, fillPolygon } from '../graphics/polygons.ts';
import { regionAt, regionOf } from '../graphics/region.ts';
import { PixelMemory } from '../graphics/simd/pixel-memory.ts';
import { createSurface, type Surface } from '../graphics/surface.ts';
import { BitmapFont } from '../graphics/text/fonts.ts';
import { drawTiles, type TileMap } from '../graphics/tiles.ts';
import { fillTriangle } from '../graphics/triangles.ts';
import { COSTS } from '../kernel/costs.ts';
import { Grids } from './grids.ts';
import type { Services } from './services.ts';
import { Surfaces } from './surfaces.ts';

/** Reports a clip, a filled rectangle or a picture, before the painter's clip is applied to it. */
export type Coverage = (
  painter: Painter,
  x: number,
  y: number,
  width: number,
  height: number,
  source?: Surface,
) => void;

/** Executes the library's drawing, and charges the clock for it. All that a snapshot needs is in `Handles`. */
export class DrawingSystem extends Grids implements DrawingPort {
  /** Counts painting calls, for the inspector. */
  drawCalls = 0;
  /** Count what is drawn in 3D, for the inspector. */
  triangles = 0;
  shadedPixels = 0;
  /** Set only in the trial that finds a suite's screen size. */
  onCover: Coverage | null = null;
  private readonly painter = new Painter(createSurface(0, 0), PixelMemory.shared);
  /** Most calls paint on the same surface as the last, and looking it up takes a tenth of a small shape's time. */
  private targetId = 0;
  private targetRevision = -1;
  private readonly fonts: (BitmapFont | undefined)[] = [];
  private readonly midpAlphas: AlphaTable;
  private readonly nokiaAlphas: AlphaTable;
  private readonly surfaces: Surfaces;

  constructor(services: Services) {
    super(services);
    this.midpAlphas = midpAlphas(services.profile.alphaLevels);
    this.nokiaAlphas = nokiaAlphas(services.profile.alphaLevels);
    this.surfaces = new Surfaces(services, this.midpAlphas);
  }

  /** The surface itself, not a copy. */
  pixelsOf(surface: number): Surface {
    return this.surfaces.get(surface);
  }

  createSurface(width: number, height: number, color: number, charged: boolean): number {
    return this.surfaces.blank(width, height, withAlpha(color, this.nokiaAlphas), charged);
  }

  decodeSurface(file: Uint8Array, mutable: boolean): number {
    return this.surfaces.decode(file, mutable);
  }

  copySurface(source: number, x: number, y: number, width: number, height: number, transform: number): number {
    const image = this.pixelsOf(source);
    return this.surfaces.copy(image.pixels, regionOf(image, x, y, width, height, transform), true);
  }

  importSurface(pixels: Int32Array, width: number, height: number, hasAlpha: boolean): number {
    return this.surfaces.copy(pixels, regionAt(0, width, width, height, 0), hasAlpha);
  }

  surfaceWidth(surface: number): number {
    return this.pixelsOf(surface).width;
  }

  surfaceHeight(surface: number): number {
    return this.pixelsOf(surface).height;
  }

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
  ): void {
    const image = this.pixelsOf(surface);
    storePixels(image.pixels, regionOf(image, x, y, width, height), { pixels, mask, format, scanLength }, offset);
    this.services.clock.spend(width * height * COSTS.pixel);
  }

  displayColor(color: number): number {
    return displayColor(color, this.services.profile.colorBits);
  }

  regionsCollide(...args: Parameters<DrawingPort['regionsCollide']>): boolean {
    const [width, height] = args.slice(16);
    const first = this.placed(args, 0);
    this.spendOnCollision(first, width, height);
    return collide(first, this.placed(args, 8), width, height);
  }

  gridCollides(...args: Parameters<DrawingPort['gridCollides']>): boolean {
    const [grid, tiles, tileWidth, tileHeight, x, y] = args;
    const [width, height] = args.slice(14);
    const placed = this.placed(args, 6);
    this.spendOnCollision(placed, width, height);
    return collideWithTiles(this.tileMap(grid, tiles, tileWidth, tileHeight, x, y), placed, width, height);
  }

  fontHeight(font: number): number {
    return this.font(font).height;
  }

  fontBaseline(font: number): number {
    return this.font(font).baseline;
  }

  textWidth(font: number, text: string): number {
    this.services.clock.spend(text.length * COSTS.glyph);
    return this.font(font).stringWidth(text);
  }

  caretX(font: number, text: string, index: number): number {
    this.services.clock.spend(Math.min(index, text.length) * COSTS.glyph);
    return this.font(font).caretX(text, index);
  }

  begin(
    surface: number,
    left: number,
    top: number,
    right: number,
    bottom: number,
    color: number,
    dotted: boolean,
  ): void {
    const { painter } = this;
    this.drawCalls++;
    const { revision } = this.services.handles;
    if (surface !== this.targetId || revision !== this.targetRevision) {
      painter.target = this.pixelsOf(surface);
      this.targetId = surface;
      this.targetRevision = revision;
    }
    painter.admitTarget();
    painter.setClip(left, top, right - left, bottom - top);
    painter.color = withAlpha(color, this.nokiaAlphas);
    painter.dotted = dotted;
    this.onCover?.(painter, left, top, right - left, bottom - top);
  }

  drawLine(x1: number, y1: number, x2: number, y2: number): void {
    drawLine(this.painter, x1, y1, x2, y2);
    this.chargeClock();
  }

  drawRect(x: number, y: number, width: number, height: number): void {
    drawRect(this.painter, x, y, width, height);
    this.chargeClock();
  }

  fillRect(x: number, y: number, width: number, height: number): void {
    this.onCover?.(this.painter, x, y, width, height);
    this.painter.fillRect(x, y, width, height);
    this.chargeClock();
  }

  drawRoundRect(x: number, y: number, width: number, height: number, arcWidth: number, arcHeight: number): void {
    drawRoundRect(this.painter, x, y, width, height, arcWidth, arcHeight);
    this.chargeClock();
  }

  fillRoundRect(x: number, y: number, width: number, height: number, arcWidth: number, arcHeight: number): void {
    fillRoundRect(this.painter, x, y, width, height, arcWidth, arcHeight);
    this.chargeClock();
  }

  drawArc(x: number, y: number, width: number, height: number, startAngle: number, arcAngle: number): void {
    drawArc(this.painter, x, y, width, height, startAngle, arcAngle);
    this.chargeClock();
  }

  fillArc(x: number, y: number, width: number, height: number, startAngle: number, arcAngle: number): void {
    fillArc(this.painter, x, y, width, height, startAngle, arcAngle);
    this.chargeClock();
  }

  fillTriangle(x1: number, y1: number, x2: number, y2: number, x3: number, y3: number): void {
    fillTriangle(this.painter, x1, y1, x2, y2, x3, y3);
    this.chargeClock();
  }

  drawPolygon(points: Int32Array): void {
    drawPolygon(this.painter, points);
    this.services.clock.spend(points.length * COSTS.element);
    this.chargeClock();
  }

  fillPolygon(points: Int32Array): void {
    fillPolygon(this.painter, points);
    this.services.clock.spend(points.length * COSTS.element);
    this.chargeClock();
  }

  drawText(font: number, text: string, x: number, top: number, halvesLeft: number): void {
    const left = halvesLeft === 0 ? x : x - ((this.textWidth(font, text) * halvesLeft) >> 1);
    this.font(font).draw(this.painter, text, left, top);
    this.services.clock.spend(text.length * COSTS.glyph);
    this.chargeClock();
  }

  drawRegion(
    source: number,
    sourceX: number,
    sourceY: number,
    width: number,
    height: number,
    transform: number,
    x: number,
    y: number,
  ): void {
    const image = this.pixelsOf(source);
    const region = regionOf(image, sourceX, sourceY, width, height, transform);
    this.onCover?.(this.painter, x, y, region.width, region.height, image);
    drawRegion(this.painter, image, region, x, y);
    this.chargeClock();
  }

  copyArea(sourceX: number, sourceY: number, width: number, height: number, x: number, y: number): void {
    copyArea(this.painter, sourceX, sourceY, width, height, x, y);
    this.chargeClock();
  }

  drawRgb(
    pixels: Int32Array,
    hasAlpha: boolean,
    offset: number,
    scanLength: number,
    x: number,
    y: number,
    width: number,
    height: number,
  ): void {
    const region = regionAt(offset, scanLength, width, height, 0);
    drawArray(this.painter, pixels, hasAlpha ? 'blended' : 'ignored', region, x, y, this.midpAlphas);
    this.chargeClock();
  }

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
  ): void {
    const read = unpacker({ pixels, mask, format, scanLength });
    const region = regionAt(offset, scanLength, width, height, transform);
    drawConverted(this.painter, read, hasAlpha ? 'blended' : 'ignored', region, x, y, this.nokiaAlphas);
    this.chargeClock();
  }

  drawGrid(grid: number, tiles: number, tileWidth: number, tileHeight: number, x: number, y: number): void {
    drawTiles(this.painter, this.tileMap(grid, tiles, tileWidth, tileHeight, x, y));
    this.chargeClock();
  }

  /** Advances the clock by the cost of what the painter has just drawn. */
  private chargeClock(): void {
    const { painter } = this;
    this.services.clock.spend(COSTS.drawingCall + painter.written * COSTS.pixel + painter.blended * COSTS.blendedPixel);
    painter.memory.endCall(painter.written + painter.blended);
    painter.written = 0;
    painter.blended = 0;
  }

  /** A collision rectangle may be huge, but only the pixels of the frame are compared. */
  private spendOnCollision({ region }: Placed, width: number, height: number): void {
    this.services.clock.spend(Math.min(width, region.width) * Math.min(height, region.height) * COSTS.pixel);
  }

  private tileMap(grid: number, tiles: number, tileWidth: number, tileHeight: number, x: number, y: number): TileMap {
    return { grid: this.grid(grid), image: this.pixelsOf(tiles), tileWidth, tileHeight, x, y };
  }

  /** Reads the `PlacedRegion` that starts at `first` among a call's arguments. */
  private placed(args: readonly number[], first: number): Placed {
    const [surface, sourceX, sourceY, width, height, transform, x, y] = args.slice(first) as PlacedRegion;
    const image = this.pixelsOf(surface);
    return { image, region: regionOf(image, sourceX, sourceY, width, height, transform), x, y };
  }

  private font(id: number): BitmapFont {
    this.fonts[id] ??= fontOf(this.services, id);
    return this.fonts[id];
  }
}

function fontOf({ assets, profile: { fonts } }: Services, id: number): BitmapFont {
  const has = (attribute: number): boolean => (id & attribute) !== 0;
  const largerHeight = has(Font.SIZE_LARGE) ? fonts.large : fonts.medium;
  return new BitmapFont(assets, has(Font.SIZE_SMALL) ? fonts.small : largerHeight, {
    bold: has(Font.STYLE_BOLD),
    italic: has(Font.STYLE_ITALIC),
    underlined: has(Font.STYLE_UNDERLINED),
    monospace: has(Font.FACE_MONOSPACE),
  });
}
