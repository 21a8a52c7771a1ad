import type { Surface } from '../../../graphics/surface.ts';
import type { Picture } from '../../../kernel/picture.ts';
import { isSameSize } from '../../../settings/suite-profile.ts';
import type { Area } from '../../../system/display.ts';
import type { Coverage } from '../../../system/drawing-system.ts';
import { holds, type Size } from '../sizes.ts';

/** Nothing smaller can stand for a phone's screen. */
const SMALLEST = { width: 90, height: 52 };
/** Games of any size put their soft key labels at the bottom of the screen, so this many rows there are not read. */
const SOFT_KEY_ROWS = 24;
const MAX_RECTANGLES = 1000;

/** What a suite drew during one run of a trial. */
export interface Drawing {
  readonly screen: Size;
  /** The large pictures, fills and clips that it put on the screen, unless they have the screen's own size. */
  readonly rectangles: Area[];
  /** For each frame of a canvas that differs from the one before, the bounds of all that is not flat background. */
  readonly details: Area[];
  /** `null` if it drew no picture. */
  picturesHaveColor: boolean | null;
}

/** Watches a run's drawing calls and frames. */
export class Observer {
  readonly drawing: Drawing;
  private readonly seenRectangles = new Set<string>();
  private readonly seenPictures = new WeakSet<Surface>();
  private lastFrame: Picture | null = null;

  constructor(private readonly screen: Size) {
    this.drawing = { screen, rectangles: [], details: [], picturesHaveColor: null };
  }

  readonly onCover: Coverage = (painter, x, y, width, height, source) => {
    const { screen } = this;
    if (source && !isSameSize(source, screen)) this.notePicture(source);
    if (width < SMALLEST.width || height < SMALLEST.height || !isSameSize(painter.target, screen)) return;
    // The screen's own edges do not clip, so that a picture which is too large for the screen keeps its size.
    const left = painter.left > 0 ? Math.max(x, painter.left) : x;
    const top = painter.top > 0 ? Math.max(y, painter.top) : y;
    const right = painter.right < screen.width ? Math.min(x + width, painter.right) : x + width;
    const bottom = painter.bottom < screen.height ? Math.min(y + height, painter.bottom) : y + height;
    const area = { x: left, y: top, width: right - left, height: bottom - top };
    if (!holds(area, SMALLEST) || isSameSize(area, screen) || this.seenRectangles.size >= MAX_RECTANGLES) return;
    const key = Object.values(area).join();
    if (!this.seenRectangles.has(key)) this.drawing.rectangles.push(area);
    this.seenRectangles.add(key);
  };

  /** A trial's canvases cover the screen, so a frame with a smaller area is one of the handset's own screens. */
  addFrame(picture: Picture, midletArea: Area): void {
    if (!isSameSize(midletArea, this.screen) || picture === this.lastFrame) return;
    this.lastFrame = picture;
    const detail = detailOf(picture);
    if (detail) this.drawing.details.push(detail);
  }

  private notePicture(picture: Surface): void {
    if (this.drawing.picturesHaveColor || this.seenPictures.has(picture)) return;
    this.seenPictures.add(picture);
    this.drawing.picturesHaveColor = picture.pixels.some(isColored);
  }
}

/** Artists' black and white are often a little off. */
function isColored(pixel: number): boolean {
  const highBits = pixel & 0xe0e0e0;
  return pixel >>> 24 !== 0 && highBits !== 0 && highBits !== 0xe0e0e0;
}

/** A pixel is detail if it differs from the one to its left and the one above, so a plain band or border has none. */
function detailOf({ width, height, pixels }: Picture): Area | null {
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 1; y < height - SOFT_KEY_ROWS; y++) {
    for (let x = 1, at = y * width + 1; x < width; x++, at++) {
      if (pixels[at] === pixels[at - 1] || pixels[at] === pixels[at - width]) continue;
      if (x < left) left = x;
      if (x > right) right = x;
      if (y < top) top = y;
      bottom = y;
    }
  }
  return right < 0 ? null : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}
