/** What the rasteriser is given. It follows the fixed pipeline of OpenGL 1.3. Colours are `0xAARRGGBB`. */
import type { Matrix } from './matrix.ts';
import type { Vector } from './vector.ts';

/** What a cleared depth buffer holds. It has 16 bits, as on phones, whose games rely on near depths being equal. */
export const FARTHEST = 0xffff;

export interface Target {
  readonly pixels: Int32Array;
  /** Laid out like the pixels. */
  readonly depths: Uint16Array | null;
  readonly stride: number;
  /** Without alpha, every pixel is written as opaque. */
  readonly hasAlpha: boolean;
  /** The viewport, which may reach outside the pixels. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** The part of the viewport that may be drawn. It ends before `right` and `bottom`. */
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  /** The depths of the near and far planes, from 0 to 1. */
  readonly near: number;
  readonly far: number;
}

export interface TextureImage {
  /** Powers of two, unless the image is clamped both ways and has no mipmaps. */
  readonly width: number;
  readonly height: number;
  /** Rows from the top. Any mipmaps follow, as `withMipmaps` lays them out. */
  readonly texels: Int32Array;
  readonly hasColor: boolean;
  readonly hasAlpha: boolean;
}

export interface Texture {
  readonly image: TextureImage;
  /** Three for each vertex. Without them, every vertex has zeros. */
  readonly coordinates: Float32Array | null;
  readonly matrix: Matrix;
  readonly combine: 'replace' | 'modulate' | 'decal' | 'blend' | 'add';
  readonly blendColor: number;
  readonly clampsS: boolean;
  readonly clampsT: boolean;
  readonly isBilinear: boolean;
  readonly mipmaps: 'none' | 'nearest' | 'linear';
}

export interface Fog {
  readonly color: number;
  readonly isExponential: boolean;
  readonly density: number;
  readonly near: number;
  readonly far: number;
}

/** In camera space. */
export interface LightSource {
  /** 1 is full intensity. */
  readonly color: Vector;
  /** `null` for a directional light. */
  readonly position: Vector | null;
  /** The unit vector along which it shines. */
  readonly direction: Vector;
  /** The cosine of a spot light's angle, or `null` for any other light. */
  readonly spotCosine: number | null;
  readonly spotExponent: number;
  /** The constant, linear and quadratic terms. */
  readonly attenuation: Vector;
}

export interface Lighting {
  readonly ambientLight: Vector;
  readonly lights: readonly LightSource[];
  readonly ambient: number;
  readonly diffuse: number;
  readonly emissive: number;
  readonly specular: number;
  readonly shininess: number;
  /** Whether the vertices' colours replace the ambient and diffuse ones. */
  readonly tracksColors: boolean;
  readonly isTwoSided: boolean;
}

export interface Compositing {
  readonly testsDepth: boolean;
  readonly writesDepth: boolean;
  readonly writesColor: boolean;
  readonly writesAlpha: boolean;
  readonly blending: 'replace' | 'alpha' | 'add' | 'modulate' | 'double';
  /** From 0 to 255. A fragment with less alpha is dropped. */
  readonly alphaThreshold: number;
  readonly depthOffsetFactor: number;
  readonly depthOffsetUnits: number;
}

export interface RenderState {
  readonly culling: 'none' | 'back' | 'front';
  readonly frontIsClockwise: boolean;
  /** Whether a triangle has its third vertex's colour all over. */
  readonly isFlat: boolean;
  readonly lighting: Lighting | null;
  /** At most two. */
  readonly textures: readonly Texture[];
  readonly fog: Fog | null;
  readonly compositing: Compositing;
}

export interface Batch {
  /** Three indices for each triangle. */
  readonly triangles: Uint16Array;
  /** Three for each vertex. */
  readonly positions: Float32Array;
  /** The least and then the greatest X, Y and Z of the positions, if they are known. */
  readonly bounds: Float32Array | null;
  /** Three for each vertex, of any length. Without them, every normal is along Z. */
  readonly normals: Float32Array | null;
  /** Red, green, blue and alpha for each vertex, from 0 to 255. */
  readonly colors: Float32Array | null;
  /** Stands in for `colors`. */
  readonly color: number;
  /** Multiplies every vertex's alpha. */
  readonly alphaFactor: number;
  /** From positions to camera space. */
  readonly modelView: Matrix;
  /** From normals to camera space. */
  readonly normalView: Matrix;
  readonly projection: Matrix;
}

/** Running counts, from which a caller can price the work. */
export interface Work {
  vertices: number;
  /** One for each light at each vertex. */
  litVertices: number;
  triangles: number;
  /** The triangles that were neither culled nor outside the view. */
  drawnTriangles: number;
  pixels: number;
}
