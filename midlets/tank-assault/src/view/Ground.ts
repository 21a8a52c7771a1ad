import { getResourceAsText, Image, type LayerManager, TiledLayer } from 'jamjar/midp';
import type { Field } from '../rules/geometry.ts';

const TILE = 16;
const FRAMES_PER_RIPPLE = 8;
/** Ground beyond each side of the field, which shows when it shakes. */
const OVERHANG = 2;

/**
 * A level's terrain. Its map is text: a line for each animated tile, listing the tiles that it shows in turn; an empty
 * line; then the rows of cells, from the level's end to its start. A screen shows as many middle columns as fit.
 */
export class Ground {
  private readonly layer: TiledLayer;
  private readonly animations: number[][];
  private readonly left: number;

  constructor(layers: LayerManager, folder: string, field: Field) {
    const [animations, rows] = getResourceAsText(`${folder}/ground.map`)
      .trim()
      .split(/\n\s*\n/)
      .map((section) => section.split('\n'));
    const across = numbersOf(rows[0]).length;
    const skipped = Math.max(0, Math.floor((across - (field.width + 2 * OVERHANG) / TILE) / 2));
    const columns = across - 2 * skipped;

    this.layer = new TiledLayer(columns, rows.length, Image.createImage(`${folder}/tiles.png`), TILE, TILE);
    this.animations = animations.map(numbersOf);
    for (const [first] of this.animations) this.layer.createAnimatedTile(first);
    for (const [row, text] of rows.entries()) {
      const cells = numbersOf(text);
      for (let column = 0; column < columns; column++) this.layer.setCell(column, row, cells[skipped + column]);
    }
    this.left = (field.width - this.layer.getWidth()) >> 1;
    layers.append(this.layer);
  }

  /** @param remaining How much of the map is above the screen. */
  step(remaining: number, frame: number): void {
    this.layer.setPosition(this.left, -remaining);
    if (frame % FRAMES_PER_RIPPLE !== 0) return;
    for (const [n, tiles] of this.animations.entries()) {
      this.layer.setAnimatedTile(-1 - n, tiles[(frame / FRAMES_PER_RIPPLE) % tiles.length]);
    }
  }
}

function numbersOf(line: string): number[] {
  return line.trim().split(/\s+/).map(Number);
}
