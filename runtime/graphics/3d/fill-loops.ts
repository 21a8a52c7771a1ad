/**
 * Generates a loop that fills the queued triangles, for each variant of the render state. All of the generated text
 * comes from this folder.
 *
 * A pixel is filled if its centre is inside the triangle, or on a top or left edge. Values are interpolated with
 * perspective: each is divided by W at the vertices, and multiplied by it again at each pixel. `pX` and `pY` are the
 * changes of a value `p` from one pixel to the next, across and down.
 */
import { FOG_TABLE, fragmentCode } from './fragment-code.ts';
import { levelStarts } from './mipmaps.ts';
import { FARTHEST, type RenderState, type Target } from './render-state.ts';
import { LOGARITHMS, textureCode } from './texture-code.ts';
import type { Variant } from './variant.ts';
import * as workspace from './workspace.ts';

/** Returns the number of pixels that the triangles cover. */
export type FillLoop = (target: Target, state: RenderState, queued: number) => number;

const { ALPHA, DEPTH, DEPTH_UNIT, FOG, INVERSE_W, QUEUE, QUEUE_ENTRY, SCREEN_X, SCREEN_Y, TEXTURE, VERTICES } =
  workspace;

/** A depth with an offset must still fit in an int. */
const MAX_DEPTH_OFFSET = 2 ** 29;
const MAX_LOOPS = 256;

/** The loops are kept in a tree, with a level for each value of a variant. A text as the key took far longer to make. */
interface Branch {
  readonly next: Map<unknown, Branch>;
  loop: FillLoop | null;
}

const root: Branch = { next: new Map(), loop: null };
let loopCount = 0;

function follow(start: Branch, values: object): Branch {
  let branch = start;
  for (const value of Object.values(values)) {
    if (typeof value === 'object') continue;
    let next = branch.next.get(value);
    if (!next) {
      next = { next: new Map(), loop: null };
      branch.next.set(value, next);
    }
    branch = next;
  }
  return branch;
}

export function fillLoopFor(variant: Variant): FillLoop {
  const branch = variant.textures.reduce(follow, follow(root, variant));
  if (!branch.loop) {
    if (++loopCount % MAX_LOOPS === 0) root.next.clear();
    const scope = { V: VERTICES, QUEUE, FOG_TABLE, LOGARITHMS, levelStarts, Math };
    const source = `"use strict"; const {${Object.keys(scope)}} = scope; return ${loopCode(variant)}`;
    branch.loop = new Function('scope', source)(scope) as FillLoop;
  }
  return branch.loop;
}

/** The values that are interpolated with perspective, and how each is read from the record at `@`. */
function varyingsOf({ color, alpha, fog, textures }: Variant): [name: string, value: string][] {
  const varyings: [string, string][] = [];
  // Adding a half here rounds the channel when it is truncated.
  if (color === 'smooth') for (const i of [0, 1, 2]) varyings.push(['rgb'[i], `(V[@ + side + ${i}] + 0.5)`]);
  if (alpha === 'smooth') varyings.push(['a', `(V[@ + ${ALPHA}] + 0.5)`]);
  if (fog !== 'none') varyings.push(['f', `V[@ + ${FOG}]`]);
  for (const [n, { isProjective }] of textures.entries()) {
    for (const i of isProjective ? [0, 1, 2] : [0, 1]) varyings.push(['stq'[i] + n, `V[@ + ${TEXTURE + n * 3 + i}]`]);
  }
  const inverseW = `V[@ + ${INVERSE_W}]`;
  const divided = varyings.map(([name, value]): [string, string] => [name, `${value} * ${inverseW}`]);
  return divided.length > 0 ? [['q', inverseW], ...divided] : [];
}

/** Finds the plane of a value over the triangle ABC. */
function gradientCode([name, value]: [string, string]): string {
  const at = (record: string): string => value.replaceAll('@', record);
  return `const ${name}A = ${at('A')}, ${name}B = ${at('B')} - ${name}A, ${name}C = ${at('C')} - ${name}A;
    const ${name}X = ${name}B * acrossB + ${name}C * acrossC, ${name}Y = ${name}B * downB + ${name}C * downC;`;
}

function loopCode(variant: Variant): string {
  const varyings = varyingsOf(variant);
  const textures = variant.textures.map(textureCode);
  const usesDepth = variant.testsDepth || variant.writesDepth;
  const when = (condition: boolean, code: string): string => (condition ? code : '');
  const channel = (field: string): string => `((V[QUEUE[n + 3] + ${field}] + 0.5) | 0)`;
  const chooseLevels = textures.map(({ chooseLevel }) => chooseLevel).join('');
  const step = `${when(usesDepth, 'z = (z + zStep) | 0;')} ${varyings.map(([p]) => `${p} += ${p}X;`).join('')}`;
  const whole = `z >> ${workspace.DEPTH_FRACTION_BITS}`;
  const depth = variant.offsetsDepth ? `Math.max(0, Math.min(${whole}, ${FARTHEST}))` : whole;
  const depthOffset = `+ Math.max(-${MAX_DEPTH_OFFSET}, Math.min(${MAX_DEPTH_OFFSET},
    Math.max(Math.abs(zX), Math.abs(zY)) * offsetFactor + offsetUnits))`;

  return `function fillTriangles(target, state, queued) {
    const { pixels, depths } = target, stride = target.stride | 0, origin = (target.y * stride + target.x) | 0;
    const left = (target.left - target.x) | 0, right = (target.right - target.x) | 0;
    const top = (target.top - target.y) | 0, bottom = (target.bottom - target.y) | 0;
    const alphaThreshold = state.compositing.alphaThreshold | 0;
    const offsetFactor = state.compositing.depthOffsetFactor;
    const offsetUnits = state.compositing.depthOffsetUnits * ${DEPTH_UNIT};
    ${when(variant.fog !== 'none', 'const fogColor = state.fog.color | 0;')}
    ${textures.map(({ setUp }) => setUp).join('')}
    let covered = 0;
    for (let n = 0; n < queued; n += ${QUEUE_ENTRY}) {
      const A = QUEUE[n], B = QUEUE[n + 1], C = QUEUE[n + 2], side = QUEUE[n + 4];
      const ax = V[A + ${SCREEN_X}] - 0.5, bx = V[B + ${SCREEN_X}] - 0.5, cx = V[C + ${SCREEN_X}] - 0.5;
      const ay = V[A + ${SCREEN_Y}] - 0.5, by = V[B + ${SCREEN_Y}] - 0.5, cy = V[C + ${SCREEN_Y}] - 0.5;
      const firstRow = Math.max(Math.ceil(ay) | 0, top), endRow = Math.min(Math.ceil(cy) | 0, bottom);
      const area = (bx - ax) * (cy - ay) - (cx - ax) * (by - ay), perArea = 1 / area;
      const acrossB = (cy - ay) * perArea, acrossC = (ay - by) * perArea;
      const downB = (ax - cx) * perArea, downC = (bx - ax) * perArea;
      const slopeAC = (cx - ax) / (cy - ay), slopeAB = (bx - ax) / (by - ay), slopeBC = (cx - bx) / (cy - by);
      ${varyings.map(gradientCode).join('')}
      ${when(usesDepth, gradientCode(['z', `V[@ + ${DEPTH}]`]))}
      ${when(usesDepth, `const zStep = zX | 0, zStart = zA ${when(variant.offsetsDepth, depthOffset)};`)}
      ${when(variant.alpha === 'flat', `const flatAlpha = ${channel(`${ALPHA}`)};`)}
      ${when(
        variant.color === 'flat',
        `const flatColor = (${channel('side')} << 16) | (${channel('side + 1')} << 8) | ${channel('side + 2')};`,
      )}
      for (let y = firstRow; y < endRow; y++) {
        const dy = y - ay, isUpper = y < by;
        const longEdge = Math.ceil(ax + dy * slopeAC) | 0;
        const shortEdge = Math.ceil((isUpper ? ax : bx) + (y - (isUpper ? ay : by)) * (isUpper ? slopeAB : slopeBC)) | 0;
        const firstX = Math.max(area > 0 ? longEdge : shortEdge, 0), endX = Math.min(area > 0 ? shortEdge : longEdge, right);
        const shownX = Math.max(firstX, left);
        if (shownX >= endX) continue;
        covered = (covered + endX - shownX) | 0;
        const dx = firstX - ax, row = (origin + Math.imul(y, stride)) | 0;
        const first = (row + firstX) | 0, shown = (row + shownX) | 0, end = (row + endX) | 0;
        ${when(usesDepth, 'let z = (zStart + zX * dx + zY * dy) | 0;')}
        ${varyings.map(([p]) => `let ${p} = ${p}A + ${p}X * dx + ${p}Y * dy;`).join('')}
        // Stepping over the hidden pixels gives the others the same values under any clip.
        let i = first;
        for (; i < shown; i = (i + 1) | 0) { ${chooseLevels} ${step} }
        for (; i < end; i = (i + 1) | 0) {
          ${chooseLevels}
          pixel: {
            ${when(usesDepth, `const depth = ${depth};`)}
            ${when(variant.testsDepth, 'if (depth > depths[i]) break pixel;')}
            ${when(varyings.length > 0, 'const w = 1 / q;')}
            ${textures.map(({ sample }) => sample).join('')}
            ${fragmentCode(variant, 'break pixel;')}
          }
          ${step}
        }
      }
    }
    return covered;
  }`;
}
