/**
 * An area, as the game reads a Tiled map. Its one tile layer is the ground, where a tile may be `solid`. A tile object
 * is scenery: it stands `base` pixels above its lower edge, blocks a `footprint` of tiles, and may have an `event`. The
 * other objects are of the classes `arrival`, `exit`, `trigger`, `villager` and `monster`. Any object may be there only
 * `when` a flag is set, or `until` one is.
 */
import type { MapObject, Tile, TileMap } from 'jamjar/readers';
import type { Point, Progress } from './progress.ts';
import { type Conditional, isPresent } from './story.ts';
import { Terrain, toPoint } from './terrain.ts';

/** Scenery or a villager that comes and goes, or that does something when the hero walks into it. */
export interface Fixture extends Point, Conditional {
  readonly event?: string;
  readonly isVillager: boolean;
  readonly cells: readonly number[];
  isThere: boolean;
}

/** An invisible map object. Its position is its centre. */
export interface Marker extends Point, Conditional {
  readonly name: string;
  /** Half its size along the tiles' axes. */
  readonly reachU: number;
  readonly reachV: number;
}

/** Hundreds of trees would fill a small heap as objects, so they are parallel arrays, sorted from back to front. */
export interface Scenery {
  readonly x: Int16Array;
  readonly y: Int16Array;
  /** An index of the map's tiles. */
  readonly tile: Uint16Array;
  readonly fixtures: ReadonlyMap<number, Fixture>;
}

export class Area {
  readonly ground: Pick<TileMap, 'width' | 'height' | 'tileWidth' | 'tileHeight' | 'tiles' | 'tileLayers'>;
  readonly terrain: Terrain;
  readonly scenery: Scenery;
  readonly fixtures: Fixture[] = [];
  readonly arrivals: Marker[];
  readonly exits: Marker[];
  readonly triggers: Marker[];
  readonly spawnPoints: Marker[];

  constructor(
    readonly name: string,
    { objectLayers, properties, ...ground }: TileMap,
  ) {
    const { left, top, width, height } = properties as Record<string, number>;
    this.ground = ground;
    this.terrain = new Terrain(ground, { x: left, y: top, width, height });
    const objects = objectLayers.flatMap((layer) => layer.objects);
    const markers = (type: string): Marker[] => objects.filter((object) => object.type === type).map(markerOf);
    this.arrivals = markers('arrival');
    this.exits = markers('exit');
    this.triggers = markers('trigger');
    this.spawnPoints = markers('monster');
    this.scenery = this.placeScenery(objects.filter(({ tile }) => tile));
    for (const { name: event, when, until, ...point } of markers('villager')) {
      const cell = this.terrain.cellAt(point);
      this.fixtures.push({
        ...this.terrain.middleOf(cell),
        event,
        when,
        until,
        isVillager: true,
        cells: [cell],
        isThere: false,
      });
    }
  }

  /** Opens and shuts gates, and moves villagers in and out, to suit the story. */
  follow(progress: Progress): void {
    for (const fixture of this.fixtures) {
      if (fixture.isThere === isPresent(fixture, progress)) continue;
      fixture.isThere = !fixture.isThere;
      this.terrain.occupy(fixture.cells, fixture.isThere ? 1 : -1);
    }
  }

  private placeScenery(objects: MapObject[]): Scenery {
    const { length } = objects;
    const fixtures = new Map<number, Fixture>();
    const scenery = { x: new Int16Array(length), y: new Int16Array(length), tile: new Uint16Array(length), fixtures };
    // Sorting plain numbers is far quicker than calling back to compare objects.
    const order = Int32Array.from(
      objects,
      ({ x, y, properties }, index) => ((x + y - 2 * Number(properties.base)) << 16) | index,
    ).sort();
    order.forEach((key, index) => {
      const { x, y, tile, properties } = objects[key & 0xffff];
      const { when, until, event } = properties as Conditional & { event?: string };
      const footprint = Number(properties.footprint);
      const point = { x: x - y, y: key >> 17 };
      scenery.x[index] = point.x;
      scenery.y[index] = point.y;
      scenery.tile[index] = this.ground.tiles.indexOf(tile as Tile);
      if (when || until || event) {
        const fixture = {
          ...point,
          event,
          when,
          until,
          isVillager: false,
          cells: this.terrain.cellsUnder(point, footprint),
          isThere: false,
        };
        fixtures.set(index, fixture);
        this.fixtures.push(fixture);
      } else {
        this.terrain.occupy(
          footprint === 1 ? [this.terrain.cellAt(point)] : this.terrain.cellsUnder(point, footprint),
          1,
        );
      }
    });
    return scenery;
  }
}

function markerOf({ name, x, y, width, height, properties }: MapObject): Marker {
  const { when, until } = properties as Conditional;
  return { ...toPoint(x + width / 2, y + height / 2), name, when, until, reachU: width / 2, reachV: height / 2 };
}

export function isWithin(marker: Marker, { x, y }: Point): boolean {
  const across = (x - marker.x) / 2;
  const down = y - marker.y;
  return Math.abs(down + across) <= marker.reachU && Math.abs(down - across) <= marker.reachV;
}
