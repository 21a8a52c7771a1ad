/** Where a sprite lies in the view, and the two triangles that draw it. */
import { IDENTITY, identity, type Matrix, rowTimes, transformPoint } from '../../../graphics/3d/matrix.ts';
import type { Batch, RenderState, Target } from '../../../graphics/3d/render-state.ts';
import { add, lengthOf, subtract, type Vector } from '../../../graphics/3d/vector.ts';
import type { Appearance } from '../Appearance.ts';
import type { Sprite3D } from '../Sprite3D.ts';
import { compositingOf, fogOf } from './states.ts';
import { textureImageOf } from './texels.ts';

const QUAD = Uint16Array.of(0, 1, 2, 2, 1, 3);
const positions = new Float32Array(12);
const coordinates = new Float32Array(12);

/** In normalised device coordinates. */
export interface Placement {
  readonly center: Vector;
  /** The size that the sprite has if it is scaled. */
  readonly width: number;
  readonly height: number;
  /** Its Z in camera space. */
  readonly cameraZ: number;
}

/** Returns `null` for a sprite that is behind the camera or has an empty crop. */
export function placeSprite(sprite: Sprite3D, toCamera: Matrix, projection: Matrix): Placement | null {
  const origin = transformPoint(toCamera, [0, 0, 0]);
  if (sprite.cropWidth === 0 || sprite.cropHeight === 0 || !(rowTimes(projection, 3, ...origin, 1) > 0)) return null;
  const center = transformPoint(projection, origin);
  const dx = lengthOf(subtract(transformPoint(toCamera, [1, 0, 0]), origin));
  const dy = lengthOf(subtract(transformPoint(toCamera, [0, 1, 0]), origin));
  const projected = (side: Vector): number => lengthOf(subtract(transformPoint(projection, add(origin, side)), center));
  return { center, width: projected([dx, 0, 0]), height: projected([0, dy, 0]), cameraZ: origin[2] };
}

/** The place in the image that lies at a share of the way across a crop, which is mirrored if its size is negative. */
export function placeInCrop(start: number, size: number, share: number): number {
  return start + Math.abs(size) * (size < 0 ? 1 - share : share);
}

/** The ends of the part of a crop that is within the image: each as a place in the image and a share of the crop. */
function shownEnds(start: number, size: number, imageSize: number): { place: number; share: number }[] | null {
  const ends = [Math.max(start, 0), Math.min(start + Math.abs(size), imageSize)];
  if (ends[0] >= ends[1]) return null;
  return ends.map((place) => ({ place, share: (place - start) / size + (size < 0 ? 1 : 0) }));
}

/** Returns `null` if nothing of the sprite shows. The result lasts until the next call. */
export function spriteQuad(
  sprite: Sprite3D,
  appearance: Appearance,
  { center, cameraZ, ...scaledSize }: Placement,
  alphaFactor: number,
  target: Target,
): [RenderState, Batch] | null {
  const { image, isScaled } = sprite;
  const columns = shownEnds(sprite.cropX, sprite.cropWidth, image.width);
  const rows = shownEnds(sprite.cropY, sprite.cropHeight, image.height);
  if (!columns || !rows) return null;

  // In pixels. An unscaled sprite is put on whole ones, so that no row or column is lost or doubled.
  const width = isScaled ? (scaledSize.width * target.width) / 2 : Math.abs(sprite.cropWidth);
  const height = isScaled ? (scaledSize.height * target.height) / 2 : Math.abs(sprite.cropHeight);
  const snap = (edge: number): number => (isScaled ? edge : Math.ceil(edge - 0.5));
  const left = snap(((1 + center[0]) * target.width - width) / 2);
  const top = snap(((1 - center[1]) * target.height - height) / 2);
  for (let corner = 0; corner < 4; corner++) {
    const [column, row] = [columns[corner & 1], rows[corner >> 1]];
    positions.set([left + column.share * width, top + row.share * height, cameraZ], corner * 3);
    coordinates.set([column.place / image.width, row.place / image.height], corner * 3);
  }
  const projection = identity();
  projection.set([2 / target.width, 0, 0, -1, 0, -2 / target.height, 0, 1, 0, 0, 0, center[2]]);

  const state: RenderState = {
    culling: 'none',
    frontIsClockwise: false,
    isFlat: false,
    lighting: null,
    textures: [
      {
        image: textureImageOf(image),
        coordinates,
        matrix: IDENTITY,
        combine: 'modulate',
        blendColor: 0,
        clampsS: true,
        clampsT: true,
        isBilinear: false,
        mipmaps: 'none',
      },
    ],
    fog: fogOf(appearance),
    compositing: compositingOf(appearance),
  };
  const batch: Batch = {
    triangles: QUAD,
    positions,
    bounds: null,
    normals: null,
    colors: null,
    color: -1,
    alphaFactor,
    modelView: IDENTITY,
    normalView: IDENTITY,
    projection,
  };
  return [state, batch];
}
