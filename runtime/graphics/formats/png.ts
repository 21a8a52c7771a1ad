/**
 * Decodes PNG as leniently as phones did. Checksums are ignored, because games patch palettes in memory. `IEND` may be
 * missing or followed by anything, and `tRNS` may be too long.
 */

import { Inflate } from 'fflate';
import { viewOf } from '../../kernel/bytes.ts';
import { OPAQUE } from '../surface.ts';
import { argb, type ImageFile, packedSample } from './image-file.ts';

const [GRAY, RGB, INDEXED, GRAY_ALPHA, RGB_ALPHA] = [0, 2, 3, 4, 6];

const COLOR_TYPES: Record<number, { channels: number; depths: number[] } | undefined> = {
  [GRAY]: { channels: 1, depths: [1, 2, 4, 8, 16] },
  [RGB]: { channels: 3, depths: [8, 16] },
  [INDEXED]: { channels: 1, depths: [1, 2, 4, 8] },
  [GRAY_ALPHA]: { channels: 2, depths: [8, 16] },
  [RGB_ALPHA]: { channels: 4, depths: [8, 16] },
};

/** The first column and row of each pass, and its steps across and down. */
const NON_INTERLACED = [[0, 0, 1, 1]];
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

const SIGNATURE_BYTES = 8;
const ZLIB_HEADER_BYTES = 2;
/** Deflate expands about 1,000 times at most, so a step of this size cannot run far past the image's size. */
const INFLATE_STEP = 8192;

interface Header {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  readonly colorType: number;
  readonly channels: number;
  readonly interlaced: boolean;
}

type Chunks = Map<string, Uint8Array[]>;

export function openPng(bytes: Uint8Array): ImageFile {
  const chunks = chunksOf(bytes);
  const header = headerOf(required(chunks, 'IHDR')[0]);
  return { width: header.width, height: header.height, decode: () => decode(header, chunks) };
}

/** The channels of a readable PNG, with a palette as three and `tRNS` as one more. Any other file gives `null`. */
export function pngChannelsOf(bytes: Uint8Array): number | null {
  const chunks = chunksOf(bytes);
  const colorType = chunks.get('IHDR')?.[0][9];
  if (colorType === undefined) return null;
  const hasAlpha = colorType === GRAY_ALPHA || colorType === RGB_ALPHA || chunks.has('tRNS');
  return (colorType === GRAY || colorType === GRAY_ALPHA ? 1 : 3) + Number(hasAlpha);
}

function chunksOf(bytes: Uint8Array): Chunks {
  const view = viewOf(bytes);
  const chunks: Chunks = new Map();
  for (let at = SIGNATURE_BYTES; at + 8 <= bytes.length; at += view.getUint32(at) + 12) {
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    if (type === 'IEND') break;
    const ofType = chunks.get(type) ?? [];
    ofType.push(bytes.subarray(at + 8, at + 8 + view.getUint32(at)));
    chunks.set(type, ofType);
  }
  return chunks;
}

function required(chunks: Chunks, type: string): Uint8Array[] {
  const found = chunks.get(type);
  if (!found) throw new Error(`it has no ${type} chunk`);
  return found;
}

function headerOf(chunk: Uint8Array): Header {
  const view = viewOf(chunk);
  const [depth, colorType, , , interlace] = chunk.subarray(8);
  const kind = COLOR_TYPES[colorType];
  if (!kind?.depths.includes(depth)) throw new Error(`colour type ${colorType} cannot have ${depth} bits`);
  const { channels } = kind;
  return {
    width: view.getUint32(0),
    height: view.getUint32(4),
    depth,
    colorType,
    channels,
    interlaced: interlace === 1,
  };
}

function decode(header: Header, chunks: Chunks): Int32Array {
  const { width, height } = header;
  const pixelBits = header.depth * header.channels;
  const passes = (header.interlaced ? ADAM7 : NON_INTERLACED)
    .filter(([left, top]) => left < width && top < height)
    .map(([left, top, across, down]) => {
      const columns = Math.ceil((width - left) / across);
      const rows = Math.ceil((height - top) / down);
      return { left, top, across, down, columns, rows, rowBytes: Math.ceil((columns * pixelBits) / 8) };
    });
  const size = passes.reduce((sum, pass) => sum + pass.rows * (pass.rowBytes + 1), 0);
  const data = inflate(required(chunks, 'IDAT'), size);
  const colorAt = colorReader(header, chunks, data);
  const pixels = new Int32Array(width * height);
  let at = 0;
  for (const { left, top, across, down, columns, rows, rowBytes } of passes) {
    let above: Uint8Array = new Uint8Array(rowBytes);
    for (let y = 0; y < rows; y++, at += rowBytes + 1) {
      const row = data.subarray(at + 1, at + 1 + rowBytes);
      unfilter(data[at], row, above, Math.ceil(pixelBits / 8));
      above = row;
      const start = (top + y * down) * width + left;
      for (let x = 0; x < columns; x++) pixels[start + x * across] = colorAt(at + 1, x);
    }
  }
  return pixels;
}

/** Stops at `size` bytes, so that neither a bad checksum nor an endless stream matters. */
function inflate(parts: readonly Uint8Array[], size: number): Uint8Array {
  const data = new Uint8Array(size);
  let filled = 0;
  const inflater = new Inflate((output) => {
    const wanted = output.subarray(0, size - filled);
    data.set(wanted, filled);
    filled += wanted.length;
  });
  let toSkip = ZLIB_HEADER_BYTES;
  for (const part of parts) {
    for (let at = toSkip; at < part.length && filled < size; at += INFLATE_STEP) {
      inflater.push(part.subarray(at, at + INFLATE_STEP));
    }
    toSkip = Math.max(0, toSkip - part.length);
  }
  if (filled < size) inflater.push(new Uint8Array(0), true);
  if (filled < size) throw new Error('its pixels end early');
  return data;
}

function unfilter(filter: number, row: Uint8Array, above: Uint8Array, step: number): void {
  const { length } = row;
  if (filter === 1) for (let at = step; at < length; at++) row[at] += row[at - step];
  else if (filter === 2) for (let at = 0; at < length; at++) row[at] += above[at];
  else if (filter === 3) {
    for (let at = 0; at < length; at++) row[at] += ((at < step ? 0 : row[at - step]) + above[at]) >> 1;
  } else if (filter === 4) {
    for (let at = 0; at < length; at++) {
      row[at] += at < step ? above[at] : paeth(row[at - step], above[at], above[at - step]);
    }
  } else if (filter !== 0) throw new Error(`a row has the unknown filter ${filter}`);
}

function paeth(left: number, above: number, corner: number): number {
  const fromLeft = Math.abs(above - corner);
  const fromAbove = Math.abs(left - corner);
  const fromCorner = Math.abs(left + above - 2 * corner);
  if (fromLeft <= fromAbove && fromLeft <= fromCorner) return left;
  return fromAbove <= fromCorner ? above : corner;
}

function colorReader(header: Header, chunks: Chunks, data: Uint8Array): (rowStart: number, x: number) => number {
  const { depth, colorType, channels } = header;
  const transparency = chunks.get('tRNS')?.[0] ?? new Uint8Array(0);
  if (colorType === INDEXED) {
    const palette = paletteOf(required(chunks, 'PLTE')[0], transparency);
    return (rowStart, x) => palette[packedSample(data, rowStart, x, depth)];
  }

  const sample = (rowStart: number, index: number): number =>
    depth === 16
      ? (data[rowStart + 2 * index] << 8) | data[rowStart + 2 * index + 1]
      : packedSample(data, rowStart, index, depth);
  const largest = (1 << depth) - 1;
  const toByte = (value: number): number => (depth === 16 ? value >> 8 : (value * 255) / largest);
  const colored = colorType === RGB || colorType === RGB_ALPHA;
  const hasAlpha = colorType === GRAY_ALPHA || colorType === RGB_ALPHA;
  const [keyRed, keyGreen, keyBlue] = (colored ? [0, 2, 4] : [0, 0, 0]).map((at) =>
    at + 2 <= transparency.length ? viewOf(transparency).getUint16(at) & largest : -1,
  );
  return (rowStart, x) => {
    const first = x * channels;
    const red = sample(rowStart, first);
    const green = colored ? sample(rowStart, first + 1) : red;
    const blue = colored ? sample(rowStart, first + 2) : red;
    const keyedAlpha = red === keyRed && green === keyGreen && blue === keyBlue ? 0 : 255;
    const alpha = hasAlpha ? toByte(sample(rowStart, first + channels - 1)) : keyedAlpha;
    return argb(alpha, toByte(red), toByte(green), toByte(blue));
  };
}

/** An index past the end of the palette shows black. */
function paletteOf(colors: Uint8Array, alphas: Uint8Array): Int32Array {
  const palette = new Int32Array(256).fill(OPAQUE);
  for (let index = 0; index < 256 && index * 3 + 3 <= colors.length; index++) {
    palette[index] = argb(alphas[index] ?? 255, colors[index * 3], colors[index * 3 + 1], colors[index * 3 + 2]);
  }
  return palette;
}
