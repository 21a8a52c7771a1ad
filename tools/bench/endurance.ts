/** Checks each engine for memory leaks, over an hour of play and over 500 launches. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Handset, type Key } from '../../runtime/index.ts';
import { assets, SUITES_DIR } from '../cli/package-files.ts';
import { FIXTURES_DIR } from '../fixtures/cases.ts';
import { hostMegabytes } from './host-memory.ts';
import type { Table } from './measure.ts';

const GAMES = [join(FIXTURES_DIR, 'suites/beehive/suite.jar'), join(SUITES_DIR, 'micro-tank.jar')];
const KEYS: readonly Key[] = ['up', 'left', 'fire', 'down', 'right'];
const SAMPLES = 5;

const TRIALS: Record<string, { steps: number; step(handset: Handset, index: number): Promise<void> }> = {
  'An hour': {
    steps: 3600,
    async step(handset, second) {
      if (second === 0) await handset.launch(handset.suites[0].id);
      handset.press(KEYS[second % KEYS.length], { holdMs: 600 });
      await handset.advance(1000);
    },
  },
  '500 launches': {
    steps: 500,
    async step(handset) {
      await handset.launch(handset.suites[0].id);
      await handset.advance(300);
    },
  },
};

/** @param paths JARs to try in place of ours. */
export async function benchEndurance(paths: readonly string[]): Promise<Table> {
  const rows: string[][] = [];
  for (const path of paths.length > 0 ? paths : GAMES) {
    for (const [trial, { steps, step }] of Object.entries(TRIALS)) {
      const handset = await Handset.open({ trials: false, assets });
      await handset.install([{ name: 'game.jar', bytes: new Uint8Array(readFileSync(path)) }]);
      const game = handset.suites[0].name;
      const samples: string[] = [];
      for (let index = 0; index < steps; index++) {
        await step(handset, index);
        if (!handset.running) throw new Error(`${game} ended: ${JSON.stringify(handset.report())}`);
        if ((index + 1) % (steps / SAMPLES) === 0) samples.push((await hostMegabytes()).toFixed(1));
      }
      rows.push([game, trial, String(handset.frames), samples.join(', ')]);
    }
  }
  return { title: 'Endurance', header: ['Game', 'Trial', 'Frames of the last run', 'MB after each fifth'], rows };
}
