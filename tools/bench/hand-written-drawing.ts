/**
 * The least that JavaScript could do for some of the kernels in `drawing/`. They draw shapes of the same sizes in the
 * same clips, but straight into an array, with no `Graphics`, no clock and no care for exact edges or rounding.
 */
import { ROUNDS, type Timing } from './kernel-timing.ts';
import { bestOf, processorMs } from './measure.ts';

const COUNT = 3000;

/** The loops use only local constants, which V8 builds into them. A bundle makes variables of a module's own. */
function createKernels() {
  const pixels = new Int32Array(240 * 320);
  const picture = pixels.map((_, index) => Math.imul(index, 0x1030507));
  const state = { seed: 1, color: 0, left: 0, top: 0, right: 0, bottom: 0 };

  function below(limit: number): number {
    state.seed = (Math.imul(state.seed, 1103515245) + 12345) | 0;
    return Math.imul(state.seed >>> 17, limit) >> 15;
  }

  const size = (): number => 6 + below(24 << below(4));
  const leftOf = (width: number): number => below(260 - width) - 10;
  const topOf = (height: number): number => below(340 - height) - 10;

  function round(draw: () => void): void {
    state.seed = 1;
    for (let index = 0; index < COUNT; index++) {
      if (index % 32 === 0) Object.assign(state, { left: 0, top: 0, right: 240, bottom: 320 });
      if (index % 32 === 24) {
        state.left = below(80);
        state.top = below(100);
        state.right = Math.min(state.left + 80 + below(160), 240);
        state.bottom = Math.min(state.top + 100 + below(220), 320);
      }
      state.color = -below(0x8000) | 0;
      draw();
    }
  }

  /** Clips only along the longer axis. Other pixels wrap around. */
  function line(x1: number, y1: number, x2: number, y2: number): void {
    const { color } = state;
    if (Math.abs(x2 - x1) < Math.abs(y2 - y1)) {
      const slope = (((x2 - x1) << 16) / (y2 - y1)) | 0;
      const first = Math.max(Math.min(y1, y2), state.top + 1);
      const end = Math.min(Math.max(y1, y2), state.bottom - 1) * 240;
      let x = ((x1 << 16) + Math.imul(first - y1, slope)) | 0;
      for (let at = first * 240; at < end; at += 240, x = (x + slope) | 0) pixels[(at + (x >> 16)) & 0xffff] = color;
    } else {
      const slope = (((y2 - y1) << 16) / (x2 - x1)) | 0;
      const first = Math.max(Math.min(x1, x2), state.left);
      const end = Math.min(Math.max(x1, x2), state.right);
      let y = ((y1 << 16) + Math.imul(first - x1, slope)) | 0;
      for (let x = first; x < end; x++, y = (y + slope) | 0) pixels[(Math.imul(y >> 16, 240) + x) & 0xffff] = color;
    }
  }

  /** Fills the rows from `top` until `bottom`, between two edges whose positions and slopes are in 16.16 fixed point. */
  function rows(
    top: number,
    bottom: number,
    leftX: number,
    leftSlope: number,
    rightX: number,
    rightSlope: number,
  ): void {
    const { color, left, right } = state;
    for (let row = Math.max(top, state.top), end = Math.min(bottom, state.bottom); row < end; row++) {
      let at = row * 240 + Math.max((leftX + Math.imul(row - top, leftSlope)) >> 16, left);
      const after = row * 240 + Math.min((rightX + Math.imul(row - top, rightSlope)) >> 16, right);
      if (after - at >= 48) pixels.fill(color, at, after);
      else {
        for (; at + 4 <= after; at = (at + 4) & 0x3fffffff)
          pixels[at] = pixels[at + 1] = pixels[at + 2] = pixels[at + 3] = color;
        for (; at < after; at++) pixels[at] = color;
      }
    }
  }

  function triangle(x: number, y: number, width: number, height: number): void {
    const leftY = below(height);
    const bottomX = below(width);
    const rightSlope = (((bottomX - width) << 16) / height) | 0;
    const topX = (x + width) << 16;
    rows(y, y + leftY, topX, ((-width << 16) / leftY) | 0, topX, rightSlope);
    rows(
      y + leftY,
      y + height,
      x << 16,
      ((bottomX << 16) / (height - leftY)) | 0,
      topX + leftY * rightSlope,
      rightSlope,
    );
  }

  function blend(x: number, y: number, width: number, height: number): void {
    const first = Math.max(x, state.left);
    const last = Math.min(x + width, state.right);
    for (let row = Math.max(y, state.top); row < Math.min(y + height, state.bottom); row++) {
      for (let at = row * 240 + first, end = row * 240 + last; at < end; at++) {
        const above = picture[at];
        const under = pixels[at];
        const alpha = above >>> 24;
        const redBlue = Math.imul(above & 0xff00ff, alpha) + Math.imul(under & 0xff00ff, 256 - alpha);
        const green = Math.imul(above & 0xff00, alpha) + Math.imul(under & 0xff00, 256 - alpha);
        pixels[at] = -0x1000000 | ((redBlue >>> 8) & 0xff00ff) | ((green >>> 8) & 0xff00);
      }
    }
  }

  const inBox =
    (draw: (x: number, y: number, width: number, height: number) => void, side = size) =>
    (): void => {
      const width = side();
      const height = side();
      draw(leftOf(width), topOf(height), width, height);
    };
  const kernels = {
    Rgb$Small: inBox(blend, () => 8 + below(41)),
    Shapes$FillRect: inBox((x, y, width, height) => rows(y, y + height, x << 16, 0, (x + width) << 16, 0)),
    Shapes$FillTriangle: inBox(triangle),
    Shapes$DrawTriangle: inBox((x, y, width, height) => {
      const leftY = y + below(height);
      const bottomX = x + below(width);
      line(x, leftY, x + width, y);
      line(x + width, y, bottomX, y + height);
      line(bottomX, y + height, x, leftY);
    }),
    Shapes$LongLine(): void {
      if (below(2) === 0) line(leftOf(0), -5, leftOf(0), 325);
      else line(239, topOf(0), 0, topOf(0));
    },
  };
  return { round, kernels };
}

/** Times those of the kernels that have a hand-written version. */
export async function timeHandWrittenDrawing(names: readonly string[]): Promise<Record<string, Timing | undefined>> {
  const { round, kernels } = createKernels();
  const timings: Record<string, Timing> = {};
  for (const [name, draw] of Object.entries(kernels)) {
    if (names.includes(name))
      timings[name] = { checksum: COUNT, ms: await bestOf(ROUNDS, () => round(draw), processorMs) };
  }
  return timings;
}
