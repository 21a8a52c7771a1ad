import { createHash } from 'node:crypto';
import type { Picture } from '../../../runtime/index.ts';

/** Handling a key takes time even if the suite ignores it, so the same frame may come a little later. */
const SLACK_MS = 200;

/** The pictures that a run showed, and when. A run and its twin without keys differ only if the keys did something. */
export class Film {
  private readonly frames: { at: number; hash: string }[] = [];
  private last: Picture | null = null;
  /** How far the run has got. */
  endedAt = 0;

  /** How often the picture changed after the first. */
  get changes(): number {
    return this.frames.length - 1;
  }

  add(picture: Picture, at: number): void {
    this.endedAt = at;
    if (picture === this.last) return;
    this.last = picture;
    this.frames.push({ at, hash: createHash('sha1').update(picture.pixels).digest('base64') });
  }

  differsFrom(other: Film): boolean {
    const [longer, shorter] = this.frames.length > other.frames.length ? [this, other] : [other, this];
    if (Math.abs(this.endedAt - other.endedAt) > SLACK_MS) return true;
    return longer.frames.some(({ at, hash }, index) => {
      const twin = shorter.frames[index];
      return twin ? twin.hash !== hash || Math.abs(twin.at - at) > SLACK_MS : at < longer.endedAt - SLACK_MS;
    });
  }
}
