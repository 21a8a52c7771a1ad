/** A sprite's state, and where its transform puts things. */
import type { PlacedRegion } from '../../../../platform/drawing.ts';
import { FLIPS_X, FLIPS_Y, SWAPS_AXES } from '../transforms.ts';
import type { Box } from './Layer.ts';
import type { Sheet } from './sheet.ts';

/** The reference pixel and the collision rectangle are in the frame's own coordinates, before the transform. */
export interface SpriteRecord {
  sheet: Sheet;
  /** `null` for every frame in turn. It is replaced, never changed, so copies of a sprite share it. */
  sequence: Int32Array | null;
  /** The place in the sequence. */
  index: number;
  transform: number;
  referenceX: number;
  referenceY: number;
  collision: Readonly<Box>;
}

export function wholeFrame({ width, height }: Sheet): Box {
  return { x: 0, y: 0, width, height };
}

export function createSpriteRecord(sheet: Sheet): SpriteRecord {
  return { sheet, sequence: null, index: 0, transform: 0, referenceX: 0, referenceY: 0, collision: wholeFrame(sheet) };
}

export function sequenceLength({ sequence, sheet }: SpriteRecord): number {
  return sequence?.length ?? sheet.count;
}

/** Where a rectangle of the frame shows, from the sprite's top left corner. */
export function transformed({ sheet, transform }: SpriteRecord, box: Box): Box {
  const { width, height } = box;
  const x = transform & FLIPS_X ? sheet.width - box.x - width : box.x;
  const y = transform & FLIPS_Y ? sheet.height - box.y - height : box.y;
  return transform & SWAPS_AXES ? { x: y, y: x, width: height, height: width } : { x, y, width, height };
}

export function referencePixel(record: SpriteRecord): Box {
  return transformed(record, { x: record.referenceX, y: record.referenceY, width: 1, height: 1 });
}

/** The current frame, put at `x, y`. */
export function placedFrame({ sheet, sequence, index, transform }: SpriteRecord, x: number, y: number): PlacedRegion {
  const frame = sequence ? sequence[index] : index;
  const { image, width, height, across } = sheet;
  return [image.$handle.id, (frame % across) * width, ((frame / across) | 0) * height, width, height, transform, x, y];
}
