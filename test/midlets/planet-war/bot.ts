/** Decides what to press from where things are, as a player does. It reads a battle and never changes one. */
import { ASTEROID, SAUCER } from '../../../midlets/planet-war/src/rules/tuning.ts';

const DIRECTIONS = [0, -1, 1].flatMap((x) => [0, -1, 1].map((y) => ({ x, y })));
const LOOK_AHEAD = 16;
const THROW_FRAMES = 16;

const gap = (offset, span) => offset - span * Math.round(offset / span);
const apart = ({ width, height }, dx, dy) => Math.sqrt(gap(dx, width) ** 2 + gap(dy, height) ** 2);

/** @param isTarget Which enemies to attack. It dodges them all. */
export function decide(battle, isTarget = () => true) {
  const enemies = [...battle.planets.live, ...battle.raiders.live];
  const targets = enemies.filter(isTarget);
  const held = battle.asteroids.live.filter(({ state }) => state === 'stuck');
  const goal = chooseGoal(battle, targets, held);
  const dangers = [...enemies, ...battle.raiders.shots.live];
  const costs = DIRECTIONS.map((direction) =>
    Math.min(...[4, LOOK_AHEAD].map((frames) => costOf(battle, direction, frames, dangers, goal))),
  );
  const inLine = enemies.filter((enemy) => held.some((asteroid) => wouldHit(battle.field, asteroid, enemy)));
  const fire = inLine.length > 0 && inLine.every(isTarget);
  return { ...DIRECTIONS[costs.indexOf(Math.min(...costs))], fire };
}

/** For how many of the next frames a body moves: not while it arrives, and a raider not while it takes aim. */
function moving({ arrivesIn = 0, firesIn = Number.POSITIVE_INFINITY }, frames) {
  return Math.max(0, Math.min(frames - arrivesIn, firesIn - 24));
}

function wouldHit(field, asteroid, enemy) {
  for (let frame = 1, flown = 0; frame <= THROW_FRAMES; frame++) {
    flown += ASTEROID.throwSpeed * ASTEROID.drag ** (frame - 1);
    const dx = asteroid.x + asteroid.outX * flown - enemy.x - enemy.vx * moving(enemy, frame);
    const dy = asteroid.y + asteroid.outY * flown - enemy.y - enemy.vy * moving(enemy, frame);
    if (frame > enemy.arrivesIn && apart(field, dx, dy) < enemy.radius) return true;
  }
  return false;
}

/** The nearest place from which a stuck asteroid points at an enemy, or else the nearest loose asteroid. */
function chooseGoal({ field, saucer, asteroids }, enemies, held) {
  const stands = held.flatMap(({ outX, outY }) =>
    enemies.flatMap((enemy) =>
      [28, 48].map((range) => ({
        x: enemy.x + enemy.vx * moving(enemy, 8) - outX * (enemy.radius + range),
        y: enemy.y + enemy.vy * moving(enemy, 8) - outY * (enemy.radius + range),
      })),
    ),
  );
  const goals = stands.length > 0 ? stands : asteroids.live.filter(({ state }) => state === 'loose');
  const distance = ({ x, y }) => apart(field, x - saucer.x, y - saucer.y);
  return goals.reduce((best, goal) => (distance(goal) < distance(best) ? goal : best), goals[0] ?? saucer);
}

/** How bad it would be to hold a direction for some frames and then let go. */
function costOf({ field, saucer }, direction, heldFrames, dangers, goal) {
  const speed = SAUCER.speed / (Math.sqrt(direction.x ** 2 + direction.y ** 2) || 1);
  let { x, y, vx, vy } = saucer;
  let cost = 0;
  for (let frame = 1; frame <= LOOK_AHEAD; frame++) {
    const push = frame <= heldFrames ? speed : 0;
    vx += (direction.x * push - vx) * SAUCER.grip;
    vy += (direction.y * push - vy) * SAUCER.grip;
    x += vx;
    y += vy;
    if (frame === 4) cost += apart(field, goal.x - x, goal.y - y);
    for (const danger of dangers) {
      const time = moving(danger, frame);
      const centres = apart(field, danger.x + danger.vx * time - x, danger.y + danger.vy * time - y);
      const room = centres - danger.radius - saucer.radius;
      if (room < 6) cost += ((6 - room) * (room < 1 ? 200 : 6)) / frame;
    }
  }
  return cost;
}
