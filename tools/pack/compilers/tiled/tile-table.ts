import type { Folder } from '../../folder.ts';
import { type DecodedImage, readImage } from '../../read-image.ts';
import { Unsupported } from '../binary-writer.ts';
import { linkedFile } from '../linked-file.ts';
import { type MapObject, type Properties, Tileset, type TilesetUse } from './schema.ts';

/** A global tile ID keeps its flips in its top three bits. The fourth is for hexagonal maps, and may be left set. */
const FLIPS_SHIFT = 29;
const ID_MASK = 0x0fffffff;
/** `Sprite`'s transform for each mix of Tiled's flips: horizontal is 4, vertical 2 and diagonal, done first, 1. */
const TRANSFORMS = [0, 4, 1, 6, 2, 5, 3, 7];

export interface LoadedTileset extends Tileset {
  firstgid: number;
  /** The file that holds it. */
  path: string;
}

export interface Tile {
  image: string;
  region: [x: number, y: number, width: number, height: number];
  transform: number;
  tileset: Tileset;
  type: string;
  properties: Properties;
  frames: { tile: number; duration: number }[];
  shapes: MapObject[];
}

/** Refuses a link to Tiled's XML, which is what the editor offers first. */
export function linkedJson(from: string, link: string): string {
  if (/\.(tsx|tx|xml)$/i.test(link)) {
    throw new Unsupported(`${link} is XML, which is not supported. In Tiled, save it as JSON or embed it in the map`);
  }
  return linkedFile(from, link);
}

/** The tiles that a map uses, numbered from 1 in order of first use. A flipped tile has a number of its own. */
export class TileTable {
  readonly tiles: Tile[] = [];
  private readonly numbers = new Map<string, number>();
  private readonly images = new Map<string, DecodedImage>();

  constructor(private readonly res: Folder) {}

  /** @param from The file that lists the tilesets. */
  load(uses: TilesetUse[], from: string): LoadedTileset[] {
    const loaded = uses.map((use) => {
      if (!('source' in use)) return { ...use, path: from };
      const path = linkedJson(from, use.source);
      return { ...this.res.readJson(path, Tileset), firstgid: use.firstgid, path };
    });
    return loaded.sort((a, b) => a.firstgid - b.firstgid);
  }

  /** The number of a global tile ID, or 0 for an empty cell. */
  numberOf(gid: number, tilesets: LoadedTileset[]): number {
    const id = gid & ID_MASK;
    if (id === 0) return 0;
    const tileset = tilesets.findLast(({ firstgid }) => firstgid <= id);
    if (!tileset) throw new Unsupported(`tile ${id} is in no tileset`);
    return this.add(tileset, id - tileset.firstgid, TRANSFORMS[gid >>> FLIPS_SHIFT]);
  }

  private add(tileset: LoadedTileset, id: number, transform: number): number {
    const key = `${tileset.path} ${tileset.firstgid} ${id} ${transform}`;
    const known = this.numbers.get(key);
    if (known) return known;
    const definition = tileset.tiles.find((tile) => tile.id === id);
    const tile: Tile = {
      ...this.pictureOf(tileset, id, definition),
      transform,
      tileset,
      type: definition?.type ?? definition?.class ?? '',
      properties: definition?.properties ?? {},
      frames: [],
      shapes: definition?.objectgroup?.objects ?? [],
    };
    const number = this.tiles.push(tile);
    this.numbers.set(key, number);
    for (const { tileid, duration } of definition?.animation ?? []) {
      tile.frames.push({ tile: this.add(tileset, tileid, transform), duration });
    }
    return number;
  }

  private pictureOf(
    tileset: LoadedTileset,
    id: number,
    tile?: Tileset['tiles'][number],
  ): Pick<Tile, 'image' | 'region'> {
    const missing = (): Error => new Unsupported(`the tileset "${tileset.name}" has no tile ${id}`);
    const link = tileset.image ?? tile?.image;
    if (!link) throw missing();
    const image = linkedFile(tileset.path, link);
    const decoded = this.images.get(image) ?? readImage(this.res, image);
    this.images.set(image, decoded);

    const { tilewidth, tileheight, margin, spacing } = tileset;
    const columns = tileset.columns || Math.floor((decoded.width - margin + spacing) / (tilewidth + spacing));
    const [column, row] = [id % columns, Math.floor(id / columns)];
    const region: Tile['region'] = tileset.image
      ? [margin + column * (tilewidth + spacing), margin + row * (tileheight + spacing), tilewidth, tileheight]
      : [tile?.x ?? 0, tile?.y ?? 0, tile?.width ?? decoded.width, tile?.height ?? decoded.height];
    if (!(region[0] + region[2] <= decoded.width && region[1] + region[3] <= decoded.height)) throw missing();
    return { image: `/${image.normalize()}`, region };
  }
}
