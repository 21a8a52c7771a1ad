import type { Tile, TileLayer } from 'jamjar/readers';
import { DiamondGround } from '../../midlets/jade-quest/src/view/diamond-ground.ts';
import { ScrollBuffer } from '../../midlets/jade-quest/src/view/scroll-buffer.ts';
import type { Table } from './measure.ts';

type Graphics = Parameters<ScrollBuffer['paint']>[0];
type Image = ReturnType<ConstructorParameters<typeof DiamondGround>[1]>;

const SCREENS = [
  [132, 176],
  [176, 204],
  [240, 320],
  [360, 640],
];
/** The hero's pace in each of her eight directions, in pixels a frame. She keeps to each for `FRAMES`. */
const PACES = [
  [4, 0],
  [3.5, 1.75],
  [0, 3],
  [-3.5, 1.75],
  [-4, 0],
  [-3.5, -1.75],
  [0, -3],
  [3.5, -1.75],
];
const FRAMES = 100;
const MAP_SIZE = 250;

/** Counts the ground tiles that Jade Quest draws on a walk, with and without its scroll buffer. */
export async function benchScrollBuffer(): Promise<Table> {
  let tiles = 0;
  const nothing = (): number => 0;
  const methods = {
    setColor: nothing,
    fillRect: nothing,
    setClip: nothing,
    translate: nothing,
    getTranslateX: nothing,
    getTranslateY: nothing,
  };
  const counter = { ...methods, drawRegion: () => tiles++ } as unknown as Graphics;
  const screen = { drawRegion: nothing } as unknown as Graphics;
  const image = (): Image => ({ getGraphics: () => counter }) as Image;
  const layer = { cells: new Uint8Array(MAP_SIZE ** 2).fill(1) } as TileLayer;
  const map = {
    width: MAP_SIZE,
    height: MAP_SIZE,
    tileWidth: 32,
    tileHeight: 16,
    tiles: [{} as Tile],
    tileLayers: [layer],
  };
  const ground = new DiamondGround(map, image);

  /** The mean and the maximum, without the first frame, which is a full redraw either way. */
  const walk = (paint: (x: number, y: number) => void): string[] => {
    let [x, y] = [0, MAP_SIZE * 4];
    paint(x, y);
    const counts = PACES.flatMap(([dx, dy]) =>
      Array.from({ length: FRAMES }, () => {
        [x, y, tiles] = [x + dx, y + dy, 0];
        paint(Math.round(x), Math.round(y));
        return tiles;
      }),
    );
    return [(counts.reduce((sum, count) => sum + count) / counts.length).toFixed(1), `${Math.max(...counts)}`];
  };

  const rows = SCREENS.map(([width, height]) => {
    const buffer = new ScrollBuffer(ground, width, height, image);
    return [
      `${width}x${height}`,
      ...walk((x, y) => ground.paint(counter, x, y, width, height)),
      ...walk((x, y) => buffer.paint(screen, x, y)),
    ];
  });
  const header = ['Screen', 'Full redraw, mean', 'Most', 'Scroll buffer, mean', 'Most'];
  return { title: "Tiles of Jade Quest's ground that are drawn in a frame", header, rows };
}
