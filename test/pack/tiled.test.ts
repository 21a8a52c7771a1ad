import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync, gzipSync } from 'node:zlib';
import { DataInputStream, Image } from 'jamjar/midp';
import { readMap } from 'jamjar/readers';
import { Folder } from '../../tools/pack/folder.ts';
import { compileResources } from '../../tools/pack/resources.ts';
import { startSuite } from '../support/suite-context.ts';
import { pngOf, suiteFolders } from './suite-folder.ts';

const folderWith = suiteFolders();
// Tiled 1.8 wrote the map and the tileset, and its tmxrasterizer drew the picture.
const saved = (name) => readFileSync(join(__dirname, 'editor-files', name));
const LEVEL = JSON.parse(saved('level.tmj'));
const TILES = JSON.parse(saved('tiles.tsj'));
const [GROUND] = LEVEL.layers;

function compile(files) {
  const all = {
    'level.tmj': saved('level.tmj'),
    'tiles.tsj': TILES,
    'tiles.png': saved('tiles.png'),
    'pool.tj': saved('pool.tj'),
    ...files,
  };
  const dir = folderWith(
    Object.fromEntries(Object.entries(all).map(([name, content]) => [`res/maps/${name}`, content])),
  );
  return Object.fromEntries(compileResources(new Folder(dir, 'res')).map(({ path, bytes }) => [path, bytes]));
}
const read = (files) => readMap(new DataInputStream(compile(files)['maps/level.map']));
const withMap = (changes) => ({ 'level.tmj': { ...LEVEL, ...changes } });
const withGround = (changes) => withMap({ layers: [{ ...GROUND, ...changes }] });
const withObjects = (objects, changes) => withMap({ layers: [{ type: 'objectgroup', objects }], ...changes });

test('packs a map as .map with its image, and leaves out tilesets and templates', () => {
  expect(Object.keys(compile())).toEqual(['maps/level.map', 'maps/tiles.png']);
});

test('draws every flip of a tile as Tiled does', async () => {
  const files = compile();
  await startSuite({ files: { ...files, 'expected.png': saved('level-in-tiled.png') } });
  const map = read();
  const pixelsOf = (draw) => {
    const image = Image.createImage(20, 8);
    draw(image.getGraphics());
    const pixels = new Int32Array(160);
    image.getRGB(pixels, 0, 20, 0, 0, 20, 8);
    return pixels;
  };
  const drawn = pixelsOf((g) => {
    for (const [index, cell] of map.tileLayers[0].cells.entries()) {
      if (cell === 0) continue;
      const { image, x, y, width, height, transform } = map.tiles[cell - 1];
      g.drawRegion(
        Image.createImage(image),
        x,
        y,
        width,
        height,
        transform,
        (index % 5) * 4,
        Math.floor(index / 5) * 4,
        0,
      );
    }
  });
  expect(drawn).toEqual(pixelsOf((g) => g.drawImage(Image.createImage('/expected.png'), 0, 0, 0)));
});

test("keeps the map's properties, and a tile's class, properties, animation and shapes", () => {
  const { tiles, tileLayers, ...map } = read();
  expect(map).toMatchObject({ orientation: 'orthogonal', width: 5, height: 2, tileWidth: 4, tileHeight: 4 });
  expect(map.properties).toEqual({ title: '柳溪 🌿', gold: 70000, sky: '#ff102030' });
  const water = tileLayers[0].cells[4];
  expect(tiles[water - 1]).toMatchObject({
    type: 'water',
    properties: { solid: true, depth: 2.5 },
    frames: [
      { tile: water, duration: 200 },
      { tile: 1, duration: 100 },
    ],
    shapes: [{ shape: 'rectangle', x: 1, y: 0, width: 2, height: 4 }],
  });
});

test('reads each shape of object, through groups and templates', () => {
  const [{ objects, ...layer }] = read().objectLayers;
  expect(layer).toMatchObject({ name: 'actors', visible: false, opacity: 128, offsetX: 4, offsetY: -2 });
  expect(objects).toMatchObject([
    {
      id: 1,
      name: 'gate',
      type: 'exit',
      shape: 'rectangle',
      x: 4,
      width: 8,
      height: 4,
      rotation: 22.5,
      properties: { to: 2 },
    },
    { name: 'start', shape: 'point', x: 2, y: 6, visible: true },
    { shape: 'ellipse', visible: false },
    {
      shape: 'polygon',
      points: [
        { x: 0, y: 0 },
        { x: 4, y: 0 },
        { x: 0, y: -3 },
      ],
    },
    {
      shape: 'tile',
      type: 'water',
      x: 12,
      y: 8,
      width: 4,
      tile: { x: 6, y: 1 },
      properties: { solid: true, depth: 2.5 },
    },
    { id: 6, name: 'pool', x: 16, tile: { x: 6 }, properties: { solid: true, depth: 9, fish: 5 } },
  ]);
});

const cellBytes = Buffer.from(Uint32Array.from(GROUND.data).buffer);
test.each([
  ['base64', withGround({ encoding: 'base64', data: cellBytes.toString('base64') })],
  ['zlib', withGround({ encoding: 'base64', compression: 'zlib', data: deflateSync(cellBytes).toString('base64') })],
  ['gzip', withGround({ encoding: 'base64', compression: 'gzip', data: gzipSync(cellBytes).toString('base64') })],
  ['an embedded tileset', withMap({ layers: [GROUND], tilesets: [{ ...TILES, firstgid: 1 }] })],
  ['a byte order mark and CRLF', { 'level.tmj': `\ufeff${String(saved('level.tmj')).replaceAll('\n', '\r\n')}` }],
  [
    'the ending .json',
    {
      'level.tmj': null,
      'level.json': { ...LEVEL, tilesets: [{ firstgid: 1, source: 'set.json' }] },
      'set.json': TILES,
    },
  ],
])('gives the same ground with %s', (_, files) => {
  const [plain, other] = [read(), read(files)];
  expect(other.tileLayers).toEqual(plain.tileLayers);
  expect(other.tiles.slice(0, 9)).toEqual(plain.tiles.slice(0, 9));
});

test('moves an infinite map, and its objects, so that its first cell is at 0, 0', () => {
  const chunks = [
    { x: -2, y: -1, width: 2, height: 1, data: [1, 2] },
    { x: 0, y: 0, width: 2, height: 1, data: [0, 1] },
  ];
  const layers = [
    { ...GROUND, data: undefined, chunks },
    { type: 'objectgroup', objects: [{ x: 0, y: 0 }] },
  ];
  const map = read(withMap({ infinite: true, layers }));
  expect([map.width, map.height, ...map.tileLayers[0].cells]).toEqual([4, 2, 1, 2, 0, 0, 0, 0, 0, 1]);
  expect(map.objectLayers[0].objects[0]).toMatchObject({ x: 8, y: 4 });
});

test('holds more than 255 tiles', () => {
  const data = Array.from({ length: 300 }, (_, index) => index + 1);
  const tileset = { firstgid: 1, image: 'many.png', columns: 300, tilewidth: 1, tileheight: 1 };
  const map = read({
    ...withMap({ width: 300, height: 1, tilesets: [tileset], layers: [{ ...GROUND, data }] }),
    'many.png': pngOf(300, 1, () => [0, 0, 0, 255]),
  });
  expect([...map.tileLayers[0].cells].map((cell) => map.tiles[cell - 1].x + 1)).toEqual(data);
});

test("takes Tiled 1.9's classes, nested properties, and a part of an image in a collection", () => {
  const tileset = {
    firstgid: 1,
    tilewidth: 4,
    tileheight: 4,
    tiles: [{ id: 7, class: 'tree', image: 'tiles.png', x: 6, y: 1, width: 3, height: 2 }],
  };
  const objects = [{ gid: 8 }, { class: 'foe', properties: [{ name: 'loot', type: 'class', value: { gold: 3 } }] }];
  expect(read(withObjects(objects, { tilesets: [tileset] })).objectLayers[0].objects).toMatchObject([
    { type: 'tree', width: 3, tile: { image: '/maps/tiles.png', x: 6, y: 1, height: 2 } },
    { type: 'foe', properties: { loot: { gold: 3 } } },
  ]);
});

test.each([
  ['orthogonal', 'center', { x: 18, y: 22 }],
  ['isometric', 'topleft', { x: 25, y: 23 }],
])(
  'puts a tile object on an %s map, aligned %s, where Tiled does by default',
  (orientation, objectalignment, expected) => {
    const files = {
      ...withObjects([{ gid: 1, x: 20, y: 20 }], { orientation, tilewidth: 8 }),
      'tiles.tsj': { ...TILES, objectalignment },
    };
    expect(read(files).objectLayers[0].objects[0]).toMatchObject(expected);
  },
);

test.each([
  [withMap({ orientation: 'hexagonal' }), 'level.tmj: orientation: hexagonal maps are not supported'],
  [withGround({ type: 'imagelayer' }), 'level.tmj: layers[0].type: image layers are not supported'],
  [withGround({ compression: 'zstd' }), 'level.tmj: layers[0].compression: zstd is not supported'],
  [withGround({ parallaxx: 0.5 }), 'level.tmj: layers[0].parallaxx: parallax is not supported'],
  [withGround({ tintcolor: '#ff0000' }), 'tinted layers are not supported'],
  [withGround({ data: [1, 2] }), 'level.tmj: the layer "ground" has 2 cells where 5x2 should be'],
  [withGround({ data: 'AAAA', compression: 'zlib' }), 'level.tmj: the layer "ground" is damaged'],
  [withGround({ data: Array(10).fill(3) }), 'level.tmj: the tileset "tiles" has no tile 2'],
  [withObjects([{ text: { text: 'Hi' } }]), 'level.tmj: layers[0].objects[0].text: text objects are not supported'],
  [withObjects([{ id: 4, x: 40000 }]), 'level.tmj: object 4: 40000 is not from -32768 to 32767'],
  [withMap({ width: 60000, height: 60000 }), 'level.tmj: at 60000x60000, its layers pass the limit'],
  [withMap({ properties: { old: 1 } }), 'level.tmj: properties: it is in the form that Tiled wrote before 1.2'],
  [withMap({ tilesets: [{ firstgid: 1, source: 'tiles.tsx' }] }), 'level.tmj: tiles.tsx is XML'],
  [withMap({ tilesets: [{ firstgid: 1, source: '../../tiles.tsj' }] }), 'level.tmj: ../../tiles.tsj lies outside res/'],
  [{ 'tiles.tsj': { ...TILES, transparentcolor: '#ff00ff' } }, 'tiles.tsj: transparentcolor: a transparent colour'],
  [{ 'tiles.png': null }, 'res/maps/tiles.png: it cannot be read'],
  [{ 'cut.json': String(saved('level.tmj')).slice(0, 200) }, /res\/maps\/cut\.json:\d+:\d+: it is not valid JSON/],
])('names the file and the cause: %#', (files, message) => {
  expect(() => compile(files)).toThrow(message);
});

test("packs a suite's own JSON as it is", () => {
  const files = { 'own.json': '{ "frames": [], "layers": 2 }', 'null.json': 'null', 'notes.json': '// not JSON' };
  const packed = compile(files);
  for (const [name, text] of Object.entries(files)) expect(Buffer.from(packed[`maps/${name}`]).toString()).toBe(text);
});

test('the reader refuses another kind of file, and another version', () => {
  const bytes = compile()['maps/level.map'];
  expect(() => readMap(new DataInputStream(saved('tiles.png')))).toThrow('does not start with JMAP');
  expect(() => readMap(new DataInputStream(bytes.with(4, 2)))).toThrow('version 2');
});
