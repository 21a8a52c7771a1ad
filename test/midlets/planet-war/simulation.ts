import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Battle } from '../../../midlets/planet-war/src/rules/battle.ts';
import { Field } from '../../../midlets/planet-war/src/rules/field.ts';
import { LEVEL_COUNT } from '../../../midlets/planet-war/src/rules/level.ts';
import { AFTERMATH_FRAMES, SAUCER } from '../../../midlets/planet-war/src/rules/tuning.ts';
import { artSetFor, statusBarHeight } from '../../../midlets/planet-war/src/view/sheets.ts';
import { PACKAGE_DIR } from '../../../tools/cli/package-files.ts';

export const FOLDER = join(PACKAGE_DIR, 'midlets/planet-war');

export const LEVELS = Array.from({ length: LEVEL_COUNT }, (_, index) =>
  JSON.parse(readFileSync(join(FOLDER, `res/levels/${index + 1}.json`), 'utf8')),
);

/**
 * What a bot sees: the same rules, run beside the phone on the same keys. The phone is told nothing but key presses, so
 * its game ends as this one does only if every frame of the two was alike.
 */
export class Simulation {
  stats = { score: 0, lives: SAUCER.lives };
  isOver = false;
  aftermath = 0;

  constructor({ width, height }, level = 1) {
    const { scale } = artSetFor(width, height);
    this.field = new Field(width / scale, (height - statusBarHeight(scale)) / scale);
    this.begin(level);
  }

  begin(level) {
    this.level = level;
    this.aftermath = 0;
    this.battle = new Battle(this.field, LEVELS[level - 1], this.stats);
  }

  step(controls) {
    this.battle.step(controls);
    if (this.battle.state === 'fighting' || ++this.aftermath < AFTERMATH_FRAMES) return;
    if (this.battle.state === 'won' && this.level < LEVEL_COUNT) this.begin(this.level + 1);
    else this.isOver = true;
  }
}
