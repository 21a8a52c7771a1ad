/** The rules know nothing of keys or drawing, so a test can play them directly. Distances are in pixels. */
import type { Random } from 'jamjar/midp';

export const LIVES = 3;
export const FRUIT_KINDS = 3;
const JAR_SPEED = 6;
/** How far from the jar's middle a fruit may land. */
const REACH = 20;

export interface Round {
  readonly width: number;
  /** How far the fruit falls to the mouth of the jar. */
  readonly drop: number;
  readonly random: Random;
  jarX: number;
  fruit: { x: number; y: number; kind: number };
  score: number;
  lives: number;
}

export function newRound(width: number, drop: number, random: Random): Round {
  const middle = width >> 1;
  return { width, drop, random, jarX: middle, fruit: { x: middle, y: 0, kind: 0 }, score: 0, lives: LIVES };
}

/** Plays one frame. `direction` is -1 for left, 1 for right and 0 for neither. */
export function step(round: Round, direction: number): 'caught' | 'missed' | 'falling' {
  const { width, random, fruit } = round;
  round.jarX = Math.max(REACH, Math.min(round.jarX + direction * JAR_SPEED, width - REACH));
  fruit.y += 3 + round.score / 4;
  if (fruit.y < round.drop) return 'falling';

  const isCaught = Math.abs(fruit.x - round.jarX) <= REACH;
  if (isCaught) round.score++;
  else round.lives--;
  round.fruit = { x: REACH + random.nextInt(width - 2 * REACH), y: 0, kind: random.nextInt(FRUIT_KINDS) };
  return isCaught ? 'caught' : 'missed';
}
