/// <reference path="./gifenc.d.ts" />
import { applyPalette, GIFEncoder, type Palette, quantize } from 'gifenc';
import type { Picture } from '../../runtime/index.ts';
import { toFrame } from './frame.ts';

const MAX_COLORS = 256;
const BLACK = 0xff000000;
/** GIF counts delays in 16 bits of hundredths of a second, and browsers slow down any below two hundredths. */
const TICK_MS = 10;
const MIN_TICKS = 2;
const MAX_TICKS = 0xffff;

interface Indexed {
  palette: Palette;
  indices: Uint8Array;
}

/** Makes an animation of the screen. A picture that stays is one long frame. */
export class GifRecorder {
  private readonly encoder = GIFEncoder();
  private showing: Picture | null = null;
  private writtenTicks = 0;
  private lastSampleAt = 0;

  /** Records that the picture was on the screen from the previous sample until `at` milliseconds. */
  sample(screen: Picture, at: number): void {
    const picture = this.showing ? centred(screen, this.showing) : screen;
    if (!this.showing || this.showing.pixels.some((pixel, index) => pixel !== picture.pixels[index])) {
      this.writeShowing();
      this.showing = { ...picture, pixels: picture.pixels.slice() };
    }
    this.lastSampleAt = at;
  }

  finish(): Uint8Array {
    this.writeShowing();
    this.encoder.finish();
    return this.encoder.bytesView();
  }

  private writeShowing(): void {
    if (!this.showing) return;
    const { width, height } = this.showing;
    const { palette, indices } = exactly(this.showing) ?? approximately(this.showing);
    const ticks = Math.max(MIN_TICKS, Math.round(this.lastSampleAt / TICK_MS) - this.writtenTicks);
    for (let left = ticks; left > 0; left -= MAX_TICKS) {
      this.encoder.writeFrame(indices, width, height, { palette, delay: Math.min(left, MAX_TICKS) * TICK_MS });
    }
    this.writtenTicks += ticks;
  }
}

/** A GIF has one size, but the screen changes its own when a suite with another profile starts or ends. */
function centred(picture: Picture, { width, height }: Picture): Picture {
  if (picture.width === width && picture.height === height) return picture;
  const [left, top] = [(picture.width - width) >> 1, (picture.height - height) >> 1];
  const pixels = new Int32Array(width * height).map((_, at) => {
    const [x, y] = [left + (at % width), top + Math.floor(at / width)];
    return (x >= 0 && x < picture.width && picture.pixels[y * picture.width + x]) || BLACK;
  });
  return { width, height, pixels };
}

/** Indexes the picture with its exact colours, if they fit a palette. The quantiser would merge close colours even then. */
function exactly({ pixels }: Picture): Indexed | null {
  const colors = new Map<number, number>();
  const indices = new Uint8Array(pixels.length);
  for (let i = 0; i < pixels.length; i++) {
    indices[i] = colors.get(pixels[i]) ?? colors.set(pixels[i], colors.size).size - 1;
    if (colors.size > MAX_COLORS) return null;
  }
  return { indices, palette: [...colors.keys()].map((rgb) => [(rgb >> 16) & 0xff, (rgb >> 8) & 0xff, rgb & 0xff]) };
}

function approximately(picture: Picture): Indexed {
  const rgba = new Uint8Array(toFrame(picture).rgba.buffer);
  const palette = quantize(rgba, MAX_COLORS);
  return { palette, indices: applyPalette(rgba, palette) };
}
