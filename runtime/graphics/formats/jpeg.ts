import { decode } from 'jpeg-js';
import { concatenate, viewOf } from '../../kernel/bytes.ts';
import { type ImageFile, pixelsOfRgba } from './image-file.ts';

/** The markers that start a baseline, an extended and a progressive frame. */
const FRAME_MARKERS = [0xc0, 0xc1, 0xc2];
const END_MARKER = Uint8Array.of(0xff, 0xd9);

export function openJpeg(bytes: Uint8Array): ImageFile {
  const view = viewOf(bytes);
  const frame = findFrame(bytes);
  const height = view.getUint16(frame + 5);
  const width = view.getUint16(frame + 7);
  return {
    width,
    height,
    decode() {
      // The library refuses a file that lacks its end marker, and stops at the first one.
      const ended = concatenate([bytes, END_MARKER]);
      // The limit keeps the library to the size that was checked, in case it finds another frame.
      const image = decode(ended, { useTArray: true, maxResolutionInMP: (width * height + 1) / 1e6 });
      if (image.width !== width || image.height !== height) throw new Error('its frames differ in size');
      return pixelsOfRgba(image.data);
    },
  };
}

function findFrame(bytes: Uint8Array): number {
  for (let at = 2; at + 9 <= bytes.length; ) {
    const marker = bytes[at + 1];
    if (bytes[at] !== 0xff || marker === 0xff || marker === 0) at++;
    else if (FRAME_MARKERS.includes(marker)) return at;
    else at += 2 + viewOf(bytes).getUint16(at + 2);
  }
  throw new Error('it has no baseline or progressive frame');
}
