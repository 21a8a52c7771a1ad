/** Tiled's JSON map format, from release 1.2 on. Fields that only the editor uses are left out. */
import * as v from 'valibot';

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
const Size = v.pipe(Count, v.minValue(1));
const Point = v.object({ x: v.number(), y: v.number() });
const text = v.optional(v.string(), '');
const zero = v.optional(v.number(), 0);
const absent = (feature: string) => v.optional(v.undefined(`${feature} not supported`));
const only = <Value extends v.Literal>(value: Value, feature: string) =>
  v.optional(v.literal(value, `${feature} not supported`));

export type PropertyValue = string | number | boolean | { [member: string]: PropertyValue };
export type Properties = Record<string, PropertyValue>;

const PropertyValue: v.GenericSchema<PropertyValue> = v.pipe(
  v.custom<PropertyValue>((value) => !Array.isArray(value), 'list properties are not supported'),
  v.union([
    v.string(),
    v.number(),
    v.boolean(),
    v.record(
      v.string(),
      v.lazy(() => PropertyValue),
    ),
  ]),
);

const Properties = v.pipe(
  v.optional(
    v.array(
      v.object({ name: v.string(), value: PropertyValue }),
      'it is in the form that Tiled wrote before 1.2. Save the file again with a later release',
    ),
    [],
  ),
  v.transform((list): Properties => Object.fromEntries(list.map(({ name, value }) => [name, value]))),
);

/** Nothing here has a default, because an instance of a template holds only what it overrides. */
const MapObject = v.object({
  id: v.optional(Count),
  template: v.optional(v.string()),
  name: v.optional(v.string()),
  type: v.optional(v.string()),
  // Only Tiled 1.9 wrote "class" for "type".
  class: v.optional(v.string()),
  x: v.optional(v.number()),
  y: v.optional(v.number()),
  width: v.optional(v.number()),
  height: v.optional(v.number()),
  rotation: v.optional(v.number()),
  visible: v.optional(v.boolean()),
  gid: v.optional(Count),
  point: v.optional(v.boolean()),
  ellipse: v.optional(v.boolean()),
  polygon: v.optional(v.array(Point)),
  polyline: v.optional(v.array(Point)),
  text: absent('text objects are'),
  capsule: only(false, 'capsules are'),
  properties: Properties,
});

const Cells = v.union([v.string(), v.array(Count)]);
const Chunk = v.object({ x: v.number(), y: v.number(), width: Size, height: Size, data: Cells });

const LayerFields = v.object({
  type: v.picklist(['tilelayer', 'objectgroup', 'group'], ({ input }) =>
    input === 'imagelayer' ? 'image layers are not supported' : `${input} is no kind of layer`,
  ),
  name: text,
  visible: v.optional(v.boolean(), true),
  opacity: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), 1),
  offsetx: zero,
  offsety: zero,
  parallaxx: only(1, 'parallax is'),
  parallaxy: only(1, 'parallax is'),
  tintcolor: v.optional(v.pipe(v.string(), v.regex(/^#(ff){3,4}$/i, 'tinted layers are not supported'))),
  mode: only('normal', 'blend modes are'),
  properties: Properties,
  compression: v.optional(
    v.picklist(['', 'zlib', 'gzip'], ({ input }) => `${input} is not supported. Choose CSV, zlib or gzip`),
    '',
  ),
  data: v.optional(Cells),
  chunks: v.optional(v.array(Chunk)),
  objects: v.optional(v.array(MapObject), []),
});

export type Layer = v.InferOutput<typeof LayerFields> & { layers: Layer[] };
const Layer: v.GenericSchema<unknown, Layer> = v.object({
  ...LayerFields.entries,
  layers: v.optional(v.array(v.lazy(() => Layer)), []),
});

const TileDefinition = v.object({
  id: Count,
  type: v.optional(v.string()),
  class: text,
  image: v.optional(v.string()),
  x: zero,
  y: zero,
  width: v.optional(Size),
  height: v.optional(Size),
  animation: v.optional(v.array(v.object({ tileid: Count, duration: Count })), []),
  objectgroup: v.optional(v.object({ objects: v.array(MapObject) })),
  properties: Properties,
});

export const Tileset = v.object({
  name: text,
  tilewidth: Size,
  tileheight: Size,
  image: v.optional(v.string()),
  columns: v.optional(Count),
  margin: v.optional(Count, 0),
  spacing: v.optional(Count, 0),
  tileoffset: v.optional(Point, { x: 0, y: 0 }),
  objectalignment: v.optional(v.string(), 'unspecified'),
  transparentcolor: v.optional(v.undefined('a transparent colour is not supported. Give the image transparency')),
  tilerendersize: only('tile', 'scaling tiles to the grid is'),
  tiles: v.optional(v.array(TileDefinition), []),
});

const ExternalTileset = v.object({ firstgid: Size, source: v.string() });
const EmbeddedTileset = v.object({ firstgid: Size, ...Tileset.entries });
const TilesetUse = v.lazy((input) => ('source' in Object(input) ? ExternalTileset : EmbeddedTileset));

export const Template = v.object({ tileset: v.optional(TilesetUse), object: MapObject });

export const TiledMap = v.object({
  orientation: v.picklist(
    ['orthogonal', 'isometric'],
    ({ input }) => `${input} maps are not supported, only orthogonal and isometric ones`,
  ),
  infinite: v.optional(v.boolean(), false),
  width: Count,
  height: Count,
  tilewidth: Size,
  tileheight: Size,
  properties: Properties,
  tilesets: v.array(TilesetUse),
  layers: v.array(Layer),
});

export type MapObject = v.InferOutput<typeof MapObject>;
export type TiledMap = v.InferOutput<typeof TiledMap>;
export type Tileset = v.InferOutput<typeof Tileset>;
export type TilesetUse = v.InferOutput<typeof TilesetUse>;
