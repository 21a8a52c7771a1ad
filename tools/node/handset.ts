import { Handset as BareHandset, type HandsetOptions, type Picture } from '../../runtime/index.ts';
import { writeOutput } from '../cli/output-file.ts';
import { PNG } from '../cli/output-kinds.ts';
import { assets } from '../cli/package-files.ts';
import { encodePng } from '../cli/png.ts';
import { watchdog } from '../cli/watchdog.ts';

/** A phone on Node. Nothing happens on it but in `advance`, so the same calls always give the same frames. */
export class Handset extends BareHandset {
  /** Switches a phone on, with the fonts and sounds of this package unless it is given others. */
  static override async open(options: HandsetOptions = {}): Promise<Handset> {
    return new Handset(
      ...(await Handset.partsFor({ watchdog, realTime: Date.now, ...options, assets: options.assets ?? assets })),
    );
  }

  /** The colour of a pixel of the screen, as `0xRRGGBB`. */
  pixel(x: number, y: number): number {
    const { width, height, pixels } = this.screen;
    const color = x >= 0 && x < width ? pixels[y * width + x] : undefined;
    if (color === undefined) throw new RangeError(`There is no pixel at ${x}, ${y} on a ${width}x${height} screen`);
    return color & 0xffffff;
  }

  /** Writes the screen to a PNG file, enlarged by a whole number. */
  saveScreen(path: string, { scale = 1 } = {}): void {
    writeOutput(path, PNG, encodePng(enlarged(this.screen, scale)));
  }
}

function enlarged({ width, height, pixels }: Picture, scale: number): Picture {
  if (!Number.isInteger(scale) || scale < 1) throw new RangeError(`The scale is ${scale}. Give a whole number from 1`);
  const across = width * scale;
  const source = (at: number) => pixels[Math.floor(at / across / scale) * width + Math.floor((at % across) / scale)];
  const large = new Int32Array(pixels.length * scale * scale).map((_, at) => source(at));
  return { width: across, height: height * scale, pixels: large };
}
