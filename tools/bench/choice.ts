/**
 * Measures how well the handset is chosen, on builds whose phones are known. The list is tab-separated, with the columns
 * `id`, `path`, `handset` and `screen`, and the folder has each build as `ID.jar` and `ID.jad`. A list without the last
 * two columns gives the suites that a trial takes off the default screen, to be looked at.
 */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Handset, PROFILES, type Profile, type SuiteFile } from '../../runtime/index.ts';
import { assets } from '../cli/package-files.ts';
import { median, type Table } from './measure.ts';

/** How near a trial must come to the true screen. */
const TOLERANCE = { width: 8, height: 32 };

type Build = Record<string, string | undefined> & { id: string; path: string };

export async function benchChoice([list, dir]: readonly string[]): Promise<Table> {
  if (!list || !dir) throw new Error('Give a list of builds, and their folder');
  const [columns, ...lines] = readFileSync(list, 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));
  const builds = lines.map((line) => Object.fromEntries(columns.map((name, index) => [name, line[index]])) as Build);
  const misses: string[][] = [];
  const trialMs: number[] = [];
  for (const { id, path, handset, screen } of builds) {
    const read = (ending: string, name: string): SuiteFile[] =>
      existsSync(join(dir, id + ending)) ? [{ name, bytes: new Uint8Array(readFileSync(join(dir, id + ending))) }] : [];
    const renamed = await choose(read('.jar', 'game.jar'), true);
    trialMs.push(renamed.launchMs);
    if (!handset || !screen) {
      if (sizeOf(renamed.profile) !== sizeOf(PROFILES[0])) misses.push(['Resized', id, describe(renamed.profile)]);
      continue;
    }
    const name = path.slice(path.lastIndexOf('/') + 1);
    const { profile } = await choose([...read('.jad', name.replace(/jar$/, 'jad')), ...read('.jar', name)], false);
    if (sizeOf(profile) !== screen || !profile.name.startsWith(handset.split(' ')[0]))
      misses.push(['Named', id, describe(profile)]);
    if (!isNear(renamed.profile, screen)) misses.push(['Renamed', id, describe(renamed.profile)]);
  }
  const hits = (kind: string): string => `${builds.length - misses.filter(([each]) => each === kind).length}`;
  const scores = [
    ['Named', 'Exact screen and vendor', hits('Named')],
    ['Renamed', 'Screen within tolerance', hits('Renamed')],
  ];
  return {
    title: `The handsets of ${builds.length} builds`,
    header: ['Test', 'Measure or build', 'Result'],
    rows: [
      ...(columns.includes('screen') ? scores : []),
      ['First launch', 'Median CPU ms', median(trialMs).toFixed(0)],
      [
        'First launch',
        `Worst CPU ms (${builds[trialMs.indexOf(Math.max(...trialMs))].id})`,
        Math.max(...trialMs).toFixed(0),
      ],
      ...misses,
    ],
  };
}

/** `launchMs` is the CPU time of the first launch, which is nearly all its trial. */
async function choose(files: SuiteFile[], trials: boolean): Promise<{ profile: Profile; launchMs: number }> {
  const handset = await Handset.open({ assets, trials });
  await handset.install(files);
  const before = process.cpuUsage();
  await handset.launch(handset.suites[0].id);
  const { user, system } = process.cpuUsage(before);
  return { profile: handset.profile, launchMs: (user + system) / 1000 };
}

const sizeOf = ({ screen }: Profile): string => `${screen.width}x${screen.height}`;
const describe = (profile: Profile): string => `${profile.id}, ${sizeOf(profile)}`;

function isNear({ screen }: Profile, wanted: string): boolean {
  const [width, height] = wanted.split('x').map(Number);
  return Math.abs(screen.width - width) <= TOLERANCE.width && Math.abs(screen.height - height) <= TOLERANCE.height;
}
