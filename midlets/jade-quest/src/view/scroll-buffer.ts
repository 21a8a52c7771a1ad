import type { Graphics, Image } from 'jamjar/midp';

/** A picture too large to keep, of which any rectangle can be drawn. */
export interface Ground {
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** Covers a rectangle of the picture, given in its own coordinates. It may draw past the edges. */
  paint(g: Graphics, left: number, top: number, width: number, height: number): void;
}

const wrap = (value: number, size: number): number => ((value % size) + size) % size;

/**
 * Scrolling by John Carmack's method. The ground is kept in a buffer one tile larger than the screen, whose edges wrap
 * around: a point is always at its coordinates modulo the buffer's size. So as the view moves nothing is copied, and
 * only the strip that comes into sight is drawn, over the one that has gone out of it.
 */
export class ScrollBuffer {
  private readonly width: number;
  private readonly height: number;
  private readonly image: Image;
  private readonly graphics: Graphics;
  /** The corner of the part of the ground that the buffer holds. At first it is nowhere near any. */
  private left = Number.NEGATIVE_INFINITY;
  private top = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly ground: Ground,
    private readonly viewWidth: number,
    private readonly viewHeight: number,
    createImage: (width: number, height: number) => Image,
  ) {
    this.width = viewWidth + ground.tileWidth;
    this.height = viewHeight + ground.tileHeight;
    this.image = createImage(this.width, this.height);
    this.graphics = this.image.getGraphics();
  }

  /** Draws the view whose corner is at a point of the ground, in at most four blits. */
  paint(g: Graphics, x: number, y: number): void {
    const { tileWidth, tileHeight } = this.ground;
    this.moveTo(x - wrap(x, tileWidth), y - wrap(y, tileHeight));
    this.eachPiece(x, y, this.viewWidth, this.viewHeight, (bufferX, bufferY, width, height, dx, dy) =>
      g.drawRegion(this.image, bufferX, bufferY, width, height, 0, dx, dy, 0),
    );
  }

  private moveTo(left: number, top: number): void {
    const { width, height } = this;
    const across = Math.min(Math.abs(left - this.left), width);
    const down = Math.min(Math.abs(top - this.top), height);
    const isRightward = left > this.left;
    this.redraw(isRightward ? left + width - across : left, top, across, height);
    this.redraw(isRightward ? left : left + across, top > this.top ? top + height - down : top, width - across, down);
    this.left = left;
    this.top = top;
  }

  private redraw(left: number, top: number, stripWidth: number, stripHeight: number): void {
    if (stripWidth === 0 || stripHeight === 0) return;
    const g = this.graphics;
    this.eachPiece(left, top, stripWidth, stripHeight, (bufferX, bufferY, width, height, dx, dy) => {
      g.translate(bufferX - left - dx - g.getTranslateX(), bufferY - top - dy - g.getTranslateY());
      g.setClip(left + dx, top + dy, width, height);
      this.ground.paint(g, left + dx, top + dy, width, height);
    });
  }

  /** Cuts a rectangle of the ground where the buffer wraps. `dx` and `dy` place each piece within the rectangle. */
  private eachPiece(
    left: number,
    top: number,
    width: number,
    height: number,
    visit: (bufferX: number, bufferY: number, width: number, height: number, dx: number, dy: number) => void,
  ): void {
    const x = wrap(left, this.width);
    const y = wrap(top, this.height);
    const firstWidth = Math.min(width, this.width - x);
    const firstHeight = Math.min(height, this.height - y);
    visit(x, y, firstWidth, firstHeight, 0, 0);
    if (firstWidth < width) visit(0, y, width - firstWidth, firstHeight, firstWidth, 0);
    if (firstHeight === height) return;
    visit(x, 0, firstWidth, height - firstHeight, 0, firstHeight);
    if (firstWidth < width) visit(0, 0, width - firstWidth, height - firstHeight, firstWidth, firstHeight);
  }
}
