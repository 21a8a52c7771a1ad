import { type GridPort, NO_ROOM } from '../api/platform/drawing.ts';
import type { Grid } from '../graphics/tiles.ts';
import { COSTS } from '../kernel/costs.ts';
import type { Resource } from './handles.ts';
import type { Services } from './services.ts';

interface GridResource extends Resource, Grid {
  readonly kind: 'grid';
}

/** Keeps the cells of a suite's tiled layers. */
export class Grids implements Omit<GridPort, 'gridCollides'> {
  constructor(protected readonly services: Services) {}

  createGrid(columns: number, rows: number): number {
    const { heap, handles, clock, trace } = this.services;
    const heapBytes = columns * rows * Int32Array.BYTES_PER_ELEMENT;
    if (!heap.canHold(heapBytes)) {
      trace.record({ kind: 'outOfMemory', requestedBytes: heapBytes });
      return NO_ROOM;
    }
    heap.charge(heapBytes);
    clock.spend(columns * rows * COSTS.element);
    const grid: GridResource = {
      kind: 'grid',
      heapBytes,
      columns,
      rows,
      cells: new Int32Array(columns * rows),
      animated: [],
    };
    return handles.add(grid);
  }

  fillCells(id: number, column: number, row: number, columns: number, rows: number, tile: number): void {
    const grid = this.grid(id);
    for (let y = row; y < row + rows; y++) {
      const start = y * grid.columns + column;
      grid.cells.fill(tile, start, start + columns);
    }
    this.services.clock.spend(columns * rows * COSTS.element);
  }

  cellAt(id: number, column: number, row: number): number {
    const grid = this.grid(id);
    return grid.cells[row * grid.columns + column];
  }

  animateTile(id: number, animatedTile: number, staticTile: number): void {
    this.grid(id).animated[~animatedTile] = staticTile;
  }

  hasTileIn(id: number, column: number, row: number, columns: number, rows: number): boolean {
    const grid = this.grid(id);
    this.services.clock.spend(columns * rows * COSTS.element);
    for (let y = row; y < row + rows; y++) {
      for (let x = column; x < column + columns; x++) if (grid.cells[y * grid.columns + x] !== 0) return true;
    }
    return false;
  }

  protected grid(id: number): Grid {
    return this.services.handles.get<GridResource>(id, 'grid');
  }
}
