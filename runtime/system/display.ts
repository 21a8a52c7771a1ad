import { reduceColors } from '../graphics/color-depth.ts';
import { PixelMemory } from '../graphics/simd/pixel-memory.ts';
import type { Orientation } from '../kernel/api-input.ts';
import { COSTS } from '../kernel/costs.ts';
import type { Picture } from '../kernel/picture.ts';
import type { Services } from './services.ts';

/** No real display took less time for a frame, and games divide by the milliseconds that a frame took. */
export const MIN_FRAME_MS = 1;

export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** @param frame Counts a MIDlet's frames, from 1. */
export type FrameWatcher = (frame: number, picture: Picture) => void;

export interface DisplayState {
  /** The last screen that the suite presented. */
  picture: Picture;
  frames: number;
  /** The frames that differ from the one before, and in which the MIDlet's area is not one flat colour. */
  distinctFrames: number;
  /** Whether the screen that is shown has a text field in focus. */
  takesText: boolean;
  /** When the display can accept its next frame. */
  nextFrameAt: number;
  /** How the user holds the phone, if the suite can turn with it. */
  heldAs?: Orientation;
}

/** The display hardware. It accepts whole frames, at the profile's colour depth and no faster than its frame rate. */
export class Display {
  state: DisplayState;
  /** Called with each frame as it is shown. */
  onFrame: (frame: number, picture: Picture, midletArea: Area) => void = () => {};
  /** The part of the last frame that is between the handset's bars. It is output, so it is not part of the state. */
  midletArea: Area | null = null;
  private spare: Int32Array;
  /** Where the last frame differed from the one before. The next one usually differs near there. */
  private lastChange = 0;

  constructor(private readonly services: Services) {
    const { width, height } = services.profile.screen;
    this.spare = new Int32Array(width * height);
    const picture = { width, height, pixels: new Int32Array(width * height) };
    this.state = { picture, frames: 0, distinctFrames: 0, takesText: false, nextFrameAt: 0 };
  }

  get picture(): Picture {
    return this.state.picture;
  }

  /** Shows a frame, and returns the time until which its sender must wait. The frame may be of a turned screen. */
  present(frame: Picture, midletArea: Area): number {
    const { state, spare } = this;
    const { pixels } = frame;
    const { width, height } = state.picture;
    const hasTurned = frame.width !== width && frame.width === height;
    const { clock, profile } = this.services;
    const isReduced = profile.colorBits < 24;
    if (isReduced) {
      spare.set(pixels);
      reduceColors(spare, profile, PixelMemory.shared);
    }
    state.frames++;
    if (hasTurned || this.differs(isReduced ? spare : pixels)) {
      if (!isReduced) spare.set(pixels);
      this.spare = state.picture.pixels;
      state.picture = hasTurned ? { width: height, height: width, pixels: spare } : { width, height, pixels: spare };
      if (!isFlat(state.picture, midletArea)) state.distinctFrames++;
    }
    this.midletArea = midletArea;
    this.onFrame(state.frames, state.picture, midletArea);
    clock.spend(pixels.length * COSTS.pixel);
    const shownAt = Math.max(clock.now + MIN_FRAME_MS, state.nextFrameAt);
    state.nextFrameAt = shownAt + 1000 / profile.speed.framesPerSecond;
    return shownAt;
  }

  private differs(pixels: Int32Array): boolean {
    const shown = this.state.picture.pixels;
    const start = Math.max(0, this.lastChange - 4 * this.state.picture.width);
    let index = firstDifference(pixels, shown, start, shown.length);
    if (index < 0) index = firstDifference(pixels, shown, 0, start);
    if (index >= 0) this.lastChange = index;
    return index >= 0;
  }
}

/** The index of the first difference, to within a few pixels, or -1 if there is none. */
function firstDifference(a: Int32Array, b: Int32Array, start: number, end: number): number {
  let i = start;
  for (; i + 4 <= end; i += 4) {
    if (((a[i] ^ b[i]) | (a[i + 1] ^ b[i + 1]) | (a[i + 2] ^ b[i + 2]) | (a[i + 3] ^ b[i + 3])) !== 0) return i;
  }
  for (; i < end; i++) if (a[i] !== b[i]) return i;
  return -1;
}

function isFlat({ pixels, width: stride }: Picture, { x, y, width, height }: Area): boolean {
  const color = pixels[y * stride + x];
  for (let row = y; row < y + height; row++) {
    const start = row * stride + x;
    for (let i = start; i < start + width; i++) if (pixels[i] !== color) return false;
  }
  return true;
}
