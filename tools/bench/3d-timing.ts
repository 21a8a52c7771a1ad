/** Times one scene of `3d/Globes.java` on the handset, in CPU time. */
import { readFileSync } from 'node:fs';
import { Handset } from '../../runtime/index.ts';
import { assets } from '../cli/package-files.ts';
import type { Timing } from './kernel-timing.ts';

export const SCENE_ROUNDS = 6;
/** `Globes` starts a round this often. */
const ROUND_MS = 60_000;

export async function timeScene(jarPath: string, scene: string): Promise<Timing> {
  const handset = await Handset.open({ assets });
  await handset.install([{ name: 'globes.jar', bytes: readFileSync(jarPath) }]);
  let output = '';
  handset.subscribe((event) => {
    if (event.kind === 'output') output += event.text;
  });
  await handset.launch(handset.suites[0].id, { attributes: new Map([['Scene', scene]]) });
  let ms = Number.POSITIVE_INFINITY;
  for (let round = 0; round < SCENE_ROUNDS; round++) {
    const before = process.cpuUsage();
    await handset.advance(round === 0 ? ROUND_MS - 1000 : ROUND_MS);
    const { user, system } = process.cpuUsage(before);
    ms = Math.min(ms, (user + system) / 1000);
  }
  const sums = output.trim().split('\n');
  if (sums.length !== SCENE_ROUNDS) throw new Error(`${scene}: ${JSON.stringify(handset.report()?.uncaught)}`);
  return { checksum: Number(sums.at(-1)), ms };
}
