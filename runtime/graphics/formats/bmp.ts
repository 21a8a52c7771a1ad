/** Windows and OS/2 bitmaps: indexed, run-length encoded, or direct with the usual or given channel masks. */
import { viewOf } from '../../kernel/bytes.ts';
import { argb, type ImageFile, packedSample } from './image-file.ts';

const FILE_HEADER_BYTES = 14;
const OS2_HEADER_BYTES = 12;
/** The first header that has a mask for alpha. */
const ALPHA_HEADER_BYTES = 56;
const MASKS_AT = 54;
const [UNCOMPRESSED, RLE8, RLE4, BITFIELDS] = [0, 1, 2, 3];
const [END_OF_ROW, END_OF_IMAGE, DELTA] = [0, 1, 2];

interface Header {
  readonly size: number;
  readonly width: number;
  readonly height: number;
  readonly topDown: boolean;
  readonly bits: number;
  readonly compression: number;
}

export function openBmp(bytes: Uint8Array): ImageFile {
  const header = headerOf(viewOf(bytes));
  const { width, height, bits, compression } = header;
  if (![1, 4, 8, 16, 24, 32].includes(bits) || compression > BITFIELDS) {
    throw new Error(`it has ${bits} bits a pixel and compression ${compression}`);
  }
  return { width, height, decode: () => decode(bytes, header) };
}

function headerOf(view: DataView): Header {
  const size = view.getUint32(FILE_HEADER_BYTES, true);
  if (size === OS2_HEADER_BYTES) {
    const [width, height, bits] = [18, 20, 24].map((at) => view.getUint16(at, true));
    return { size, width, height, topDown: false, bits, compression: UNCOMPRESSED };
  }
  const height = view.getInt32(22, true);
  return {
    size,
    width: view.getInt32(18, true),
    height: Math.abs(height),
    topDown: height < 0,
    bits: view.getUint16(28, true),
    compression: view.getUint32(30, true),
  };
}

function decode(bytes: Uint8Array, header: Header): Int32Array {
  const { width, height, bits, compression } = header;
  const data = bytes.subarray(viewOf(bytes).getUint32(10, true));
  const colorOf = bits <= 8 ? paletteReader(bytes, header) : maskReader(viewOf(bytes), header);
  const pixels = new Int32Array(width * height);
  const put = (x: number, row: number, value: number): void => {
    if (x < width && row < height) pixels[(header.topDown ? row : height - 1 - row) * width + x] = colorOf(value);
  };
  if (compression === RLE8 || compression === RLE4) {
    decodeRle(data, compression === RLE8 ? 8 : 4, put);
    return pixels;
  }

  const rowBytes = Math.ceil((width * bits) / 32) * 4;
  if (data.length < rowBytes * (height - 1) + (width * bits) / 8) throw new Error('its pixels end early');
  for (let row = 0; row < height; row++) {
    for (let x = 0; x < width; x++) {
      let value = bits <= 8 ? packedSample(data, row * rowBytes, x, bits) : 0;
      for (let shift = 0; bits > 8 && shift < bits; shift += 8) {
        value |= data[row * rowBytes + ((x * bits + shift) >> 3)] << shift;
      }
      put(x, row, value);
    }
  }
  return pixels;
}

function decodeRle(data: Uint8Array, bits: number, put: (x: number, row: number, value: number) => void): void {
  let x = 0;
  let row = 0;
  for (let at = 0; at + 2 <= data.length; at += 2) {
    const count = data[at];
    const code = data[at + 1];
    if (count > 0)
      for (let index = 0; index < count; index++) put(x++, row, packedSample(data, at + 1, index % (8 / bits), bits));
    else if (code === END_OF_IMAGE) return;
    else if (code === END_OF_ROW) {
      x = 0;
      row++;
    } else if (code === DELTA) {
      at += 2;
      x += data[at];
      row += data[at + 1];
    } else {
      for (let index = 0; index < code; index++) put(x++, row, packedSample(data, at + 2, index, bits));
      at += Math.ceil((code * bits) / 16) * 2;
    }
  }
}

function paletteReader(bytes: Uint8Array, { size }: Header): (index: number) => number {
  const entryBytes = size === OS2_HEADER_BYTES ? 3 : 4;
  return (index) => {
    const at = FILE_HEADER_BYTES + size + index * entryBytes;
    return argb(255, bytes[at + 2], bytes[at + 1], bytes[at]);
  };
}

function maskReader(view: DataView, { size, bits, compression }: Header): (value: number) => number {
  const usual = bits === 16 ? [0x7c00, 0x3e0, 0x1f] : [0xff0000, 0xff00, 0xff];
  const given = (index: number): number => view.getUint32(MASKS_AT + 4 * index, true);
  const [red, green, blue] = compression === BITFIELDS ? [0, 1, 2].map(given) : usual;
  const alpha = compression === BITFIELDS && size >= ALPHA_HEADER_BYTES ? given(3) : 0;
  const channel = (value: number, mask: number): number => Math.round((((value & mask) >>> 0) * 255) / mask);
  return (value) =>
    argb(alpha ? channel(value, alpha) : 255, channel(value, red), channel(value, green), channel(value, blue));
}
