/**
 * Decodes the first frame of a GIF, which is all that `Image` shows. We do not use omggif, because it writes to the
 * console about malformed files and hangs on some damaged ones.
 */
import { viewOf } from '../../kernel/bytes.ts';
import { argb, type ImageFile } from './image-file.ts';

const EXTENSION = 0x21;
const GRAPHIC_CONTROL = 0xf9;
const FRAME = 0x2c;
const HAS_PALETTE = 0x80;
const INTERLACED = 0x40;
const MAX_CODE_BITS = 12;

/** The first row of each pass, and its step. */
const PLAIN_PASSES = [[0, 1]];
const INTERLACED_PASSES = [
  [0, 8],
  [4, 8],
  [2, 4],
  [1, 2],
];

export function openGif(bytes: Uint8Array): ImageFile {
  const view = viewOf(bytes);
  let at = 13;
  const readPalette = (flags: number): Uint8Array | null => {
    if (!(flags & HAS_PALETTE)) return null;
    const start = at;
    at += 3 * (2 << (flags & 7));
    return bytes.subarray(start, at);
  };
  const readBlocks = (): number[] => {
    const data: number[] = [];
    for (; bytes[at] > 0; at += bytes[at] + 1) data.push(...bytes.subarray(at + 1, at + 1 + bytes[at]));
    at++;
    return data;
  };

  const globalPalette = readPalette(bytes[10]);
  let transparent = -1;
  while (bytes[at] === EXTENSION) {
    const label = bytes[at + 1];
    at += 2;
    const data = readBlocks();
    if (label === GRAPHIC_CONTROL) transparent = data[0] & 1 ? data[3] : -1;
  }
  if (bytes[at] !== FRAME) throw new Error('it has no frame');
  const [left, top, columns, rows] = [1, 3, 5, 7].map((offset) => view.getUint16(at + offset, true));
  const flags = bytes[at + 9];
  at += 10;
  const palette = readPalette(flags) ?? globalPalette;
  if (!palette) throw new Error('it has no palette');
  const minCodeSize = bytes[at++];
  const codes = readBlocks();

  const width = Math.max(view.getUint16(6, true), left + columns);
  const height = Math.max(view.getUint16(8, true), top + rows);
  return {
    width,
    height,
    decode() {
      const indices = decodeLzw(codes, minCodeSize, columns * rows);
      const pixels = new Int32Array(width * height);
      let next = 0;
      for (const [first, step] of flags & INTERLACED ? INTERLACED_PASSES : PLAIN_PASSES) {
        for (let y = first; y < rows; y += step) {
          for (let x = 0; x < columns; x++) {
            const index = indices[next++];
            const alpha = index === transparent ? 0 : 255;
            pixels[(top + y) * width + left + x] = argb(
              alpha,
              palette[3 * index],
              palette[3 * index + 1],
              palette[3 * index + 2],
            );
          }
        }
      }
      return pixels;
    },
  };
}

/** Every string in the LZW table is already in the output, so an entry is only an offset and a length. */
function decodeLzw(data: readonly number[], minCodeSize: number, size: number): Uint8Array {
  if (!(minCodeSize >= 1 && minCodeSize <= 8)) throw new Error(`its codes start at ${minCodeSize} bits`);
  const output = new Uint8Array(size);
  const starts = new Int32Array(1 << MAX_CODE_BITS);
  const lengths = new Int32Array(1 << MAX_CODE_BITS);
  const clear = 1 << minCodeSize;
  const end = clear + 1;
  let newest = end;
  let bit = 0;
  for (let filled = 0; filled < size; ) {
    const bits = Math.max(minCodeSize + 1, 32 - Math.clz32(newest));
    const byte = bit >> 3;
    const code = ((data[byte] | (data[byte + 1] << 8) | (data[byte + 2] << 16)) >> (bit & 7)) & ((1 << bits) - 1);
    bit += bits;
    if (bit > data.length * 8 || code === end || code > newest) throw new Error('its pixels end early');
    if (code === clear) {
      newest = end;
      continue;
    }
    const length = code < clear ? 1 : lengths[code];
    if (code < clear) output[filled] = code;
    else for (let index = 0; index < length; index++) output[filled + index] = output[starts[code] + index];
    // The next entry is this string and the first index of whatever follows it.
    if (newest < starts.length - 1) {
      starts[++newest] = filled;
      lengths[newest] = length + 1;
    }
    filled += length;
  }
  return output;
}
