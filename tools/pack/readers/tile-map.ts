/** What `readMap` gives. Positions are Tiled's, rounded to whole pixels. */

/** Custom properties. A colour or a file is a string, and a reference to an object is its ID. */
export interface Properties {
  readonly [name: string]: string | number | boolean | Properties | undefined;
}

export interface TileMap {
  readonly orientation: 'orthogonal' | 'isometric';
  /** In tiles. */
  readonly width: number;
  readonly height: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly properties: Properties;
  /** The tiles that the map uses. A cell that holds `n` shows `tiles[n - 1]`, and one that holds 0 is empty. */
  readonly tiles: readonly Tile[];
  /** Bottom first. */
  readonly tileLayers: readonly TileLayer[];
  readonly objectLayers: readonly ObjectLayer[];
}

export interface Tile {
  /** The resource that holds it, at `x` and `y`. */
  readonly image: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** The tileset's drawing offset. */
  readonly offsetX: number;
  readonly offsetY: number;
  /** Its flips, as one of `Sprite`'s transforms. */
  readonly transform: number;
  /** Its class. */
  readonly type: string;
  readonly properties: Properties;
  /** Its animation, if it has one. `tile` is a number as in a cell. */
  readonly frames: readonly { readonly tile: number; readonly duration: number }[];
  /** What was drawn in Tiled's collision editor, before any flip. */
  readonly shapes: readonly MapObject[];
}

export interface MapLayer {
  readonly name: string;
  readonly visible: boolean;
  /** From 0 to 255. */
  readonly opacity: number;
  readonly offsetX: number;
  readonly offsetY: number;
  readonly properties: Properties;
}

export interface TileLayer extends MapLayer {
  /** Row by row. */
  readonly cells: Uint8Array | Uint16Array;
}

export interface ObjectLayer extends MapLayer {
  readonly objects: readonly MapObject[];
}

export interface MapObject {
  readonly id: number;
  readonly name: string;
  /** The object's class, or else its tile's class. */
  readonly type: string;
  readonly shape: 'rectangle' | 'ellipse' | 'point' | 'polygon' | 'polyline' | 'tile';
  /** On an isometric map these run along the tiles' axes, with `tileHeight` to a tile. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** In degrees, clockwise. */
  readonly rotation: number;
  readonly visible: boolean;
  readonly tile: Tile | null;
  /** Of a polygon or a polyline, from `x` and `y`. */
  readonly points: readonly { readonly x: number; readonly y: number }[];
  /** The object's own properties, which override those of its tile. */
  readonly properties: Properties;
}
