import type { Image } from '../../api/index.ts';
import type { Surface } from '../../graphics/surface.ts';
import { isInstance, spendOnElements } from '../../jvm/binding/helpers.ts';
import { currentMachine } from '../../jvm/current.ts';
import type { BoundObject } from '../../jvm/objects.ts';
import { checkArgument } from '../cldc/checks.ts';
import { sceneClass } from './kinds.ts';
import { allocate, checkLength, checkState, ints } from './members.ts';
import type { Object3D } from './Object3D.ts';
import { bytesPerPixel, FORMAT, pack, unpack } from './pixel-formats.ts';
import { forgetTexels } from './rendering/texels.ts';

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    Image2D: Image2D;
  }
}

const PALETTE_ENTRIES = 256;

/** An immutable image keeps the bytes that it was given, so that it takes no more of the heap than on a phone. */
export interface Image2D extends Object3D {
  format: number;
  width: number;
  height: number;
  /** Of an immutable image: its pixels in its format, or their places in the palette. */
  bytes: Uint8Array | null;
  /** As ARGB. */
  palette: Int32Array | null;
  /** Of a mutable image, as ARGB. */
  pixels: Int32Array | null;
}

function unsigned({ buffer, byteOffset, length }: Int8Array): Uint8Array {
  return new Uint8Array(buffer, byteOffset, length);
}

/** Returns the number of bytes in the format. */
function setShape(self: Image2D, format: number, width: number, height: number): number {
  checkArgument(width > 0 && height > 0, `An image cannot be ${width}x${height}`);
  const length = width * height * bytesPerPixel(format);
  Object.assign(self, { format, width, height });
  return length;
}

function keep(self: Image2D, source: Int8Array, length: number): void {
  checkLength(source, length);
  self.bytes = allocate(Uint8Array, length);
  self.bytes.set(unsigned(source).subarray(0, length));
  spendOnElements(length);
}

export function copySurface(self: Image2D, format: number, surface: Surface, hasAlpha: boolean): void {
  self.bytes = allocate(Uint8Array, setShape(self, format, surface.width, surface.height));
  pack(format, surface.pixels, hasAlpha, self.bytes);
  spendOnElements(self.bytes.length);
}

function set(self: Image2D, x: number, y: number, width: number, height: number, source: Int8Array): void {
  const { pixels, format } = self;
  checkState(pixels !== null, 'The image is immutable');
  checkArgument(
    x >= 0 && y >= 0 && width > 0 && height > 0 && x + width <= self.width && y + height <= self.height,
    'The area is not within the image',
  );
  const rowBytes = width * bytesPerPixel(format);
  checkLength(source, rowBytes * height);
  for (let row = 0; row < height; row++) {
    const start = (y + row) * self.width + x;
    unpack(format, unsigned(source).subarray(row * rowBytes), pixels.subarray(start, start + width));
  }
  spendOnElements(rowBytes * height);
  forgetTexels(self);
}

export const image2DClass = sceneClass<Image2D>('Image2D', { extends: 'Object3D' })
  .constants(ints(FORMAT))
  .state({ format: 0, width: 0, height: 0, bytes: null, palette: null, pixels: null })
  .methods({
    'new(int format, Object image)': (self, format, source) => {
      checkArgument(isInstance(source, 'Image'), 'The source is not an Image');
      const image = (source as BoundObject<Image>).peer;
      copySurface(self, format, currentMachine().system.drawing.pixelsOf(image.$handle.id), !image.isMutable());
    },
    'new(int format, int width, int height, byte[] image)': (self, format, width, height, source) =>
      keep(self, source, setShape(self, format, width, height)),
    'new(int format, int width, int height, byte[] image, byte[] palette)': (
      self,
      format,
      width,
      height,
      source,
      palette,
    ) => {
      setShape(self, format, width, height);
      const entries = Math.min(PALETTE_ENTRIES, palette.length / bytesPerPixel(format));
      checkArgument(Number.isInteger(entries), 'The palette ends in part of an entry');
      keep(self, source, width * height);
      self.palette = unpack(format, unsigned(palette), allocate(Int32Array, entries));
    },
    'new(int format, int width, int height)': (self, format, width, height) => {
      setShape(self, format, width, height);
      self.pixels = allocate(Int32Array, width * height).fill(-1);
      spendOnElements(width * height);
    },
    'void set(int x, int y, int width, int height, byte[] image)': set,
    'boolean isMutable()': (self) => self.pixels !== null,
    'int getFormat()': (self) => self.format,
    'int getWidth()': (self) => self.width,
    'int getHeight()': (self) => self.height,
  });
