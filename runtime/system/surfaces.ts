import { NO_ROOM, UNREADABLE } from '../api/platform/drawing.ts';
import { type AlphaTable, applyAlphas, withAlpha } from '../graphics/alpha.ts';
import { decodeImage, ImageError, ImageTooLargeError } from '../graphics/formats/decode-image.ts';
import { MAX_PIXELS } from '../graphics/formats/image-file.ts';
import { gather, type Region } from '../graphics/region.ts';
import { createSurface, OPAQUE, type Surface, surfaceOf } from '../graphics/surface.ts';
import { COSTS } from '../kernel/costs.ts';
import type { Resource } from './handles.ts';
import { bytesPerPixel, imageHeapBytes } from './image-cost.ts';
import type { Services } from './services.ts';

interface SurfaceResource extends Resource, Surface {
  readonly kind: 'surface';
}

/** Creates a suite's images, and counts them in its heap. Each method that creates one returns its id, or `NO_ROOM`. */
export class Surfaces {
  constructor(
    private readonly services: Services,
    private readonly alphas: AlphaTable,
  ) {}

  get(id: number): Surface {
    return this.services.handles.get<SurfaceResource>(id, 'surface');
  }

  blank(width: number, height: number, color: number, charged: boolean): number {
    if (width * height > (charged ? this.maxPixels : MAX_PIXELS)) return this.refuse(width * height);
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
      return error instanceof ImageTooLargeError ? this.refuse(error.pixels) : UNREADABLE;
    }
  }

  copy(source: Int32Array, region: Region, hasAlpha: boolean): number {
    const { width, height } = region;
    if (width * height > this.maxPixels) return this.refuse(width * height);
    const pixels = gather(region, (index) =>
      hasAlpha ? withAlpha(source[index], this.alphas) : source[index] | OPAQUE,
    );
    return this.hold(surfaceOf(width, height, pixels), true, COSTS.pixel);
  }

  private get maxPixels(): number {
    return Math.min(MAX_PIXELS, Math.floor(this.services.heap.budget / bytesPerPixel(this.services.profile)));
  }

  private refuse(pixels: number): number {
    const { trace, profile } = this.services;
    trace.record({ kind: 'outOfMemory', requestedBytes: pixels * bytesPerPixel(profile) });
    return NO_ROOM;
  }

  private hold({ width, height, pixels, opacity }: Surface, charged: boolean, costPerPixel: number): number {
    const { clock, heap, handles, profile } = this.services;
    const heapBytes = charged ? imageHeapBytes({ width, height, pixels, opacity }, profile) : 0;
    heap.charge(heapBytes);
    clock.spend(pixels.length * costPerPixel);
    const held: SurfaceResource = { kind: 'surface', heapBytes, width, height, pixels, opacity };
    return handles.add(held);
  }
}
