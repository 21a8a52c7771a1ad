/** Finds the first mesh or sprite along a ray. */
import { IDENTITY, type Matrix, multiply, transformPoint } from '../../../graphics/3d/matrix.ts';
import { dot, subtract, type Vector } from '../../../graphics/3d/vector.ts';
import { type Camera, checkedProjectionOf } from '../Camera.ts';
import { isA } from '../kinds.ts';
import { checkState } from '../members.ts';
import type { Node } from '../Node.ts';
import type { RayIntersection } from '../RayIntersection.ts';
import { placeInCrop, placeSprite } from '../rendering/sprites.ts';
import { compositingOf } from '../rendering/states.ts';
import { textureImageOf } from '../rendering/texels.ts';
import type { Sprite3D } from '../Sprite3D.ts';
import { checkedInverse, throughParent, transformBetween } from './coordinates.ts';
import { type Hit, hitMesh, type Ray } from './mesh-picking.ts';
import { descend } from './traversal.ts';

type SpritePicker = (sprite: Sprite3D, toGroup: Matrix) => Hit | null;

/** @param ray In the group's coordinates. */
export function pickAlongRay(
  group: Node,
  scope: number,
  ray: Ray,
  result: RayIntersection | null,
  pickSprite?: SpritePicker,
): boolean {
  let nearest = null as Hit | null;
  descend(group, IDENTITY, (node, fromParent) => {
    if (!node.isPickable) return null;
    const toGroup = node === group ? fromParent : throughParent(node, fromParent);
    if ((node.scope & scope) === 0) return toGroup;
    const hit = isA(node, 'Mesh') ? hitMesh(node, toGroup, ray) : isA(node, 'Sprite3D') && pickSprite?.(node, toGroup);
    if (hit && hit.distance < (nearest?.distance ?? Infinity)) nearest = hit;
    return toGroup;
  });
  if (nearest && result) {
    result.intersected = nearest.node;
    result.distance = nearest.distance;
    result.submeshIndex = nearest.submesh;
    result.ray.set([...ray.origin, ...ray.direction]);
    result.normal.set(nearest.normal);
    result.texCoords.fill(0).set(nearest.texCoords);
  }
  return nearest !== null;
}

/** Casts the ray from the near plane through the far plane, at a place in the viewport. */
export function pickThroughCamera(
  group: Node,
  scope: number,
  x: number,
  y: number,
  camera: Camera,
  result: RayIntersection | null,
): boolean {
  const cameraToGroup = transformBetween(camera, group);
  checkState(cameraToGroup !== null, 'The camera and the group are in different scene graphs');
  const projection = checkedProjectionOf(camera);
  const unprojection = checkedInverse(projection);
  const [deviceX, deviceY] = [2 * x - 1, 1 - 2 * y];
  const pointAt = (depth: number): Vector =>
    transformPoint(cameraToGroup, transformPoint(unprojection, [deviceX, deviceY, depth]));
  const origin = pointAt(-1);
  const direction = subtract(pointAt(1), origin);

  return pickAlongRay(group, scope, { origin, direction }, result, (sprite, toGroup) => {
    if (!sprite.isScaled) return null;
    const placement = placeSprite(sprite, multiply(checkedInverse(cameraToGroup), toGroup), projection);
    if (!placement) return null;
    const { center, width, height } = placement;
    const s = 0.5 + (deviceX - center[0]) / width;
    const t = 0.5 - (deviceY - center[1]) / height;
    const distance = dot(subtract(pointAt(center[2]), origin), direction) / dot(direction, direction);
    if (!(distance >= 0 && isSolidAt(sprite, s, t))) return null;
    return { node: sprite, distance, submesh: 0, normal: [0, 0, 1], texCoords: [s, t] };
  });
}

/** Whether the pixel at a share of the way across and down a sprite passes the alpha test. */
function isSolidAt(sprite: Sprite3D, s: number, t: number): boolean {
  if (!sprite.appearance || !(s >= 0 && s <= 1 && t >= 0 && t <= 1)) return false;
  const { width, height, texels } = textureImageOf(sprite.image);
  const x = Math.floor(placeInCrop(sprite.cropX, sprite.cropWidth, s));
  const y = Math.floor(placeInCrop(sprite.cropY, sprite.cropHeight, t));
  if (x < 0 || x >= width || y < 0 || y >= height) return false;
  return texels[y * width + x] >>> 24 >= compositingOf(sprite.appearance).alphaThreshold;
}
