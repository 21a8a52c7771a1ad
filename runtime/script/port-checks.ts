/**
 * Validates each call before it reaches the system. The class library never breaks these rules, but it runs in the
 * sandbox, where a suite can tamper with it. The system itself clips drawing and checks handles and stores. These
 * checks cover the rest: arguments that could make it loop or allocate without limit, or store unreadable data.
 */
import { STORE_ERROR } from '../api/platform/records.ts';
import { FOREVER } from '../api/platform/sound.ts';
import type { Grid } from '../graphics/tiles.ts';
import type { Resource } from '../system/handles.ts';
import type { System } from '../system/system.ts';
import type { GuestPlatform, Kind, PortValue } from './protocol.ts';

type Checks = {
  [Port in keyof GuestPlatform]?: {
    [Method in keyof GuestPlatform[Port]]?: GuestPlatform[Port][Method] extends (...args: infer Args) => unknown
      ? (...args: Args) => boolean
      : never;
  };
};

export const REFUSED = Symbol('refused');

const FONT_BITS = 0x7f;
const MAX_STORE_NAME = 32;
const MAX_NOTE = 127;
const MAX_PIXELS_MOVED = 1 << 24;
const REQUESTS = ['notifyPaused', 'notifyDestroyed', 'resumeRequest'];

const isPrimitive = (value: unknown): boolean => typeof value !== 'symbol' && !ArrayBuffer.isView(value);

/** Converts an argument as JavaScript would, since authors pass fractions and leave things out. */
export const CONVERSIONS: Record<Kind, (value: unknown) => PortValue | typeof REFUSED> = {
  int: (value) => (isPrimitive(value) ? (value as number) | 0 : REFUSED),
  count: (value) => (isPrimitive(value) ? Math.max(0, (value as number) | 0) : REFUSED),
  number: (value) =>
    isPrimitive(value) ? Math.min(Math.max(0, Number(value) || 0), Number.MAX_SAFE_INTEGER) : REFUSED,
  flag: (value) => Boolean(value),
  text(value) {
    return typeof value === 'string' && value.startsWith('"') ? JSON.parse(value) : REFUSED;
  },
  bytes: (value) => (value instanceof Uint8Array ? value : REFUSED),
  mask: (value) => (value === null || value instanceof Uint8Array ? value : REFUSED),
  ints: (value) => (value instanceof Int32Array ? value : REFUSED),
  pixels: (value) => (ArrayBuffer.isView(value) ? value : REFUSED),
};

function liesWithin(width: number, height: number, [x, y, across, down]: readonly number[]): boolean {
  return x >= 0 && y >= 0 && x + across <= width && y + down <= height;
}

export function checksFor({ drawing, handles, records, profile }: System): Checks {
  const gridOf = (id: number): Grid => handles.get<Grid & Resource>(id, 'grid');
  const inGrid = (id: number, ...area: number[]): boolean => liesWithin(gridOf(id).columns, gridOf(id).rows, area);
  const inSurface = (id: number, ...area: number[]): boolean =>
    liesWithin(drawing.surfaceWidth(id), drawing.surfaceHeight(id), area);
  const isFont = (font: number): boolean => (font & FONT_BITS) === font;
  const hasArea = (width: number, height: number): boolean => width > 0 && height > 0;
  return {
    suite: {
      print: (stream) => stream === 'out' || stream === 'err',
      notify: (request) => REQUESTS.includes(request),
      present: (_, ...area) => liesWithin(profile.screen.width, profile.screen.height, area),
    },
    drawing: {
      createSurface: hasArea,
      copySurface: inSurface,
      importSurface: (pixels, width, height) => hasArea(width, height) && width * height <= pixels.length,
      readPixels: (surface, _pixels, _mask, _format, _offset, _scanLength, ...area) => inSurface(surface, ...area),
      regionsCollide: (...args) => inSurface(...args) && inSurface(args[8], ...args.slice(9)),
      copyArea: (_x, _y, width, height) => Math.abs((width || 1) * (height || 1)) <= MAX_PIXELS_MOVED,
      drawText: isFont,
      fontHeight: isFont,
      fontBaseline: isFont,
      textWidth: isFont,
      caretX: isFont,
      createGrid: hasArea,
      fillCells: inGrid,
      hasTileIn: inGrid,
      animateTile: (grid, tile) => tile < 0 && ~tile <= gridOf(grid).animated.length,
      drawGrid: (_grid, _tiles, width, height) => hasArea(width, height),
      gridCollides: (...args) => hasArea(args[2], args[3]) && inSurface(args[6], ...args.slice(7)),
    },
    records: {
      create: (name) => name !== '' && name.length <= MAX_STORE_NAME && records.find(name) === STORE_ERROR.missing,
      deleteRecord: (store, id) => records.recordSize(store, id) >= 0,
    },
    sound: {
      play: (_sound, _from, passes, gain) => (passes > 0 || passes === FOREVER) && gain <= 1,
      setGain: (_sound, gain) => gain <= 1,
      playNote: (note, _duration, gain) => note <= MAX_NOTE && gain <= 1,
    },
  };
}
