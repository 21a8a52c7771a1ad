import { Image, Sprite, type TiledLayer } from 'jamjar/midp';
import { type Pose, toPixels } from './pose.ts';

const SIZE = 32;

/** The three frames point up, a sixteenth of a turn to the right, and an eighth. */
const FRAMES = [0, 1, 2, 1];

/** A row for each quarter turn. Its last heading is the mirror image of the one after the next quarter's first. */
const TRANSFORMS = [
  [Sprite.TRANS_NONE, Sprite.TRANS_NONE, Sprite.TRANS_NONE, Sprite.TRANS_MIRROR_ROT90],
  [Sprite.TRANS_ROT90, Sprite.TRANS_ROT90, Sprite.TRANS_ROT90, Sprite.TRANS_MIRROR_ROT180],
  [Sprite.TRANS_ROT180, Sprite.TRANS_ROT180, Sprite.TRANS_ROT180, Sprite.TRANS_MIRROR_ROT270],
  [Sprite.TRANS_ROT270, Sprite.TRANS_ROT270, Sprite.TRANS_ROT270, Sprite.TRANS_MIRROR],
].flat();

export class Tank extends Sprite {
  constructor(
    public pose: Pose,
    private readonly obstacles: TiledLayer,
  ) {
    // The packer makes this sheet from the folder res/tank.frames.
    super(Image.createImage('/tank.png'), SIZE, SIZE);
    this.defineReferencePixel(SIZE / 2, SIZE / 2);
    this.show(pose);
  }

  /** Makes a move or a turn, and undoes it if a pixel of the tank then lies on a pixel of an obstacle. */
  attempt(next: Pose): void {
    this.show(next);
    if (this.collidesWith(this.obstacles, true)) this.show(this.pose);
    else this.pose = next;
  }

  private show({ x, y, heading }: Pose): void {
    this.setFrame(FRAMES[heading % FRAMES.length]);
    this.setTransform(TRANSFORMS[heading]);
    this.setRefPixelPosition(toPixels(x), toPixels(y));
  }
}
