import type { Handset, Picture } from '../../../runtime/index.ts';

/** The real time of play between two looks at the screen. */
const LOOK_EVERY_MS = 2000;
/** A frame must beat the stored one, or a blank screen, by this many bits. So a picture settles, and writes are few. */
const MARGIN = 0.3;

/** Notes when each game is played, and keeps its most varied frame as its picture in the library. */
export class PlayHistory {
  private suiteId: string | undefined;
  private dueInMs = LOOK_EVERY_MS;

  /** Call this after each step forwards, with its real time. The game does not wait for the writes, or mind a failure. */
  afterStep(handset: Handset, ms: number): void {
    const { running, usage } = handset;
    const id = running?.suite.id;
    if (id !== this.suiteId) {
      this.suiteId = id;
      this.dueInMs = LOOK_EVERY_MS;
      if (id) usage.notePlayed(id, Date.now()).catch(console.warn);
    }
    this.dueInMs -= ms;
    if (!running || this.dueInMs > 0) return;
    this.dueInMs = LOOK_EVERY_MS;
    // The phone's own screens are not the game's, and a text field may hold a password.
    if (running.state !== 'Active' || handset.frames === 0 || handset.inCall || handset.takesText) return;
    const score = varietyOf(handset.screen);
    const best = handset.suites.find((suite) => suite.id === id)?.usage.pictureScore ?? 0;
    if (score > best + MARGIN) usage.setPicture(running.suite.id, handset.screen, score).catch(console.warn);
  }
}

/** The entropy of a frame's colours, at four bits a channel. Logos, loading bars and menus of text have little. */
function varietyOf({ pixels }: Picture): number {
  const counts = new Uint32Array(4096);
  for (const pixel of pixels) counts[((pixel >> 12) & 0xf00) | ((pixel >> 8) & 0xf0) | ((pixel >> 4) & 0xf)]++;
  return counts.reduce(
    (bits, count) => bits + (count && (count / pixels.length) * Math.log2(pixels.length / count)),
    0,
  );
}
