/** A game that shows a frame in every step needs its long work done too. */
const MAX_FRAMES_IN_A_ROW = 3;
/** After this much of the handset's time with no frame, none is expected. */
const STILL_MS = 250;

/**
 * Finds the steps in which long work, such as a snapshot, delays a game least. The best is the one that follows a frame:
 * that frame has been shown, and the next is furthest away.
 */
export class Lulls {
  private framesInARow = 0;
  private msSinceFrame = Number.POSITIVE_INFINITY;

  /** Call this after each step. Returns whether it is a lull. */
  afterStep(ms: number, hasFrame: boolean): boolean {
    const followsFrame = this.framesInARow > 0;
    this.framesInARow = hasFrame ? this.framesInARow + 1 : 0;
    this.msSinceFrame = hasFrame ? 0 : this.msSinceFrame + ms;
    return hasFrame ? this.framesInARow % MAX_FRAMES_IN_A_ROW === 0 : followsFrame || this.msSinceFrame >= STILL_MS;
  }
}
