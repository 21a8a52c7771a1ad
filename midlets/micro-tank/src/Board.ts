import { Image, TiledLayer } from 'jamjar/midp';
import level from './level.json';

const TILE_SIZE = 16;
const CELLS = 10;
export const BOARD_SIZE = CELLS * TILE_SIZE;

/** The tiles of res/tiles.png, which MIDP numbers from 1, by their letters in level.json. */
const TILES: Record<string, number> = { '.': 1, ',': 2, '"': 3, '#': 4, o: 5, '*': 6, x: 7 };

/** After those come the four quarters of the pond, once for each ripple. */
const POND = { letters: 'abcd', firstTile: 8, ripples: 3, ticksPerRipple: 4 };

/** Two layers, because a sprite collides with every tile of a layer, and the tank must drive over the ground. */
export class Board {
  readonly ground: TiledLayer;
  readonly obstacles: TiledLayer;
  private readonly pondTiles: number[];
  private ticks = 0;

  constructor() {
    const sheet = Image.createImage('/tiles.png');
    this.ground = new TiledLayer(CELLS, CELLS, sheet, TILE_SIZE, TILE_SIZE);
    this.obstacles = new TiledLayer(CELLS, CELLS, sheet, TILE_SIZE, TILE_SIZE);
    this.pondTiles = [...POND.letters].map((_, quarter) => this.obstacles.createAnimatedTile(POND.firstTile + quarter));
    this.fill(this.ground, level.ground);
    this.fill(this.obstacles, level.obstacles);
  }

  /** Lets a tick of time pass. Changing an animated tile changes every cell that holds it. */
  tick(): void {
    const ripple = Math.floor(this.ticks++ / POND.ticksPerRipple) % POND.ripples;
    const first = POND.firstTile + ripple * this.pondTiles.length;
    for (const [quarter, tile] of this.pondTiles.entries()) this.obstacles.setAnimatedTile(tile, first + quarter);
  }

  private fill(layer: TiledLayer, rows: string[]): void {
    for (const [row, letters] of rows.entries()) {
      for (const [column, letter] of [...letters].entries()) {
        // Tile 0 is an empty cell.
        layer.setCell(column, row, TILES[letter] ?? this.pondTiles[POND.letters.indexOf(letter)] ?? 0);
      }
    }
  }
}
