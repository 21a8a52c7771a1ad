import {
  determinant,
  inverse,
  type Matrix,
  multiply,
  transformDirection,
  transformPoint,
} from '../../../graphics/3d/matrix.ts';
import { normalized, type Vector } from '../../../graphics/3d/vector.ts';
import { currentMachine } from '../../../jvm/current.ts';
import { COSTS } from '../../../kernel/costs.ts';
import type { Appearance } from '../Appearance.ts';
import type { Mesh } from '../Mesh.ts';
import type { Node } from '../Node.ts';
import { CULLING, DEFAULT_POLYGON_MODE, WINDING } from '../PolygonMode.ts';
import { checkIndices, meshGeometry } from '../rendering/geometry.ts';
import { textureMatrixOf } from '../rendering/states.ts';
import { NORMALS, POSITIONS, TEX_COORDS } from '../VertexBuffer.ts';

/** Triangles are widened by this share, so that rounding cannot let a ray pass between two that share an edge. */
const MARGIN = 1e-9;

export interface Ray {
  readonly origin: Vector;
  readonly direction: Vector;
}

export interface Hit {
  readonly node: Node;
  /** In lengths of the ray's direction. */
  readonly distance: number;
  readonly submesh: number;
  readonly normal: Vector;
  /** S and T for each texture unit. */
  readonly texCoords: readonly number[];
}

/** Where a ray meets a triangle, with the weight of each corner there. */
interface Crossing {
  readonly distance: number;
  readonly vertices: Uint16Array;
  readonly weights: Vector;
}

/** A mesh whose transformation flattens it cannot be hit. */
export function hitMesh(mesh: Mesh, toGroup: Matrix, ray: Ray): Hit | null {
  if (!mesh.appearances.some(Boolean)) return null;
  const geometry = meshGeometry(mesh);
  const { arrays, bounds } = geometry;
  const fromGroup = inverse(multiply(toGroup, geometry.toMesh));
  if (!fromGroup) return null;
  const local = {
    origin: transformPoint(fromGroup, ray.origin),
    direction: transformDirection(fromGroup, ray.direction),
  };
  const isMissed = bounds !== null && missesBox(local, bounds);

  let hit: Hit | null = null;
  for (const [submesh, appearance] of mesh.appearances.entries()) {
    if (!appearance) continue;
    const indices = mesh.submeshes[submesh];
    checkIndices(indices, geometry);
    if (isMissed) continue;
    currentMachine().clock.spend((indices.triangles.length / 3) * COSTS.triangle);
    const culled = culledSign(appearance) * Math.sign(determinant(fromGroup));
    const crossing = firstCrossing(local, arrays[POSITIONS] as Float32Array, indices.triangles, culled);
    if (!crossing || (hit && hit.distance <= crossing.distance)) continue;
    const texCoords = appearance.textures.flatMap((texture, unit) => {
      const coordinates = interpolate(arrays[TEX_COORDS + unit], crossing);
      return texture ? transformPoint(textureMatrixOf(texture, geometry, unit), coordinates).slice(0, 2) : [0, 0];
    });
    const normal = normalized(interpolate(arrays[NORMALS], crossing));
    hit = { node: mesh, distance: crossing.distance, submesh, normal, texCoords };
  }
  return hit;
}

/** 1 if triangles that look counterclockwise along the ray are culled, -1 if clockwise ones are, and otherwise 0. */
function culledSign({ polygonMode }: Appearance): number {
  const { culling, winding } = polygonMode ?? DEFAULT_POLYGON_MODE;
  if (culling === CULLING.CULL_NONE) return 0;
  return (culling === CULLING.CULL_FRONT) === (winding === WINDING.WINDING_CCW) ? 1 : -1;
}

/** The box holds integers. It is widened by one, so that rounding cannot lose a flat mesh. */
function missesBox({ origin, direction }: Ray, box: Float32Array): boolean {
  let [enter, leave] = [0, Infinity];
  for (let axis = 0; axis < 3; axis++) {
    const low = (box[axis] - 1 - origin[axis]) / direction[axis];
    const high = (box[axis + 3] + 1 - origin[axis]) / direction[axis];
    enter = Math.max(enter, Math.min(low, high));
    leave = Math.min(leave, Math.max(low, high));
  }
  return enter > leave;
}

/** The test of Möller and Trumbore. */
function firstCrossing(ray: Ray, p: Float32Array, triangles: Uint16Array, culled: number): Crossing | null {
  const [ox, oy, oz] = ray.origin;
  const [dx, dy, dz] = ray.direction;
  let first: Crossing | null = null;
  for (let i = 0; i < triangles.length; i += 3) {
    const [a, b, c] = [triangles[i] * 3, triangles[i + 1] * 3, triangles[i + 2] * 3];
    const [bx, by, bz] = [p[b] - p[a], p[b + 1] - p[a + 1], p[b + 2] - p[a + 2]];
    const [cx, cy, cz] = [p[c] - p[a], p[c + 1] - p[a + 1], p[c + 2] - p[a + 2]];
    const [hx, hy, hz] = [dy * cz - dz * cy, dz * cx - dx * cz, dx * cy - dy * cx];
    const facing = bx * hx + by * hy + bz * hz;
    if (facing === 0 || facing * culled > 0) continue;
    const [sx, sy, sz] = [ox - p[a], oy - p[a + 1], oz - p[a + 2]];
    const u = (sx * hx + sy * hy + sz * hz) / facing;
    if (!(u >= -MARGIN && u <= 1 + MARGIN)) continue;
    const [qx, qy, qz] = [sy * bz - sz * by, sz * bx - sx * bz, sx * by - sy * bx];
    const v = (dx * qx + dy * qy + dz * qz) / facing;
    const distance = (cx * qx + cy * qy + cz * qz) / facing;
    if (!(v >= -MARGIN && u + v <= 1 + MARGIN && distance >= 0) || (first && first.distance <= distance)) continue;
    first = { distance, vertices: triangles.subarray(i, i + 3), weights: [1 - u - v, u, v] };
  }
  return first;
}

/** An array that is missing gives (0, 0, 1). */
function interpolate(values: Float32Array | null, { vertices, weights }: Crossing): Vector {
  if (!values) return [0, 0, 1];
  const along = (axis: number): number => weights.reduce((sum, w, i) => sum + w * values[vertices[i] * 3 + axis], 0);
  return [along(0), along(1), along(2)];
}
