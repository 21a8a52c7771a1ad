import { encode } from 'fast-png';
import type { Picture } from '../../runtime/index.ts';
import { toFrame } from '../shared/frame.ts';

/** The pixels as red, green, blue and alpha bytes. */
export function toRgba(picture: Picture): Uint8Array {
  return new Uint8Array(toFrame(picture).rgba.buffer);
}

export function encodePng(picture: Picture): Uint8Array {
  return encode({ width: picture.width, height: picture.height, data: toRgba(picture), channels: 4 });
}
