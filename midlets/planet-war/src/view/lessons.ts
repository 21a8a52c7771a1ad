import type { Graphics } from 'jamjar/midp';
import type { Art } from './art.ts';
import { SPIN_FRAMES } from './sheets.ts';
import type { Strip } from './strip.ts';

export const LESSONS = ['catch', 'throw', 'planets', 'raiders'] as const;
type Lesson = (typeof LESSONS)[number];

/** Draws a frame of a strip, placed in field units from the middle of the picture. */
type Put = (strip: Strip, frame: number, x: number, y: number) => void;

const LOOP_FRAMES = 56;

/** The animations on the help pages. `time` runs from 0 to `LOOP_FRAMES`. */
const FILMS: Record<Lesson, (put: Put, art: Art, time: number) => void> = {
  catch(put, { sprites }, time) {
    const x = Math.min(time * 2, 76) - 44;
    putSaucer(put, sprites.saucer, time, x);
    for (const [rockX, rockY, reach] of [
      [-12, -8, 7],
      [10, 8, 7],
      [34, 0, 10.5],
    ]) {
      if (x + reach < rockX) put(sprites.loose, time / 3, rockX, rockY);
      else put(sprites.stuck, 0, x + reach, rockY);
    }
  },
  throw(put, art, time) {
    const { sprites } = art;
    const flown = Math.max(0, time - 20) * 4;
    putSaucer(put, sprites.saucer, time, -20);
    for (const [outX, outY, range] of [
      [1, 0, 40],
      [-0.9, -0.44, 26],
      [-0.9, 0.44, 26],
    ]) {
      const out = 10.5 + flown;
      if (flown < range) put(flown ? sprites.thrown : sprites.stuck, flown, out * outX - 20, out * outY);
    }
    if (time < 30) put(art.world('giant').small, time / 2, 38, 0);
    else if (time < 30 + sprites.puff.frames) put(sprites.puff, time - 30, 38, 0);
  },
  planets(put, art, time) {
    const { large, medium, small } = art.world('giant');
    const turn = time / LOOP_FRAMES;
    put(large, turn * large.frames, -36, 0);
    for (const side of [-1, 1]) {
      put(medium, turn * medium.frames, 0, side * 12);
      put(small, turn * small.frames, 26, side * 9);
      put(art.sprites.loose, time / 3, 45, side * 6);
    }
  },
  raiders(put, { sprites }, time) {
    const isCharging = time > 8 && time < 28 && time & 2;
    if (time >= 28) put(sprites.shot, time >> 1, 30 - (time - 28) * 2.8, 0);
    put(sprites.gunship, isCharging ? SPIN_FRAMES : (time >> 1) % SPIN_FRAMES, 36, 0);
    putSaucer(put, sprites.saucer, time, -36, -Math.max(0, Math.min(time - 34, 7)) * 2);
  },
};

function putSaucer(put: Put, saucer: Strip, time: number, x: number, y = 0): void {
  put(saucer, SPIN_FRAMES + ((time >> 1) % SPIN_FRAMES), x, y);
}

export function drawLesson(g: Graphics, art: Art, lesson: Lesson, age: number, middleX: number, middleY: number): void {
  const put: Put = (strip, frame, x, y) => strip.draw(g, frame, middleX + x * art.scale, middleY + y * art.scale);
  FILMS[lesson](put, art, age % LOOP_FRAMES);
}
