import { type DataInputStream, type Graphics, IllegalArgumentException, type Image, Sprite } from 'jamjar/midp';
import { readHeader, readList } from './header.ts';

/** A rectangle, in pixels from the sprite's origin. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** One of Aseprite's tags. */
export interface Animation {
  /** In the order that they play, with the tag's direction and repeats worked out. */
  readonly frames: readonly number[];
  /** The length of one cycle, in milliseconds. */
  readonly duration: number;
  /** False if the tag has a number of repeats. */
  readonly loops: boolean;
}

/** The numbers that place a frame: its region of the image, and that region's offset from the origin. */
const FIELDS = 6;

/** The frames, tags and slices of a `.ani` file. It holds no image, so rules can use it as well as drawing. */
export class AnimationSheet {
  /** The resource to give to `Image.createImage`. */
  readonly image: string;
  readonly frameCount: number;
  readonly animations: ReadonlyMap<string, Animation>;
  private readonly regions: Int16Array;
  private readonly durations: Uint16Array;
  private readonly slices: ReadonlyMap<string, (Box | null)[]>;

  constructor(input: DataInputStream) {
    readHeader(input, 'JANI', 1);
    this.image = input.readUTF();
    this.frameCount = input.readUnsignedShort();
    this.regions = new Int16Array(this.frameCount * FIELDS);
    this.durations = new Uint16Array(this.frameCount);
    for (let frame = 0; frame < this.frameCount; frame++) {
      for (let field = 0; field < FIELDS; field++) this.regions[frame * FIELDS + field] = input.readShort();
      this.durations[frame] = input.readUnsignedShort();
    }
    this.animations = new Map(readList(input, () => [input.readUTF(), this.readAnimation(input)]));
    this.slices = new Map(readList(input, () => [input.readUTF(), this.readSlice(input)]));
  }

  /** The tag of that name. A sheet with no tags has one of all its frames, named `''`. */
  animation(name = ''): Animation {
    const animation = this.animations.get(name);
    if (!animation) throw new IllegalArgumentException(`The sheet of ${this.image} has no tag "${name}"`);
    return animation;
  }

  /** The frame that shows `ms` into an animation. One that does not loop stays on its last frame. */
  frameAt(animation: Animation, ms: number, loops = animation.loops): number {
    const { frames } = animation;
    const last = frames.length - 1;
    let left = loops ? ms % animation.duration : ms;
    for (let index = 0; index < last; index++) {
      left -= this.durations[frames[index]];
      if (left < 0) return frames[index];
    }
    return frames[last];
  }

  /** Where a slice is on a frame, or `null` if it is not there. */
  box(slice: string, frame: number): Box | null {
    return this.slices.get(slice)?.[frame] ?? null;
  }

  /** Draws a frame with its origin at a point, mirrored about that point if asked. */
  draw(g: Graphics, image: Image, frame: number, x: number, y: number, mirrored = false): void {
    const { regions } = this;
    const at = frame * FIELDS;
    const width = regions[at + 2];
    const left = mirrored ? x - regions[at + 4] - width : x + regions[at + 4];
    const transform = mirrored ? Sprite.TRANS_MIRROR : Sprite.TRANS_NONE;
    g.drawRegion(image, regions[at], regions[at + 1], width, regions[at + 3], transform, left, y + regions[at + 5], 0);
  }

  private readAnimation(input: DataInputStream): Animation {
    const loops = input.readBoolean();
    const frames = readList(input, () => input.readUnsignedShort());
    return { frames, duration: frames.reduce((sum, frame) => sum + this.durations[frame], 0), loops };
  }

  private readSlice(input: DataInputStream): (Box | null)[] {
    const boxes = Array.from({ length: this.frameCount }, (): Box | null => null);
    for (let keys = input.readUnsignedShort(); keys > 0; keys--) {
      const frame = input.readUnsignedShort();
      const box = { x: input.readShort(), y: input.readShort(), width: input.readShort(), height: input.readShort() };
      boxes.fill(box.width > 0 ? box : null, frame);
    }
    return boxes;
  }
}
