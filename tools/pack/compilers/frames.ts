import { encodeImage } from '../png.ts';
import { readImage } from '../read-image.ts';
import type { Compiler } from './compiler.ts';

/** Joins the images in `NAME.frames/`, in the order of their names, into the one row of `NAME.png`. */
export const frames: Compiler = {
  matches: /\.frames\/$/i,
  compile(path, res) {
    const entries = res.list(path);
    if (entries.length === 0) throw res.error(path, 'it holds no frames');
    const images = entries.map((entry) => readImage(res, entry.path));
    const [{ width, height }] = images;
    const sheetWidth = width * images.length;
    const pixels = new Int32Array(sheetWidth * height);
    for (const [index, frame] of images.entries()) {
      if (frame.width !== width || frame.height !== height) {
        const sizes = `it is ${frame.width}x${frame.height}, but the first frame is ${width}x${height}`;
        throw res.error(entries[index].path, sizes);
      }
      for (let y = 0; y < height; y++) {
        pixels.set(frame.pixels.subarray(y * width, (y + 1) * width), y * sheetWidth + index * width);
      }
    }
    return [{ path: path.replace(/\.frames$/i, '.png'), bytes: encodeImage({ width: sheetWidth, height, pixels }) }];
  },
};
