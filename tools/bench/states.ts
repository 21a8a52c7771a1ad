/** Measures what it costs to store a state every few seconds, for every JAR in a folder. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Handset } from '../../runtime/index.ts';
import { parseInputScript } from '../cli/input-script.ts';
import { assets } from '../cli/package-files.ts';
import { groupPaths, readSuite } from '../cli/suite-files.ts';
import { KEYS } from './corpus.ts';
import { median, processorMs, type Table } from './measure.ts';

const START_MS = 8000;
const INTERVAL_MS = 3000;
const STATES = 5;
const MEASURES = ['Storing, % of real time', 'Capture, ms', 'First state, ms', 'Loading, ms', 'File, KB'];

export async function benchStates([dir]: readonly string[]): Promise<Table> {
  if (!dir) throw new Error('Give a folder of suites');
  const files = readdirSync(dir).filter((file) => file.endsWith('.jar'));
  const results: number[][] = [];
  for (const file of files) {
    const figures = await measure(join(dir, file));
    if (figures) results.push(figures);
  }
  return {
    title: `A state every ${INTERVAL_MS / 1000} seconds, for the ${results.length} of ${files.length} suites that kept running`,
    header: ['Measure', 'Median', 'Worst'],
    rows: MEASURES.map((title, index) => {
      const column = results.map((figures) => figures[index]);
      return [title, median(column).toFixed(1), Math.max(...column).toFixed(1)];
    }),
  };
}

async function measure(path: string): Promise<number[] | null> {
  const handset = await Handset.open({ assets });
  await handset.install(readSuite(groupPaths([path])[0]));
  const suiteId = handset.suites[0].id;
  await handset.launch(suiteId);
  for (const { at, input } of parseInputScript(KEYS).inputs) handset.send(input, at);
  await handset.advance(START_MS);
  const timings: { captureMs: number; wholeMs: number }[] = [];
  let file: Uint8Array = new Uint8Array();
  while (timings.length <= STATES) {
    await handset.advance(INTERVAL_MS);
    if (!handset.running) return null;
    const start = processorMs();
    const state = handset.captureState();
    const captureMs = processorMs() - start;
    file = state.toFile();
    timings.push({ captureMs, wholeMs: processorMs() - start });
  }
  const start = processorMs();
  await handset.loadState(file, { suiteId });
  const loadMs = processorMs() - start;
  const [first, ...later] = timings;
  const percent = (100 * later.reduce((sum, { wholeMs }) => sum + wholeMs, 0)) / (STATES * INTERVAL_MS);
  return [percent, median(later.map(({ captureMs }) => captureMs)), first.wholeMs, loadMs, file.length / 1024];
}
