/** Times the built command from its start to a small suite's first frame. */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { COMMAND_PATH } from '../cli/package-files.ts';
import { FIXTURES_DIR } from '../fixtures/cases.ts';
import { bestOf, type Table } from './measure.ts';

const ROUNDS = 15;
export const SMALL_JAR = join(FIXTURES_DIR, 'suites/hello/suite.jar');

export async function benchStartUp(): Promise<Table> {
  const time = (...args: string[]): Promise<number> => bestOf(ROUNDS, () => execFileSync(process.execPath, args));
  const bare = await time('-e', '0');
  const ours = await time(COMMAND_PATH, 'run', SMALL_JAR, '--seconds', '0.02');
  return {
    title: 'Start-up of the command',
    header: ['`jamjar run`, ms', '`node -e 0`, ms', 'More, ms'],
    rows: [[ours, bare, ours - bare].map((ms) => ms.toFixed(0))],
  };
}
