import { HEADING_X, HEADING_Y } from '../../../midlets/tank-assault/src/rules/geometry.ts';

/** It notices a shell only after 300 ms, and changes its keys at most every 150 ms, as a person might. */
const REACTION_FRAMES = 6;
const DECISION_FRAMES = 3;
const LOOK_AHEAD = 14;
const MOVES = [0, -1, 1].flatMap((x) => [0, 1, -1].map((y) => ({ x, y, fire: true })));

export const HOLD_FIRE = { x: 0, y: 0, fire: true };

/** A player that goes by what the screen shows: where things are, and how they are moving. */
export function createBot({ reaction = REACTION_FRAMES, decision = DECISION_FRAMES } = {}) {
  const firstSeen = new Map();
  let move = MOVES[0];
  return (battle) => {
    const noticed = inUse(battle.enemyShells.shells).filter((shell) => {
      const last = firstSeen.get(shell);
      const isSame = last?.dx === shell.dx && last.dy === shell.dy && last.at === battle.frame - 1;
      const since = isSame ? last.since : battle.frame;
      firstSeen.set(shell, { dx: shell.dx, dy: shell.dy, at: battle.frame, since });
      return battle.frame - since >= reaction;
    });
    if (battle.frame % decision !== 0) return move;
    const [threats, goal] = [threatsIn(battle, noticed), onLand(battle, goalIn(battle))];
    const costs = MOVES.map((each) =>
      Math.min(...[1, 2, 4].map((n) => costOf(battle, each, n * decision, threats, goal))),
    );
    move = MOVES[costs.indexOf(Math.min(...costs))];
    return move;
  };
}

export function inUse({ items, count }) {
  return items.slice(0, count);
}

function threatsIn({ enemyWaves, boss }, shells) {
  const vehicles = inUse(enemyWaves.enemies).map(({ x, y, heading, kind: { speed } }) => {
    return { x, y, dx: speed * HEADING_X[heading], dy: speed * HEADING_Y[heading] + 1, reach: 21 };
  });
  const bosses = boss.isPresent ? [{ x: boss.x, y: boss.y, dx: 0, dy: 0.5, reach: 40 }] : [];
  return [...shells.map((shell) => ({ ...shell, reach: 8 })), ...vehicles, ...bosses];
}

/** Below the nearest target, and within range of it. */
function goalIn({ enemyWaves, aircraft, boss, medals, player, field, level }) {
  const targets = [...inUse(enemyWaves.enemies), ...[aircraft, boss].filter(({ isPresent }) => isPresent)];
  const [target] = targets.filter(({ y }) => y > 0 && y < player.y - 28).sort((a, b) => b.y - a.y);
  if (target) return { x: target.x, y: Math.min(target.y + level.tank.range + 10, field.height - 18) };
  return inUse(medals)[0] ?? { x: field.width / 2, y: field.height - 30 };
}

/** The nearest place from which the tank can drive straight on. */
function onLand({ land, player }, { x, y }) {
  return { x: [0, 16, 32, 48].reduce((at, ahead) => land.nearestX(at, player.y - ahead), x), y };
}

/** How bad it would be to hold a move for some frames, and then stand. */
function costOf({ player, field, land, level }, move, frames, threats, goal) {
  const speed = level.tank.speed * (move.x && move.y ? 0.75 : 1);
  let { x, y } = player;
  let cost = 0;
  for (let frame = 1; frame <= LOOK_AHEAD; frame++) {
    if (frame <= frames) {
      x = land.nearestX(Math.max(12, Math.min(field.width - 12, x + move.x * speed)), y - frame + 1);
      const nextY = Math.max(15, Math.min(field.height - 15, y + move.y * speed));
      if (land.holds(x, nextY - frame + 1)) y = nextY;
    }
    if (!land.holds(x, y - frame)) {
      y++;
      cost += 20;
    }
    for (const threat of frame < player.shield ? [] : threats) {
      const gap = Math.max(Math.abs(threat.x + threat.dx * frame - x), Math.abs(threat.y + threat.dy * frame - y));
      if (gap < threat.reach + 4) cost += (gap < threat.reach ? 4000 : 150) / frame;
    }
  }
  return cost + Math.abs(goal.x - x) + Math.abs(goal.y - y) / 2;
}
