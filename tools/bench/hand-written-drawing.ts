/**
 * The least that JavaScript could do for the kernels in `drawing/` that miss their targets. They draw shapes of the same sizes in the
 * same clips, but straight into an array, with no `Graphics`, no clock and no care for exact edges or rounding.
 */
import { Fonts } from '../../runtime/graphics/text/fonts.ts';
import { DEFAULT_PROFILE } from '../../runtime/index.ts';
import { assets } from '../cli/package-files.ts';
import { ROUNDS, type Timing } from './kernel-timing.ts';
import { bestOf, processorMs } from './measure.ts';

const COUNT = 15_000;

const LINES = ['OK', 'Options', 'New game', 'GAME OVER', 'Press 5 to continue', 'The gate is locked. Find a key!'];

/** The ASCII glyphs of the fonts that `Text` uses, each with its ink as offsets from the pen. */
function loadFonts() {
  const { small, medium, large } = DEFAULT_PROFILE.fonts;
  const fonts = new Fonts(assets);
  return [false, true]
    .flatMap((bold) => [small, medium, large].map((height) => fonts.get(height, { bold })))
    .map((font) =>
      Array.from({ length: 128 }, (_, code) => {
        const { advance, left, ascent, width, ink } = font.glyph(code);
        const offsets = Int32Array.from(ink.keys())
          .filter((at) => ink[at] === 1)
          .map((at) => (Math.floor(at / width) + font.baseline - ascent) * 240 + (at % width) + left);
        return { advance, offsets };
      }),
    );
}

/** The loops use only local constants, which V8 builds into them. A bundle makes variables of a module's own. */
function createKernels() {
  const pixels = new Int32Array(240 * 320);
  const picture = pixels.map((_, index) => Math.imul(index, 0x1030507));
  const fonts = loadFonts();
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

  /** Leaves out a glyph or a line that starts outside the clip, and cuts none. */
  function text(): void {
    const line = below(4) === 0 ? `Score ${below(30000)}` : LINES[below(6)];
    const font = fonts[below(6)];
    const isCentred = below(4) === 0;
    let width = 0;
    for (let index = 0; isCentred && index < line.length; index++) width += font[line.charCodeAt(index)].advance;
    let x = isCentred ? 120 - (width >> 1) : leftOf(140);
    const y = topOf(16);
    const { color, left, right } = state;
    for (let index = 0; y >= state.top && y < state.bottom && x < right && index < line.length; index++) {
      const { advance, offsets } = font[line.charCodeAt(index)];
      const origin = y * 240 + x;
      if (x >= left)
        for (let point = 0; point < offsets.length; point++) pixels[(origin + offsets[point]) & 0xffff] = color;
      x += advance;
    }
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
    Text: text,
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
