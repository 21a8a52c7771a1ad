/**
 * Draws batches of triangles. For each chunk of a batch it transforms the vertices and culls the triangles, then
 * shades only the vertices that are left, and then clips and fills. It allocates nothing for a triangle or a vertex.
 */
import { Clipper, isOutOfView, NEEDS_CLIPPING, OUTSIDE_VIEW, outcode, project } from './clipping.ts';
import { fillLoopFor } from './fill-loops.ts';
import { identity, multiply } from './matrix.ts';
import type { Batch, RenderState, Target, Work } from './render-state.ts';
import { variantOf } from './variant.ts';
import { shadeVertices } from './vertex-attributes.ts';
import {
  BACK_COLOR,
  CHUNK,
  FRONT_COLOR,
  QUEUE,
  QUEUE_ENTRY,
  RECORD,
  SCREEN_X,
  SCREEN_Y,
  VERTICES,
  VISIBLE,
} from './workspace.ts';

/** The record of each of the batch's vertices. An entry counts only if `SOURCES` agrees, so it is never cleared. */
const SLOTS = new Uint16Array(65536);
/** For each record, the vertex that it was made from and its outcode. */
const SOURCES = new Uint16Array(CHUNK * 3);
const OUTCODES = new Uint8Array(CHUNK * 3);
const IS_VISIBLE = new Uint8Array(CHUNK * 3);
/** The records of the chunk's triangles. Culling moves those that are left to the front. */
const CORNERS = new Uint16Array(CHUNK * 3);
const TO_CLIP_SPACE = identity();
const clipper = new Clipper();

/** Every index in the batch must be that of a vertex. */
export function drawBatch(target: Target, state: RenderState, batch: Batch, work: Work): void {
  if (target.left >= target.right || target.top >= target.bottom) return;
  multiply(batch.projection, batch.modelView, TO_CLIP_SPACE);
  if (batch.bounds && isOutOfView(batch.bounds, TO_CLIP_SPACE)) return;
  const { triangles } = batch;
  for (let first = 0; first < triangles.length; first += CHUNK * 3) {
    const corners = Math.min(CHUNK * 3, triangles.length - first);
    const records = assignRecords(triangles, first, corners);
    transform(batch.positions, records, target);
    const kept = cull(corners, state);
    work.vertices += records;
    work.triangles += corners / 3;
    if (kept === 0) continue;
    const visible = listVisible(kept, records);
    shadeVertices(batch, state, visible);
    const fill = fillLoopFor(variantOf(target, state, visible));
    clipper.free = records * RECORD;
    work.pixels += fill(target, state, queueTriangles(kept, target, state));
    work.litVertices += visible * (state.lighting?.lights.length ?? 0);
    work.drawnTriangles += kept / 3;
  }
}

function assignRecords(triangles: Uint16Array, first: number, corners: number): number {
  let records = 0;
  for (let i = 0; i < corners; i++) {
    const vertex = triangles[first + i];
    let slot = SLOTS[vertex];
    if (slot >= records || SOURCES[slot] !== vertex) {
      slot = records++;
      SLOTS[vertex] = slot;
      SOURCES[slot] = vertex;
    }
    CORNERS[i] = slot;
  }
  return records;
}

function transform(positions: Float32Array, records: number, target: Target): void {
  const m = TO_CLIP_SPACE;
  for (let slot = 0, at = 0; slot < records; slot++, at += RECORD) {
    const from = SOURCES[slot] * 3;
    const x = positions[from];
    const y = positions[from + 1];
    const z = positions[from + 2];
    VERTICES[at] = m[0] * x + m[1] * y + m[2] * z + m[3];
    VERTICES[at + 1] = m[4] * x + m[5] * y + m[6] * z + m[7];
    VERTICES[at + 2] = m[8] * x + m[9] * y + m[10] * z + m[11];
    VERTICES[at + 3] = m[12] * x + m[13] * y + m[14] * z + m[15];
    OUTCODES[slot] = outcode(VERTICES[at], VERTICES[at + 1], VERTICES[at + 2], VERTICES[at + 3]);
    project(at, target);
  }
}

/** Twice the area on the screen. It is positive if the corners go clockwise. */
function areaOf(a: number, b: number, c: number): number {
  const x = VERTICES[a + SCREEN_X];
  const y = VERTICES[a + SCREEN_Y];
  return (
    (VERTICES[b + SCREEN_X] - x) * (VERTICES[c + SCREEN_Y] - y) -
    (VERTICES[c + SCREEN_X] - x) * (VERTICES[b + SCREEN_Y] - y)
  );
}

/** The sign of the areas that are culled, or zero. */
function culledSign({ culling, frontIsClockwise }: RenderState): number {
  if (culling === 'none') return 0;
  return (culling === 'front') === frontIsClockwise ? 1 : -1;
}

function isDrawn(area: number, culled: number): boolean {
  return area !== 0 && area * culled <= 0;
}

/** Returns the number of corners that are left. A triangle that needs clipping is culled after that. */
function cull(corners: number, state: RenderState): number {
  const culled = culledSign(state);
  let kept = 0;
  for (let i = 0; i < corners; i += 3) {
    const a = CORNERS[i];
    const b = CORNERS[i + 1];
    const c = CORNERS[i + 2];
    if (OUTCODES[a] & OUTCODES[b] & OUTCODES[c] & OUTSIDE_VIEW) continue;
    const isWhole = ((OUTCODES[a] | OUTCODES[b] | OUTCODES[c]) & NEEDS_CLIPPING) === 0;
    if (isWhole && !isDrawn(areaOf(a * RECORD, b * RECORD, c * RECORD), culled)) continue;
    CORNERS[kept++] = a;
    CORNERS[kept++] = b;
    CORNERS[kept++] = c;
  }
  return kept;
}

function listVisible(corners: number, records: number): number {
  for (let i = 0; i < corners; i++) IS_VISIBLE[CORNERS[i]] = 1;
  let count = 0;
  for (let slot = 0; slot < records; slot++) {
    VISIBLE[count * 2] = slot * RECORD;
    VISIBLE[count * 2 + 1] = SOURCES[slot];
    count += IS_VISIBLE[slot];
    IS_VISIBLE[slot] = 0;
  }
  return count;
}

/** Returns the length of the queue. */
function queueTriangles(corners: number, target: Target, state: RenderState): number {
  const culled = culledSign(state);
  const backSign = state.lighting?.isTwoSided ? (state.frontIsClockwise ? -1 : 1) : 0;
  let end = 0;
  for (let i = 0; i < corners; i += 3) {
    const a = CORNERS[i];
    const b = CORNERS[i + 1];
    const c = CORNERS[i + 2];
    const outcodes = OUTCODES[a] | OUTCODES[b] | OUTCODES[c];
    if ((outcodes & NEEDS_CLIPPING) === 0) {
      end = enqueue(end, a * RECORD, b * RECORD, c * RECORD, c * RECORD, backSign);
      continue;
    }
    const count = clipper.clip(a * RECORD, b * RECORD, c * RECORD, outcodes, target);
    const polygon = clipper.corners;
    for (let corner = 2; corner < count; corner++) {
      if (!isDrawn(areaOf(polygon[0], polygon[corner - 1], polygon[corner]), culled)) continue;
      end = enqueue(end, polygon[0], polygon[corner - 1], polygon[corner], c * RECORD, backSign);
    }
  }
  return end;
}

/** Queues a triangle with its corners sorted from the top, unless it lies between two rows' centres. */
function enqueue(at: number, a: number, b: number, c: number, flat: number, backSign: number): number {
  const ay = VERTICES[a + SCREEN_Y];
  const by = VERTICES[b + SCREEN_Y];
  const cy = VERTICES[c + SCREEN_Y];
  // Each corner's place is the number of corners that are above it.
  const ab = Number(by < ay);
  const ac = Number(cy < ay);
  const bc = Number(cy < by);
  QUEUE[at + ab + ac] = a;
  QUEUE[at + 1 - ab + bc] = b;
  QUEUE[at + 2 - ac - bc] = c;
  QUEUE[at + 3] = flat;
  QUEUE[at + 4] = backSign !== 0 && areaOf(a, b, c) * backSign > 0 ? BACK_COLOR : FRONT_COLOR;
  const top = Math.ceil(VERTICES[QUEUE[at] + SCREEN_Y] - 0.5);
  return top < VERTICES[QUEUE[at + 2] + SCREEN_Y] - 0.5 ? at + QUEUE_ENTRY : at;
}
