import {
  ArrayIndexOutOfBoundsException,
  IllegalArgumentException,
  IndexOutOfBoundsException,
  Layer,
  LayerManager,
  OutOfMemoryError,
  Sprite,
  TiledLayer,
} from '../../runtime/api/index.ts';
import { startSuite } from '../support/suite-context.ts';
import { imageOf, painted, TRANSFORMED } from './images.ts';

beforeEach(() => startSuite());

const shown = (layer, width = layer.getWidth(), height = layer.getHeight()) =>
  painted(width, height, (g) => layer.paint(g));
const fourFrames = () => new Sprite(imageOf('rg', 'b#'), 1, 1);

function spriteAt(x, y, ...rows) {
  const sprite = new Sprite(imageOf(...rows));
  sprite.setPosition(x, y);
  return sprite;
}

/** Three cells by two, of tiles two pixels wide. */
const tiles = () => new TiledLayer(3, 2, imageOf('rrg_', 'bb##'), 2, 1);

describe('Sprite', () => {
  test('steps round its frames and its own sequence', () => {
    const sprite = fourFrames();
    sprite.prevFrame();
    expect([sprite.getFrame(), shown(sprite)]).toEqual([3, ['#']]);
    const sequence = [2, 1];
    sprite.setFrameSequence(sequence);
    sequence[0] = 0;
    expect([shown(sprite), sprite.getFrameSequenceLength(), sprite.getRawFrameCount()]).toEqual([['b'], 2, 4]);
    sprite.setFrame(1);
    sprite.nextFrame();
    expect(sprite.getFrame()).toBe(0);
    sprite.setFrameSequence(null);
    expect(sprite.getFrameSequenceLength()).toBe(4);
  });

  test.each(TRANSFORMED)(
    '%s turns about the reference pixel, and takes the collision rectangle along',
    (name, rows) => {
      const sprite = spriteAt(0, 0, 'rgb', '#..');
      sprite.defineReferencePixel(2, 0);
      sprite.defineCollisionRectangle(2, 0, 1, 1);
      sprite.setRefPixelPosition(3, 3);
      sprite.setTransform(Sprite[name]);
      expect([sprite.getRefPixelX(), sprite.getRefPixelY(), shown(sprite, 7, 7)[3][3]]).toEqual([3, 3, 'b']);
      const hits = [
        [3, 3],
        [2, 3],
        [4, 3],
        [3, 2],
        [3, 4],
      ].map(([x, y]) => sprite.collidesWith(imageOf('#'), x, y, true));
      expect(hits).toEqual([true, false, false, false, false]);
      sprite.setPosition(0, 0);
      expect(shown(sprite)).toEqual(rows);
    },
  );

  test('keeps its sequence through a new image, unless that has fewer frames', () => {
    const sprite = fourFrames();
    sprite.setFrameSequence([0, 3]);
    sprite.setFrame(1);
    sprite.setImage(imageOf('...g.'), 1, 1);
    expect(shown(sprite)).toEqual(['g']);
    sprite.setTransform(Sprite.TRANS_MIRROR);
    sprite.setImage(imageOf('rgb'), 3, 1);
    expect([sprite.getFrame(), sprite.getFrameSequenceLength(), sprite.getX(), sprite.getRefPixelX()]).toEqual([
      0, 1, -2, 0,
    ]);
    expect(sprite.collidesWith(imageOf('#'), -2, 0, false)).toBe(true);
  });

  test('is copied whole, and the copy is independent', () => {
    const sprite = fourFrames();
    sprite.setFrame(2);
    sprite.move(1, 0);
    const copy = new Sprite(sprite);
    sprite.nextFrame();
    sprite.setVisible(false);
    expect([shown(copy, 2, 1), shown(sprite, 2, 1)]).toEqual([['.b'], ['..']]);
  });

  test('collides by rectangles or by pixels, and only while both are visible', () => {
    const corner = spriteAt(5, 5, '#_', '__');
    const both = (other) => [corner.collidesWith(other, false), corner.collidesWith(other, true)];
    expect(both(spriteAt(7, 5, '#'))).toEqual([false, false]);
    expect(both(spriteAt(6, 6, '#'))).toEqual([true, false]);
    const other = spriteAt(4, 4, '__', '_#');
    expect(both(other)).toEqual([true, true]);
    other.setVisible(false);
    expect([...both(other), other.collidesWith(corner, false)]).toEqual([false, false, false]);
    corner.defineCollisionRectangle(-5, -5, 20, 20);
    expect(both(spriteAt(1, 1, '#'))).toEqual([true, false]);
  });

  test('takes no longer to collide with a huge collision rectangle', async () => {
    const { clock } = await startSuite();
    const sprite = spriteAt(0, 0, '##');
    const costOf = () => {
      const before = clock.fuel;
      expect(sprite.collidesWith(new Sprite(sprite), true)).toBe(true);
      return before - clock.fuel;
    };
    const usual = costOf();
    sprite.defineCollisionRectangle(-1e6, -1e6, 2e6, 2e6);
    expect(costOf()).toBe(usual);
  });

  test('collides with the cells of a tiled layer that are not empty', () => {
    const layer = tiles();
    layer.setPosition(10, 20);
    layer.setCell(1, 1, layer.createAnimatedTile(2));
    const at = (x, y) => [false, true].map((pixelLevel) => spriteAt(x, y, '#').collidesWith(layer, pixelLevel));
    expect([at(12, 21), at(13, 21), at(11, 21), at(12, 20), at(12, 22)]).toEqual([
      [true, true],
      [true, false],
      [false, false],
      [false, false],
      [false, false],
    ]);
  });
});

describe('TiledLayer', () => {
  test('paints static, animated and empty cells, from wherever it is', () => {
    const layer = tiles();
    const water = layer.createAnimatedTile(3);
    layer.fillCells(0, 1, 3, 1, water);
    layer.setCell(0, 0, 1);
    layer.setCell(2, 0, 2);
    expect([water, layer.getCell(1, 1), shown(layer)]).toEqual([-1, -1, ['rr..g.', 'bbbbbb']]);
    layer.setAnimatedTile(water, 4);
    layer.move(-1, 0);
    expect([layer.getAnimatedTile(water), shown(layer)]).toEqual([4, ['r..g..', '#####.']]);
  });

  test('keeps its cells through a new tile set, unless that is smaller', () => {
    const layer = tiles();
    layer.setCell(0, 0, layer.createAnimatedTile(4));
    layer.setStaticTileSet(imageOf('...g'), 1, 1);
    expect([shown(layer), layer.getCellWidth(), layer.getColumns()]).toEqual([['g..', '...'], 1, 3]);
    layer.setStaticTileSet(imageOf('r'), 1, 1);
    expect([layer.getCell(0, 0), layer.createAnimatedTile(1)]).toEqual([0, -1]);
  });
});

describe('LayerManager', () => {
  function managerOf(...layers) {
    const manager = new LayerManager();
    for (const layer of layers) manager.append(layer);
    return manager;
  }

  class Custom extends Layer {
    constructor(readonly paint) {
      super();
    }
  }

  test('holds each layer once', () => {
    const [a, b, c] = ['r', 'g', 'b'].map((color) => spriteAt(0, 0, color));
    const manager = managerOf(a, b, c, a);
    manager.insert(c, 0);
    manager.remove(b);
    expect(manager.getSize()).toBe(2);
    expect(manager.getLayerAt(0)).toBe(c);
    expect(manager.getLayerAt(1)).toBe(a);
  });

  test('paints from the back through its window, with the paint of subclasses', () => {
    class Shadowed extends Sprite {
      paint(g) {
        g.fillRect(13, 0, 9, 1);
        super.paint(g);
      }
    }
    const custom = new Custom((g) => g.drawImage(imageOf('gg'), 10, 0, 0));
    const manager = managerOf(spriteAt(10, 0, 'r'), custom, new Shadowed(imageOf('r')), spriteAt(8, 0, 'bbbbbbb'));
    manager.setViewWindow(10, 0, 4, 1);
    expect(painted(6, 1, (g) => manager.paint(g, 1, 0))).toEqual(['.rgb#.']);
  });

  test('restores the origin and the clip, even when a layer throws', () => {
    const manager = managerOf(new Custom((g) => g.setStrokeStyle(9)));
    manager.setViewWindow(5, 5, 1, 1);
    painted(4, 4, (g) => {
      expect(() => manager.paint(g, 1, 1)).toThrow(IllegalArgumentException);
      expect([g.getTranslateX(), g.getClipX(), g.getClipWidth()]).toEqual([0, 0, 4]);
    });
  });
});

test.each([
  ['frames that do not divide the image', () => new Sprite(imageOf('rgb'), 2, 1), IllegalArgumentException],
  ['a place past the sequence', () => fourFrames().setFrame(4), IndexOutOfBoundsException],
  ['an empty sequence', () => fourFrames().setFrameSequence([]), IllegalArgumentException],
  ['a sequence with no such frame', () => fourFrames().setFrameSequence([4]), ArrayIndexOutOfBoundsException],
  ['an unknown transform', () => fourFrames().setTransform(-1), IllegalArgumentException],
  ['a negative collision size', () => fourFrames().defineCollisionRectangle(0, 0, -1, 1), IllegalArgumentException],
  ['a grid with no rows', () => new TiledLayer(1, 0, imageOf('r'), 1, 1), IllegalArgumentException],
  ['a vast grid', () => new TiledLayer(1e5, 1e5, imageOf('r'), 1, 1), OutOfMemoryError],
  ['a cell past the grid', () => tiles().getCell(3, 0), IndexOutOfBoundsException],
  ['no such static tile', () => tiles().setCell(0, 0, 5), IndexOutOfBoundsException],
  ['no such animated tile', () => tiles().setCell(0, 0, -1), IndexOutOfBoundsException],
  ['a negative number of cells', () => tiles().fillCells(0, 0, -1, 1, 1), IllegalArgumentException],
  ['a place past the layers', () => new LayerManager().insert(tiles(), 1), IndexOutOfBoundsException],
  ['a negative window', () => new LayerManager().setViewWindow(0, 0, 1, -1), IllegalArgumentException],
])('refuses %s', (_, act, exception) => {
  expect(act).toThrow(exception);
});
