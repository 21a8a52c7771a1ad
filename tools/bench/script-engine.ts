import { fileURLToPath } from 'node:url';
import { Handset } from '../../runtime/index.ts';
import { assets } from '../cli/package-files.ts';
import { chooseProfile } from '../cli/profile.ts';
import { watchdog } from '../cli/watchdog.ts';
import { packSuite } from '../pack/pack-suite.ts';
import { bestOf, median, type Table } from './measure.ts';

const ROUNDS = 15;
const FRAMES_PER_SECOND = 20;
const DEVICES = ['generic-240x320', 'motorola-v3'];

/** Times the launch and the frames of the action game in this folder. */
export async function benchScriptEngine(): Promise<Table> {
  const { files } = await packSuite(fileURLToPath(new URL('action', import.meta.url)));
  const rows: string[][] = [];
  for (const device of DEVICES) {
    // The booted library is cached for each `Assets`, so a new one makes the next launch a cold start.
    const handset = await Handset.open({ assets: { ...assets }, profile: chooseProfile({ device }), watchdog });
    await handset.install(files);
    const handsetMs: number[] = [];
    handset.subscribe((event) => event.kind === 'output' && handsetMs.push(Number(event.text)));
    const launch = async (): Promise<void> => {
      await handset.launch(handset.suites[0].id);
      while (handset.running && handset.report()?.frames === 0) await handset.advance(1);
      if (!handset.running) throw new Error(JSON.stringify(handset.report()?.uncaught));
    };
    const first = await bestOf(1, launch);
    const later = await bestOf(ROUNDS, launch);
    const frame = (await bestOf(ROUNDS, () => handset.advance(1000))) / FRAMES_PER_SECOND;
    const snapshot = await bestOf(ROUNDS, () => handset.snapshot());
    rows.push([device, ...[first, later, frame, median(handsetMs), snapshot].map((ms) => ms.toFixed(1))]);
  }
  const header = ['Handset', 'First launch', 'Later launch', 'Frame', "Frame's work, handset time", 'Snapshot'];
  return { title: 'The TypeScript engine, in milliseconds', header, rows };
}
