import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { packSuite } from 'jamjar';
import { Image, TiledLayer } from 'jamjar/midp';
import { Board } from '../../../midlets/micro-tank/src/Board.ts';
import { driven, poseAt, toPixels, turned } from '../../../midlets/micro-tank/src/pose.ts';
import { Tank } from '../../../midlets/micro-tank/src/Tank.ts';
import { startSuite } from '../../support/suite-context.ts';

const HEADINGS = [...Array(16).keys()];

describe('driving', () => {
  test('turns go round through 16 headings, both ways', () => {
    expect(HEADINGS.map((heading) => turned(poseAt(0, 0, heading), 1).heading)).toEqual([...HEADINGS.slice(1), 0]);
    expect(turned(poseAt(0, 0, 0), -1).heading).toBe(15);
  });

  test.each(HEADINGS)('a step on heading %d is 2 pixels that way, and reversing undoes it', (heading) => {
    const start = poseAt(50, 50, heading);
    const { x, y } = driven(start, 1);
    expect((x - start.x) / 1000).toBeCloseTo(2 * Math.sin((heading * Math.PI) / 8), 2);
    expect((y - start.y) / 1000).toBeCloseTo(-2 * Math.cos((heading * Math.PI) / 8), 2);
    expect(driven(driven(start, 1), -1)).toEqual(start);
  });

  test('the fractions of a shallow angle add up', () => {
    let pose = poseAt(0, 100, 1);
    for (let step = 0; step < 20; step++) pose = driven(pose, 1);
    expect([toPixels(pose.x), toPixels(pose.y)]).toEqual([15, 63]);
  });
});

describe('the tank', () => {
  let files;
  beforeAll(async () => {
    files = unzipSync((await packSuite(join(__dirname, '../../../midlets/micro-tank'))).jar);
  });
  beforeEach(() => startSuite({ files }));

  /** Open ground with a single solid pixel. */
  function dotAt(x, y) {
    const layer = new TiledLayer(1, 1, Image.createRGBImage([0xff000000 | 0], 1, 1, true), 1, 1);
    layer.setCell(0, 0, 1);
    layer.setPosition(x, y);
    return layer;
  }

  test('is 32 pixels square, has three frames, and turns about its centre', () => {
    const tank = new Tank(poseAt(50, 60, 0), dotAt(0, 0));
    expect([tank.getWidth(), tank.getHeight(), tank.getRawFrameCount()]).toEqual([32, 32, 3]);
    expect([tank.getX(), tank.getY()]).toEqual([34, 44]);
    for (const heading of HEADINGS) {
      tank.attempt(poseAt(50, 60, heading));
      expect([tank.getRefPixelX(), tank.getRefPixelY()]).toEqual([50, 60]);
    }
  });

  test('has a move undone only when pixels meet', () => {
    const start = poseAt(50, 50, 0);
    const beforeMuzzle = new Tank(start, dotAt(50, 34));
    beforeMuzzle.attempt(driven(start, 1));
    expect([beforeMuzzle.pose, beforeMuzzle.getRefPixelY()]).toEqual([start, 50]);

    const besideGun = new Tank(start, dotAt(58, 34));
    besideGun.attempt(driven(start, 1));
    expect([besideGun.collidesWith(dotAt(58, 34), false), besideGun.getRefPixelY()]).toEqual([true, 48]);
  });

  test('has a turn undone that would swing its gun into something', () => {
    const start = poseAt(50, 50, 0);
    const tank = new Tank(start, dotAt(55, 36));
    tank.attempt(turned(start, 1));
    expect([tank.pose, tank.getFrame()]).toEqual([start, 0]);
    tank.attempt(turned(start, -1));
    expect(tank.pose.heading).toBe(15);
  });

  test.each(HEADINGS)('cannot leave the board of 10x10 tiles of 16 pixels on heading %d', (heading) => {
    const { obstacles } = new Board();
    expect([obstacles.getColumns(), obstacles.getRows(), obstacles.getCellWidth()]).toEqual([10, 10, 16]);
    const tank = new Tank(poseAt(40, 80, heading), obstacles);
    for (let step = 0; step < 120; step++) tank.attempt(driven(tank.pose, 1));
    expect(tank.collidesWith(obstacles, true)).toBe(false);
    for (const at of [tank.getRefPixelX(), tank.getRefPixelY()]) expect(Math.abs(at - 80)).toBeLessThan(64);
  });
});
