import { encode } from 'fast-png';
import type { Picture } from '../../runtime/index.ts';

/** The pixels as red, green, blue and alpha bytes. */
export function toRgba({ pixels }: Picture): Uint8Array {
  const bytes = new Uint8Array(pixels.length * 4);
  const view = new DataView(bytes.buffer);
  for (let i = 0; i < pixels.length; i++) view.setInt32(i * 4, (pixels[i] << 8) | 0xff);
  return bytes;
}

export function encodePng(picture: Picture): Uint8Array {
  return encode({ width: picture.width, height: picture.height, data: toRgba(picture), channels: 4 });
}
