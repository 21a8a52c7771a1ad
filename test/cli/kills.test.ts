/** `KILLS=200 npx jest test/cli/kills` is the long version. */
import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Handset } from '../../runtime/index.ts';
import { DiskStorage } from '../../tools/cli/disk-storage.ts';
import { randomFrom } from '../fuzz/mutate.ts';
import { assets } from '../support/assets.ts';
import { jarOf, workspace } from './workspace.ts';

const KILLS = Number(process.env.KILLS ?? 8);
const VERSIONS = Array.from({ length: 40 }, (_, index) => `${index + 1}.0`);
const { jamjar, start, write, read, path } = workspace();
const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');
const lastOf = (text, pattern) => [...text.matchAll(pattern)].at(-1)[1];

/** Kills the command at some moment after its first line, while it still has work to do. */
async function killed(random, ...args) {
  const command = start(...args, '--home', 'h');
  await command.until('stdout', /(wrote|Updated).*\n/);
  await sleep(random.below(80));
  command.child.kill('SIGKILL');
  const { status, stdout, stderr } = await command.done;
  expect({ status, stderr }).toEqual({ status: null, stderr: '' });
  return stdout;
}

/** What the next process finds in the home. */
async function examine() {
  const heard = [];
  const storage = await DiskStorage.open(path('h'), { waitMs: 0, onWarning: (message) => heard.push(message) });
  try {
    const handset = await Handset.open({ assets, storage });
    const suites = handset.suites.filter(({ name }) => name === 'Hello');
    expect(suites).toHaveLength(1);
    const [{ id, version }] = suites;
    expect(sha256(await handset.readJar(id))).toBe(sha256(read(`${version}.jar`)));
    handset.subscribe((event) => ['output', 'damagedStore', 'uncaught'].includes(event.kind) && heard.push(event.text));
    await handset.launch(id, { attributes: new Map([['Writes', '0']]) });
    await handset.advance(5000, { stopAtEnd: true });
    expect(heard).toEqual([expect.stringMatching(/^found \d+\n$/)]);
    return { version, writes: Number(heard[0].slice('found '.length)) };
  } finally {
    await storage.close();
  }
}

test(
  `${KILLS} kills during writes and installs lose nothing that was acknowledged, and tear nothing`,
  async () => {
    const random = randomFrom(2007);
    for (const version of VERSIONS) {
      const padding = Array.from({ length: 6000 }, () => random.below(2 ** 32).toString(36)).join('');
      write(`${version}.jar`, jarOf('ledger', { 'MIDlet-Version': version, Padding: padding }));
    }
    await jamjar('install', '1.0.jar', '--home', 'h');
    let before = await examine();
    for (let kill = 0; kill < KILLS; kill += 2) {
      const printed = await killed(random, 'run', 'Hello', '--property', 'Writes=10000000', '--seconds', '1000000');
      const written = await examine();
      expect(written.version).toBe(before.version);
      expect(written.writes).toBeGreaterThanOrEqual(Number(lastOf(printed, /wrote (\d+)\n/g)));

      const updates = VERSIONS.filter((version) => version !== before.version);
      const told = await killed(random, 'install', ...updates.map((version) => `${version}.jar`), '--update');
      before = await examine();
      expect(before.writes).toBe(written.writes);
      const acknowledged = updates.indexOf(lastOf(told, /Updated.*?(\d+\.0).*\n/g));
      expect(updates.slice(acknowledged, acknowledged + 2)).toContain(before.version);
    }
  },
  60_000 + KILLS * 15_000,
);
