import { encode, type ImageData } from 'fast-png';
import type { Picture } from '../../runtime/index.ts';

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const BIT_DEPTH_OFFSET = 24;
/** The other chunks are metadata and colour profiles, which handsets ignore. */
const ESSENTIAL_CHUNKS = ['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND'];
const PALETTE_DEPTHS = [1, 2, 4, 8] as const;

/** The smallest file with the same pixels, which may be the one given. */
export function shrinkPng(file: Uint8Array, image: Picture): Uint8Array {
  if (!SIGNATURE.equals(file.subarray(0, SIGNATURE.length))) return file;
  const stripped = withEssentialChunks(file);
  // Decoding keeps only 8 bits of a deeper sample.
  const encoded = file[BIT_DEPTH_OFFSET] > 8 ? stripped : encodeImage(image);
  return encoded.length < stripped.length ? encoded : stripped;
}

/** Encodes ARGB pixels as a PNG, in as few bits as hold them exactly. */
export function encodeImage(image: Picture): Uint8Array {
  const colors = new Set<number>();
  for (const pixel of image.pixels) if (colors.add(pixel >>> 0).size > 256) break;
  const layout = colors.size <= 256 ? indexed(image, colors) : direct(image);
  return encode({ width: image.width, height: image.height, ...layout }, { zlib: { level: 9 } });
}

type Layout = Omit<ImageData, 'width' | 'height'>;

function indexed({ width, height, pixels }: Picture, colors: Set<number>): Layout {
  // Alpha is the high byte, so the colours that need an entry in tRNS come first, as they must.
  const sorted = [...colors].sort((a, b) => a - b);
  const indexOf = new Map(sorted.map((color, index) => [color | 0, index]));
  const depth = PALETTE_DEPTHS.find((bits) => sorted.length <= 1 << bits) ?? 8;
  const rowBytes = Math.ceil((width * depth) / 8);
  const data = new Uint8Array(rowBytes * height);
  pixels.forEach((pixel, at) => {
    const bit = (at % width) * depth;
    data[Math.floor(at / width) * rowBytes + (bit >> 3)] |= (indexOf.get(pixel) ?? 0) << (8 - depth - (bit & 7));
  });
  const channels = isOpaque(sorted[0]) ? 3 : 4;
  return { data, depth, channels: 1, palette: sorted.map((color) => samplesOf(color).slice(0, channels)) };
}

function direct({ pixels }: Picture): Layout {
  const channels = pixels.every(isOpaque) ? 3 : 4;
  const data = new Uint8Array(pixels.length * channels);
  for (const [at, pixel] of pixels.entries()) data.set(samplesOf(pixel).slice(0, channels), at * channels);
  return { data, channels };
}

function isOpaque(argb: number): boolean {
  return argb >>> 24 === 255;
}

function samplesOf(argb: number): number[] {
  return [(argb >> 16) & 255, (argb >> 8) & 255, argb & 255, argb >>> 24];
}

function withEssentialChunks(file: Uint8Array): Uint8Array {
  const bytes = Buffer.from(file);
  const kept = [SIGNATURE];
  for (let at = SIGNATURE.length, type = ''; type !== 'IEND' && at + 8 <= bytes.length; ) {
    const end = at + bytes.readUint32BE(at) + 12;
    type = bytes.toString('latin1', at + 4, at + 8);
    if (ESSENTIAL_CHUNKS.includes(type)) kept.push(bytes.subarray(at, end));
    at = end;
  }
  return new Uint8Array(Buffer.concat(kept));
}
