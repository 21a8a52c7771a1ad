/** Measures every JAR in a folder: how fast it runs headless, and what rewinding costs. */
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Handset, RewindHistory } from '../../runtime/index.ts';
import { parseInputScript } from '../cli/input-script.ts';
import { assets } from '../cli/package-files.ts';
import { groupPaths, readSuite } from '../cli/suite-files.ts';
import { bestOf, median, type Table } from './measure.ts';

/** These keys take most games past their menus. */
export const KEYS = '3500:fire 4200:fire 4900:5 5600:down 6300:right 7000:up 7700:left';
const RUN_MS = 60_000;
const STEP_MS = 40;
const REWIND_MS = 10_000;
const SLOWEST_SHOWN = 8;

interface Result {
  name: string;
  figures: [speed: number, snapshotMs: number, rewindPercent: number, rewindMB: number];
}

export async function benchCorpus([dir, ...only]: readonly string[]): Promise<Table> {
  if (!dir) throw new Error('Give a folder of suites');
  const names = readdirSync(dir).flatMap((file) => (file.endsWith('.jar') ? basename(file, '.jar') : []));
  const results: Result[] = [];
  for (const name of only.length > 0 ? only : names) {
    const figures = await measure(join(dir, `${name}.jar`));
    if (figures) results.push({ name, figures });
  }
  const column = (index: number): number[] => results.map(({ figures }) => figures[index]);
  const row = (name: string, figures: number[]): string[] => [name, ...figures.map((value) => value.toFixed(1))];
  const slowest = results.toSorted((a, b) => a.figures[0] - b.figures[0]).slice(0, SLOWEST_SHOWN);
  return {
    title: `The ${results.length} of ${names.length} suites that were still running after a minute`,
    header: ['Suite', 'Times real time', 'Snapshot, ms', 'Rewind, % of real time', 'Rewind, MB for 10 s'],
    rows: [
      row(
        'Median',
        [0, 1, 2, 3].map((index) => median(column(index))),
      ),
      row('Worst', [Math.min(...column(0)), ...[1, 2, 3].map((index) => Math.max(...column(index)))]),
      ...slowest.map(({ name, figures }) => row(name, figures)),
    ],
  };
}

async function measure(path: string): Promise<Result['figures'] | null> {
  const handset = await Handset.open({ assets, trials: false });
  await handset.install(readSuite(groupPaths([path])[0]));
  const runMs = await bestOf(1, async () => {
    await handset.launch(handset.suites[0].id);
    for (const { at, input } of parseInputScript(KEYS).inputs) handset.send(input, at);
    while (handset.now < RUN_MS) await handset.advance(STEP_MS);
  });
  if (!handset.running) return null;

  const history = new RewindHistory(handset);
  let historyMs = 0;
  while (handset.now < RUN_MS + REWIND_MS) {
    await handset.advance(STEP_MS);
    historyMs += await bestOf(1, () => history.record());
  }
  return [
    RUN_MS / runMs,
    await bestOf(5, () => handset.snapshot()),
    (100 * historyMs) / REWIND_MS,
    history.bytes / 2 ** 20,
  ];
}
