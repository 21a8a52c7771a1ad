/** Translates an `Appearance` and the lights into the rasteriser's render state. */
import { RADIANS_PER_DEGREE } from '../../../graphics/3d/functions.ts';
import { type Matrix, multiply } from '../../../graphics/3d/matrix.ts';
import type * as raster from '../../../graphics/3d/render-state.ts';
import { add, normalized, scaled, type Vector } from '../../../graphics/3d/vector.ts';
import { cos } from '../../../kernel/trigonometry.ts';
import type { Appearance } from '../Appearance.ts';
import { BLENDING, DEFAULT_COMPOSITING } from '../CompositingMode.ts';
import { FOG_MODE } from '../Fog.ts';
import { LIGHT_MODE, type Light } from '../Light.ts';
import { MAX_LIGHTS } from '../limits.ts';
import type { Material } from '../Material.ts';
import { CULLING, DEFAULT_POLYGON_MODE, SHADING, WINDING } from '../PolygonMode.ts';
import { compositeOf } from '../scene/coordinates.ts';
import { FILTER, FUNC, type Texture2D, WRAP } from '../Texture2D.ts';
import { TEX_COORDS } from '../VertexBuffer.ts';
import { type Geometry, scaleAndBiasOf } from './geometry.ts';
import { textureImageOf } from './texels.ts';

const BLENDINGS: Record<number, raster.Compositing['blending']> = {
  [BLENDING.ALPHA]: 'alpha',
  [BLENDING.ALPHA_ADD]: 'add',
  [BLENDING.MODULATE]: 'modulate',
  [BLENDING.MODULATE_X2]: 'double',
  [BLENDING.REPLACE]: 'replace',
};

const COMBINES: Record<number, raster.Texture['combine']> = {
  [FUNC.FUNC_ADD]: 'add',
  [FUNC.FUNC_BLEND]: 'blend',
  [FUNC.FUNC_DECAL]: 'decal',
  [FUNC.FUNC_MODULATE]: 'modulate',
  [FUNC.FUNC_REPLACE]: 'replace',
};

/** A light as the camera sees it. */
export interface ViewedLight extends raster.LightSource {
  readonly isAmbient: boolean;
  readonly scope: number;
}

export function viewLight(light: Light, toCamera: Matrix): ViewedLight {
  const { mode, color } = light;
  return {
    isAmbient: mode === LIGHT_MODE.AMBIENT,
    scope: light.scope,
    color: scaled([color >> 16, (color >> 8) & 255, color & 255], light.intensity / 255),
    position: mode === LIGHT_MODE.DIRECTIONAL ? null : [toCamera[3], toCamera[7], toCamera[11]],
    direction: normalized([-toCamera[2], -toCamera[6], -toCamera[10]]),
    spotCosine: mode === LIGHT_MODE.SPOT ? cos(light.spotAngle * RADIANS_PER_DEGREE) : null,
    spotExponent: light.spotExponent,
    attenuation: [light.constantAttenuation, light.linearAttenuation, light.quadraticAttenuation],
  };
}

/** @param lights Those that share a scope with the mesh. */
export function renderStateOf(appearance: Appearance, geometry: Geometry, lights: ViewedLight[]): raster.RenderState {
  const { culling, winding, shading, isTwoSided } = appearance.polygonMode ?? DEFAULT_POLYGON_MODE;
  const textures: raster.Texture[] = [];
  for (const [unit, texture] of appearance.textures.entries()) {
    if (texture) textures.push(textureOf(texture, geometry, unit));
  }
  return {
    culling: culling === CULLING.CULL_NONE ? 'none' : culling === CULLING.CULL_BACK ? 'back' : 'front',
    frontIsClockwise: winding === WINDING.WINDING_CW,
    isFlat: shading === SHADING.SHADE_FLAT,
    lighting:
      appearance.material && lightingOf(appearance.material, lights, isTwoSided && culling !== CULLING.CULL_BACK),
    textures,
    fog: fogOf(appearance),
    compositing: compositingOf(appearance),
  };
}

export function compositingOf({ compositingMode }: Appearance): raster.Compositing {
  const mode = compositingMode ?? DEFAULT_COMPOSITING;
  return {
    testsDepth: mode.testsDepth,
    writesDepth: mode.writesDepth,
    writesColor: mode.writesColor,
    writesAlpha: mode.writesAlpha,
    blending: BLENDINGS[mode.blending],
    // A threshold of n / 255, rounded to a float, lets an alpha of n through.
    alphaThreshold: Math.ceil(Math.fround(mode.alphaThreshold * 255)),
    depthOffsetFactor: mode.depthOffsetFactor,
    depthOffsetUnits: mode.depthOffsetUnits,
  };
}

export function fogOf({ fog }: Appearance): raster.Fog | null {
  if (!fog) return null;
  const { color, mode, density, near, far } = fog;
  return { color, isExponential: mode === FOG_MODE.EXPONENTIAL, density, near, far };
}

/** From the coordinates in the geometry to those of the image. */
export function textureMatrixOf(texture: Texture2D, { buffer }: Geometry, unit: number): Matrix {
  const m = compositeOf(texture);
  return multiply(m, scaleAndBiasOf(buffer.attributes[TEX_COORDS + unit]), m);
}

function textureOf(texture: Texture2D, geometry: Geometry, unit: number): raster.Texture {
  const { levelFilter } = texture;
  const hasMipmaps = levelFilter !== FILTER.FILTER_BASE_LEVEL;
  return {
    image: textureImageOf(texture.image, hasMipmaps),
    coordinates: geometry.arrays[TEX_COORDS + unit],
    matrix: textureMatrixOf(texture, geometry, unit),
    combine: COMBINES[texture.blending],
    blendColor: texture.blendColor,
    clampsS: texture.wrapS === WRAP.WRAP_CLAMP,
    clampsT: texture.wrapT === WRAP.WRAP_CLAMP,
    isBilinear: texture.imageFilter === FILTER.FILTER_LINEAR,
    mipmaps: hasMipmaps ? (levelFilter === FILTER.FILTER_LINEAR ? 'linear' : 'nearest') : 'none',
  };
}

/** Ambient lights add up to one, so they do not count towards the limit. */
function lightingOf(material: Material, viewed: ViewedLight[], isTwoSided: boolean): raster.Lighting {
  const { ambient, diffuse, emissive, specular, shininess, tracksColors } = material;
  const ambientLight = viewed.reduce<Vector>(
    (sum, light) => (light.isAmbient ? add(sum, light.color) : sum),
    [0, 0, 0],
  );
  const lights = viewed.filter(({ isAmbient }) => !isAmbient).slice(0, MAX_LIGHTS);
  return { ambientLight, lights, ambient, diffuse, emissive, specular, shininess, tracksColors, isTwoSided };
}
