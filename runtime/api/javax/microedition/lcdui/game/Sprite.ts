import type { Ints } from '../../../../core/arrays.ts';
import { ArrayIndexOutOfBoundsException } from '../../../../java/lang/ArrayIndexOutOfBoundsException.ts';
import { IllegalArgumentException } from '../../../../java/lang/IllegalArgumentException.ts';
import { IndexOutOfBoundsException } from '../../../../java/lang/IndexOutOfBoundsException.ts';
import type { Graphics } from '../Graphics.ts';
import { checkTransform } from '../graphics-checks.ts';
import type { Image } from '../Image.ts';
import { begin } from '../pen.ts';
import { hitsImage, hitsSprite, hitsTiles } from './collisions.ts';
import { Layer } from './Layer.ts';
import { cutSheet } from './sheet.ts';
import {
  createSpriteRecord,
  placedFrame,
  referencePixel,
  type SpriteRecord,
  sequenceLength,
  transformed,
  wholeFrame,
} from './sprite-record.ts';
import { TiledLayer } from './TiledLayer.ts';

/** A layer that shows one frame of an image at a time, and can be turned, mirrored and tested for collisions. */
export class Sprite extends Layer {
  static readonly TRANS_NONE = 0;
  /** Turns are clockwise. */
  static readonly TRANS_ROT90 = 5;
  static readonly TRANS_ROT180 = 3;
  static readonly TRANS_ROT270 = 6;
  /** Left for right. Where a transform also turns, the mirroring comes first. */
  static readonly TRANS_MIRROR = 2;
  static readonly TRANS_MIRROR_ROT90 = 7;
  static readonly TRANS_MIRROR_ROT180 = 1;
  static readonly TRANS_MIRROR_ROT270 = 4;

  /** @internal */
  readonly $sprite: SpriteRecord;

  /** Makes a sprite of one frame, or a copy of another sprite. */
  constructor(source: Image | Sprite);
  /** Cuts the image into frames, which are numbered from 0 along each row in turn. */
  constructor(image: Image, frameWidth: number, frameHeight: number);
  constructor(source: Image | Sprite, frameWidth?: number, frameHeight?: number) {
    super();
    if (source instanceof Sprite) {
      this.$sprite = { ...source.$sprite };
      Object.assign(this.$layer, source.$layer);
    } else {
      const sheet = cutSheet(source, frameWidth ?? source.$width, frameHeight ?? source.$height);
      this.$sprite = createSpriteRecord(sheet);
      Object.assign(this.$layer, wholeFrame(sheet));
    }
  }

  /**
   * Replaces the frames, and keeps the reference pixel where it is. Fewer frames than before reset the sequence, and
   * another size resets the collision rectangle.
   */
  setImage(image: Image, frameWidth: number, frameHeight: number): void {
    const sheet = cutSheet(image, frameWidth, frameHeight);
    const record = this.$sprite;
    if (sheet.count < record.sheet.count) {
      record.sequence = null;
      record.index = 0;
    }
    if (sheet.width !== record.sheet.width || sheet.height !== record.sheet.height)
      record.collision = wholeFrame(sheet);
    reshape(this, { sheet });
  }

  /** Turns or mirrors the sprite about its reference pixel. Transforms replace each other; they do not add up. */
  setTransform(transform: number): void {
    checkTransform(transform);
    if (transform !== this.$sprite.transform) reshape(this, { transform });
  }

  /** Chooses the pixel that the sprite turns about, in the frame's own coordinates. The sprite does not move. */
  defineReferencePixel(x: number, y: number): void {
    this.$sprite.referenceX = x | 0;
    this.$sprite.referenceY = y | 0;
  }

  /** Moves the sprite so that its reference pixel is here. */
  setRefPixelPosition(x: number, y: number): void {
    placeReferencePixel(this, x, y);
  }

  getRefPixelX(): number {
    return (this.$layer.x + referencePixel(this.$sprite).x) | 0;
  }

  getRefPixelY(): number {
    return (this.$layer.y + referencePixel(this.$sprite).y) | 0;
  }

  /** Sets the order of the frames and goes to its start. `null` means every frame in turn. */
  setFrameSequence(sequence: Ints | null): void {
    const record = this.$sprite;
    const frames = sequence && Int32Array.from(sequence);
    if (frames?.length === 0) throw new IllegalArgumentException('The frame sequence is empty');
    const invalid = frames?.find((frame) => frame < 0 || frame >= record.sheet.count);
    if (invalid !== undefined) throw new ArrayIndexOutOfBoundsException(`There is no frame ${invalid}`);
    record.sequence = frames;
    record.index = 0;
  }

  getFrameSequenceLength(): number {
    return sequenceLength(this.$sprite);
  }

  /** How many frames the image has. */
  getRawFrameCount(): number {
    return this.$sprite.sheet.count;
  }

  /** Goes to a place in the frame sequence. */
  setFrame(sequenceIndex: number): void {
    if (!(sequenceIndex >= 0 && sequenceIndex < sequenceLength(this.$sprite))) {
      throw new IndexOutOfBoundsException(`The frame sequence has no entry ${sequenceIndex}`);
    }
    this.$sprite.index = sequenceIndex | 0;
  }

  /** The place in the frame sequence. */
  getFrame(): number {
    return this.$sprite.index;
  }

  nextFrame(): void {
    const record = this.$sprite;
    record.index = (record.index + 1) % sequenceLength(record);
  }

  prevFrame(): void {
    const record = this.$sprite;
    record.index = (record.index || sequenceLength(record)) - 1;
  }

  /** Sets the part of the sprite that can collide, in the frame's own coordinates. */
  defineCollisionRectangle(x: number, y: number, width: number, height: number): void {
    if (width < 0 || height < 0) throw new IllegalArgumentException(`The size ${width}x${height} is negative`);
    this.$sprite.collision = { x: x | 0, y: y | 0, width: width | 0, height: height | 0 };
  }

  /** Whether the collision rectangle meets the other's, or a filled cell. With `pixelLevel`, visible pixels must meet. */
  collidesWith(other: Sprite | TiledLayer, pixelLevel: boolean): boolean;
  /** The same for an image whose top left corner is at `x, y`. */
  collidesWith(image: Image, x: number, y: number, pixelLevel: boolean): boolean;
  collidesWith(other: Sprite | TiledLayer | Image, second: number | boolean, y = 0, pixelLevel = false): boolean {
    if (other instanceof Sprite) return hitsSprite(this, other, Boolean(second));
    if (other instanceof TiledLayer) return hitsTiles(this, other, Boolean(second));
    return hitsImage(this, other, Number(second) | 0, y | 0, pixelLevel);
  }

  paint(g: Graphics): void {
    const { x, y, visible } = this.$layer;
    const pen = g.$pen;
    if (!visible) return;
    // Inside the sandbox, spreading the array would go through an iterator.
    const at = placedFrame(this.$sprite, (pen.x + x) | 0, (pen.y + y) | 0);
    begin(pen).drawRegion(at[0], at[1], at[2], at[3], at[4], at[5], at[6], at[7]);
  }
}

function placeReferencePixel({ $layer, $sprite }: Sprite, x: number, y: number): void {
  const offset = referencePixel($sprite);
  $layer.x = ((x | 0) - offset.x) | 0;
  $layer.y = ((y | 0) - offset.y) | 0;
}

/** Makes a change that may alter the sprite's size, and keeps its reference pixel still. */
function reshape(sprite: Sprite, change: Partial<SpriteRecord>): void {
  const { $layer, $sprite } = sprite;
  const before = referencePixel($sprite);
  Object.assign($sprite, change);
  placeReferencePixel(sprite, $layer.x + before.x, $layer.y + before.y);
  const { width, height } = transformed($sprite, wholeFrame($sprite.sheet));
  $layer.width = width;
  $layer.height = height;
}
