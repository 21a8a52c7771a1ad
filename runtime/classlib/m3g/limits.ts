/** What the specification leaves to an implementation. `Graphics3D.getProperties` reports these. */
export const MAX_LIGHTS = 8;
export const MAX_VIEWPORT_SIZE = 2048;
export const MAX_TEXTURE_SIZE = 1024;
export const MAX_SPRITE_CROP = 1024;
export const BONES_PER_VERTEX = 4;
export const TEXTURE_UNITS = 2;

/** The specification's own limit. */
export const MAX_VERTICES = 65535;

export const IMPLEMENTATION_PROPERTIES = {
  supportAntialiasing: false,
  supportTrueColor: false,
  supportDithering: false,
  supportMipmapping: true,
  supportPerspectiveCorrection: true,
  supportLocalCameraLighting: false,
  maxLights: MAX_LIGHTS,
  maxViewportWidth: MAX_VIEWPORT_SIZE,
  maxViewportHeight: MAX_VIEWPORT_SIZE,
  maxViewportDimension: MAX_VIEWPORT_SIZE,
  maxTextureDimension: MAX_TEXTURE_SIZE,
  maxSpriteCropDimension: MAX_SPRITE_CROP,
  maxTransformsPerVertex: BONES_PER_VERTEX,
  numTextureUnits: TEXTURE_UNITS,
};
