/** Computes the colours, texture coordinates and fog of the visible vertices. */
import { FOG_STEPS_PER_UNIT } from './fragment-code.ts';
import { lightVertices } from './lighting.ts';
import { isAffine } from './matrix.ts';
import type { Batch, Fog, RenderState, Texture } from './render-state.ts';
import { ALPHA, BACK_COLOR, FOG, FRONT_COLOR, TEXTURE, VERTICES, VISIBLE } from './workspace.ts';

/** How a value varies over a chunk: it is 255 everywhere, the same all over each triangle, or neither. */
export type Variation = 'full' | 'flat' | 'smooth';

/** In 256ths of a texel. It keeps a coordinate that lies on a texel's edge from falling short by rounding. */
const TEXEL_BIAS = 1 / 64;

export function shadeVertices(batch: Batch, state: RenderState, count: number): void {
  const { lighting, textures, fog } = state;
  if (lighting) {
    lightVertices(batch, lighting, count, FRONT_COLOR, 1);
    if (lighting.isTwoSided) lightVertices(batch, lighting, count, BACK_COLOR, -1);
  } else {
    for (let channel = 0; channel < 3; channel++) {
      copyChannel(batch.colors, channel, (batch.color >> (16 - channel * 8)) & 255, 1, FRONT_COLOR + channel, count);
    }
  }
  if (lighting && !lighting.tracksColors)
    copyChannel(null, 3, lighting.diffuse >>> 24, batch.alphaFactor, ALPHA, count);
  else copyChannel(batch.colors, 3, batch.color >>> 24, batch.alphaFactor, ALPHA, count);
  for (let unit = 0; unit < textures.length; unit++) mapTexture(textures[unit], TEXTURE + unit * 3, count);
  if (fog) measureFog(batch, fog, count);
}

/** Looks at the values from `first` up to `end` in the visible vertices' records. */
export function variationOf(first: number, end: number, count: number, isFlat: boolean): Variation {
  let variation: Variation = 'full';
  for (let field = first; field < end; field++) {
    const value = VERTICES[VISIBLE[0] + field];
    if (value !== 255) variation = 'flat';
    for (let i = 1; i < count; i++) if (VERTICES[VISIBLE[i * 2] + field] !== value) return isFlat ? 'flat' : 'smooth';
  }
  return variation;
}

function copyChannel(
  colors: Float32Array | null,
  channel: number,
  fallback: number,
  factor: number,
  field: number,
  count: number,
): void {
  for (let i = 0; i < count * 2; i += 2) {
    VERTICES[VISIBLE[i] + field] = (colors ? colors[VISIBLE[i + 1] * 4 + channel] : fallback) * factor;
  }
}

function mapTexture({ image, coordinates, matrix: m }: Texture, field: number, count: number): void {
  const width = image.width * 256;
  const height = image.height * 256;
  for (let i = 0; i < count * 2; i += 2) {
    const at = VISIBLE[i] + field;
    const from = VISIBLE[i + 1] * 3;
    const s = coordinates ? coordinates[from] : 0;
    const t = coordinates ? coordinates[from + 1] : 0;
    const r = coordinates ? coordinates[from + 2] : 0;
    const q = m[12] * s + m[13] * t + m[14] * r + m[15];
    VERTICES[at] = (m[0] * s + m[1] * t + m[2] * r + m[3]) * width + TEXEL_BIAS * q;
    VERTICES[at + 1] = (m[4] * s + m[5] * t + m[6] * r + m[7]) * height + TEXEL_BIAS * q;
    VERTICES[at + 2] = q;
  }
}

/** Writes the clearness from 0 to 255 for linear fog, and the place in its table for exponential fog. */
function measureFog({ positions, modelView: m, projection }: Batch, fog: Fog, count: number): void {
  // In perspective, a vertex behind the camera is clipped, and needs its sign for the part that is left.
  const seesBehind = isAffine(projection);
  const slope = fog.isExponential ? fog.density * FOG_STEPS_PER_UNIT : -255 / (fog.far - fog.near || 1);
  const start = fog.isExponential ? 0 : -fog.far * slope;
  for (let i = 0; i < count * 2; i += 2) {
    const from = VISIBLE[i + 1] * 3;
    const distance = -(m[8] * positions[from] + m[9] * positions[from + 1] + m[10] * positions[from + 2] + m[11]);
    VERTICES[VISIBLE[i] + FOG] = start + slope * (seesBehind ? Math.abs(distance) : distance);
  }
}
