import { LEVELS } from '../data/levels.ts';
import { Battle, type BattleListener, type PlayerStats } from './Battle.ts';
import type { Field } from './geometry.ts';
import type { Controls } from './Player.ts';

const LIVES = 4;
const POINTS_PER_SURVIVOR = 2000;

/** One game, from the first level to victory or defeat. */
export class Campaign {
  outcome: 'victory' | 'defeat' | null = null;
  readonly stats: PlayerStats = { score: 0, spareTanks: LIVES - 1, medalPoints: 0 };
  /** Counted from 1. */
  levelNumber = 1;
  battle: Battle;

  constructor(
    field: Field,
    private readonly onEvent: BattleListener,
  ) {
    this.battle = new Battle(LEVELS[0], field, this.stats, onEvent);
  }

  step(controls: Controls): void {
    const { battle, stats } = this;
    battle.step(controls);
    if (battle.outcome === 'lost') this.outcome = 'defeat';
    if (battle.outcome !== 'won') return;
    if (this.levelNumber < LEVELS.length) {
      this.battle = new Battle(LEVELS[this.levelNumber++], battle.field, stats, this.onEvent);
    } else {
      stats.score += POINTS_PER_SURVIVOR * (stats.spareTanks + 1);
      this.outcome = 'victory';
    }
  }
}
