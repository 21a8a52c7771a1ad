import { NO_ROOM, UNREADABLE } from '../api/platform/drawing.ts';
import { type AlphaTable, applyAlphas, withAlpha } from '../graphics/alpha.ts';
import { decodeImage, ImageError, ImageTooLargeError } from '../graphics/formats/decode-image.ts';
import { MAX_PIXELS } from '../graphics/formats/image-file.ts';
import { gather, type Region } from '../graphics/region.ts';
import { createSurface, OPAQUE, type Surface, surfaceOf } from '../graphics/surface.ts';
import { COSTS } from '../kernel/costs.ts';
import type { Held } from './handles.ts';
import type { Services } from './services.ts';

interface HeldSurface extends Held, Surface {
  readonly kind: 'surface';
}

/** Makes a suite's images, and counts them in its heap. Each maker returns a handle's id, or `NO_ROOM`. */
export class Surfaces {
  /** A handset keeps a pixel in a short or an int. An int has room for alpha; a short has it in a plane apart. */
  private readonly bytesPerPixel: number;
  private readonly alphaBytes: number;

  constructor(
    private readonly services: Services,
    private readonly alphas: AlphaTable,
  ) {
    const { colorBits, alphaLevels } = services.profile;
    this.bytesPerPixel = colorBits <= 16 ? 2 : 4;
    // Twelve bits of colour leave four for alpha in the same short.
    this.alphaBytes = colorBits === 16 ? (32 - Math.clz32(alphaLevels - 1)) / 8 : 0;
  }

  get(id: number): Surface {
    return this.services.handles.get<HeldSurface>(id, 'surface');
  }

  blank(width: number, height: number, color: number, charged: boolean): number {
    if (width * height > (charged ? this.maxPixels : MAX_PIXELS)) return NO_ROOM;
    return this.hold(createSurface(width, height, color), charged, COSTS.pixel);
  }

  /** Returns `UNREADABLE` for what is not an image. */
  decode(file: Uint8Array, mutable: boolean): number {
    try {
      const { width, height, pixels, opacity } = decodeImage(file, this.maxPixels);
      if (opacity === 'blended') applyAlphas(pixels, this.alphas);
      const surface = surfaceOf(width, height, pixels);
      const canGainAlpha = mutable && surface.opacity === 'keyed';
      return this.hold(canGainAlpha ? { ...surface, opacity: 'blended' } : surface, true, COSTS.decodedPixel);
    } catch (error) {
      if (!(error instanceof ImageError)) throw error;
      return error instanceof ImageTooLargeError ? NO_ROOM : UNREADABLE;
    }
  }

  copy(source: Int32Array, region: Region, hasAlpha: boolean): number {
    const { width, height } = region;
    if (width * height > this.maxPixels) return NO_ROOM;
    const pixels = gather(region, (index) =>
      hasAlpha ? withAlpha(source[index], this.alphas) : source[index] | OPAQUE,
    );
    return this.hold(surfaceOf(width, height, pixels), true, COSTS.pixel);
  }

  private get maxPixels(): number {
    return Math.min(MAX_PIXELS, Math.floor(this.services.heap.budget / this.bytesPerPixel));
  }

  private hold({ width, height, pixels, opacity }: Surface, charged: boolean, costPerPixel: number): number {
    const { clock, heap, handles } = this.services;
    const bytesPerPixel = this.bytesPerPixel + (opacity === 'opaque' ? 0 : this.alphaBytes);
    const heapBytes = charged ? Math.ceil(pixels.length * bytesPerPixel) : 0;
    heap.charge(heapBytes);
    clock.spend(pixels.length * costPerPixel);
    const held: HeldSurface = { kind: 'surface', heapBytes, width, height, pixels, opacity };
    return handles.add(held);
  }
}
