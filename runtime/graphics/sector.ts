/** Sines are whole multiples of this fraction, so that mirrored angles match exactly. */
const SCALE = 2 ** 24;

/** By its Taylor series, since the bits of `Math.sin` differ between hosts. */
function sineOfAcute(degrees: number): number {
  const radians = (degrees * Math.PI) / 180;
  let sum = 0;
  for (let power = 1, term = radians; power < 20; power += 2) {
    sum += term;
    term *= (-radians * radians) / ((power + 1) * (power + 2));
  }
  return Math.round(sum * SCALE);
}

function sine(degrees: number): number {
  const angle = ((degrees % 360) + 360) % 360;
  const size = sineOfAcute(Math.min(angle % 180, 180 - (angle % 180)));
  return angle < 180 ? size : -size;
}

/** The directions from one angle to another, in degrees anticlockwise from the right. */
export class Sector {
  private readonly startX: number;
  private readonly startY: number;
  private readonly endX: number;
  private readonly endY: number;
  private readonly reflex: boolean;

  /** @param extent Less than a full turn, either way, and not zero. */
  constructor(start: number, extent: number) {
    const from = Math.min(start, start + extent);
    const to = Math.max(start, start + extent);
    this.startX = sine(from + 90);
    this.startY = sine(from);
    this.endX = sine(to + 90);
    this.endY = sine(to);
    this.reflex = to - from > 180;
  }

  /** @param y Upwards. */
  contains(x: number, y: number): boolean {
    const afterStart = this.startX * y >= this.startY * x;
    const beforeEnd = this.endX * y <= this.endY * x;
    return this.reflex ? afterStart || beforeEnd : afterStart && beforeEnd;
  }
}
