import { LEVELS } from '../data/levels.ts';
import { Battle, type Company, type Witness } from './Battle.ts';
import type { Field } from './geometry.ts';
import type { Controls } from './Player.ts';

const LIVES = 4;
const POINTS_PER_SURVIVOR = 2000;

/** One game, from the first level to victory or defeat. */
export class Campaign {
  outcome: 'victory' | 'defeat' | null = null;
  readonly company: Company = { score: 0, spareTanks: LIVES - 1, medalPoints: 0 };
  /** Counted from 1. */
  levelNumber = 1;
  battle: Battle;

  constructor(
    field: Field,
    private readonly witness: Witness,
  ) {
    this.battle = new Battle(LEVELS[0], field, this.company, witness);
  }

  step(controls: Controls): void {
    const { battle, company } = this;
    battle.step(controls);
    if (battle.outcome === 'lost') this.outcome = 'defeat';
    if (battle.outcome !== 'won') return;
    if (this.levelNumber < LEVELS.length) {
      this.battle = new Battle(LEVELS[this.levelNumber++], battle.field, company, this.witness);
    } else {
      company.score += POINTS_PER_SURVIVOR * (company.spareTanks + 1);
      this.outcome = 'victory';
    }
  }
}
