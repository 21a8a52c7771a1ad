import { LEVELS } from '../../../midlets/tank-assault/src/data/levels.ts';
import { Battle } from '../../../midlets/tank-assault/src/rules/Battle.ts';
import { inUse } from './bot.ts';

export const FIELD = { width: 240, height: 296 };
export const FIELDS = [{ width: 132, height: 164 }, FIELD, { width: 360, height: 616 }];

/** A target that stands still, and never fires. */
export const DUMMY = { drive: 'stands', speed: 0, armor: 3, points: 70 };

/** A battle of the first level, but with no obstacles or waves unless it is given some. The tank has yet to drive in. */
export function newBattle({ field = FIELD, ...changes } = {}) {
  const events = [];
  const stats = { score: 0, spareTanks: 3, medalPoints: 0 };
  const battle = new Battle({ ...LEVELS[0], land: [[0, -12, 12]], waves: [], ...changes }, field, stats, (event) =>
    events.push(event),
  );
  const run = (frames, controls = {}) => {
    for (let n = 0; n < frames; n++) battle.step({ x: 0, y: 0, fire: false, ...controls });
  };
  return Object.assign(battle, {
    events,
    run,
    runUntil(condition, controls) {
      for (let frames = 0; frames < 5000; frames++) {
        if (condition()) return frames;
        run(1, controls);
      }
      throw new Error(`Never: ${condition}`);
    },
    enemies: () => inUse(battle.enemyWaves.enemies),
    shellsInFlight: () => inUse(battle.enemyShells.shells),
    playerShells: () => inUse(battle.cannon.shells),
    put: (kind, x, y) =>
      Object.assign(battle.enemyWaves.enemies.take(), { kind, x, y, armor: kind.armor, heading: 4, course: 4 }),
    shootPlayer: () =>
      Object.assign(battle.enemyShells.shells.take(), { x: battle.player.x, y: battle.player.y, dx: 0, dy: 1 }),
    /** Puts one of the player's shells where it will hit in the next frame. */
    shoot: ({ x, y }) => Object.assign(battle.cannon.shells.take(), { x, y: y + 8, dx: 0, flown: 0, volley: 0 }),
    makeInvulnerable: () => Object.assign(battle.player, { shield: Number.POSITIVE_INFINITY }),
  });
}

/** The same once the tank is in play and can be hurt. */
export function readyBattle(changes) {
  const battle = newBattle(changes);
  battle.runUntil(() => battle.player.canBeHurt);
  return battle;
}
