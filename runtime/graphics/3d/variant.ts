import { isAffine } from './matrix.ts';
import type { Compositing, RenderState, Target, Texture } from './render-state.ts';
import { type Variation, variationOf } from './vertex-attributes.ts';
import { ALPHA, BACK_COLOR, FRONT_COLOR } from './workspace.ts';

export interface TextureVariant extends Pick<Texture, 'combine' | 'clampsS' | 'clampsT' | 'isBilinear' | 'mipmaps'> {
  readonly hasColor: boolean;
  readonly hasAlpha: boolean;
  readonly isProjective: boolean;
}

/** All that decides the code of a fill loop. It leaves out what cannot change a pixel, so that states share loops. */
export interface Variant extends Pick<Compositing, 'testsDepth' | 'writesDepth' | 'writesColor' | 'blending'> {
  readonly color: Variation;
  readonly alpha: Variation | 'unused';
  readonly testsAlpha: boolean;
  readonly targetAlpha: 'opaque' | 'kept' | 'written';
  readonly offsetsDepth: boolean;
  readonly fog: 'none' | 'linear' | 'exponential';
  readonly textures: readonly TextureVariant[];
}

/** @param count The number of visible vertices, which have been shaded. */
export function variantOf(target: Target, state: RenderState, count: number): Variant {
  const { compositing, textures, fog, lighting, isFlat } = state;
  const { blending, writesColor } = compositing;
  const testsAlpha = compositing.alphaThreshold > 0;
  const targetAlpha = target.hasAlpha ? (compositing.writesAlpha ? 'written' : 'kept') : 'opaque';
  const usesAlpha = testsAlpha || targetAlpha === 'written' || blending === 'alpha' || blending === 'add';
  const isColorReplaced = textures.some(({ combine, image }) => combine === 'replace' && image.hasColor);
  const isAlphaReplaced = textures.some(({ combine, image }) => combine === 'replace' && image.hasAlpha);
  const colorEnd = lighting?.isTwoSided ? BACK_COLOR + 3 : BACK_COLOR;
  return {
    testsDepth: compositing.testsDepth && target.depths !== null,
    writesDepth: compositing.writesDepth && target.depths !== null,
    writesColor,
    blending,
    color: isColorReplaced ? 'full' : variationOf(FRONT_COLOR, colorEnd, count, isFlat),
    alpha: usesAlpha ? (isAlphaReplaced ? 'full' : variationOf(ALPHA, ALPHA + 1, count, isFlat)) : 'unused',
    testsAlpha,
    targetAlpha,
    offsetsDepth: compositing.depthOffsetFactor !== 0 || compositing.depthOffsetUnits !== 0,
    fog: fog ? (fog.isExponential ? 'exponential' : 'linear') : 'none',
    textures: textures.map(({ combine, clampsS, clampsT, isBilinear, mipmaps, image, matrix }) => ({
      combine,
      clampsS,
      clampsT,
      isBilinear,
      mipmaps,
      hasColor: image.hasColor,
      hasAlpha: image.hasAlpha && (usesAlpha || combine === 'decal'),
      isProjective: !isAffine(matrix),
    })),
  };
}
