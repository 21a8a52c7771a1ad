/**
 * The JDK's two debugger clients must see on the handset what they see on HotSpot. With RECORD_HOTSPOT=1, these tests
 * debug the same class files on HotSpot instead, and write the expectations.
 */
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { workspace } from '../cli/workspace.ts';
import { Jdb } from './jdb.ts';

const DIR = join(process.cwd(), 'test/java/debugger');
const IS_RECORDING = Boolean(process.env.RECORD_HOTSPOT);
const MACHINE_SPECIFIC = /\] (java\.|\S+\$\$Lambda)|Set deferred|^(Set|Deferring) all|^It will be set/;
const TIMEOUT_MS = 90_000;
const { jamjar, start } = workspace();
const built = mkdtempSync(join(tmpdir(), 'jamjar-debugger-'));
const jar = join(built, 'shop.jar');

afterAll(() => rmSync(built, { recursive: true }));

const hotSpots = [];
afterEach(() => hotSpots.pop()?.kill());

let packing;
async function startShop() {
  packing ??= jamjar('pack', DIR, '--out', jar);
  expect(await packing).toMatchObject({ status: 0 });
  if (!IS_RECORDING) {
    const run = start('run', jar, '--debug', '0');
    const [, port] = await run.until('stderr', /debugger at 127\.0\.0\.1:(\d+)/);
    return { port, output: async () => (await run.until('stdout', /[\s\S]*closed\n/))[0] };
  }
  const agent = '-agentlib:jdwp=transport=dt_socket,server=y,address=127.0.0.1:0';
  const java = spawn('java', [agent, '-cp', jar, 'Shop'], { stdio: ['ignore', 'pipe', 'ignore'] });
  hotSpots.push(java);
  const [port] = /\d+/.exec(await once(java.stdout, 'data'));
  const printed = java.stdout.toArray();
  return { port, output: async () => (await printed).join('').replace(/^Listening.*\n/m, '') };
}

function expectAsOnHotSpot(name, text) {
  const path = join(DIR, 'expected', name);
  if (IS_RECORDING) writeFileSync(path, text);
  expect(text).toBe(readFileSync(path, 'utf8'));
}

/** Leaves out ids, hash codes, each machine's own frames and threads, and when exactly it loads a class. */
function comparable(command, text) {
  const lines = text.split('\n').filter((line) => line.trim() && !MACHINE_SPECIFIC.test(line));
  const kept = command === 'threads' ? lines.filter((line) => /keeper|customer/.test(line)) : lines;
  return kept.map((line) =>
    line
      .replace(/(?<=id=|@|^ +\[|\)(?:0x)?)[\da-f]+\b/g, 'N')
      .replace(/ +/g, ' ')
      .trim(),
  );
}

test(
  'jdb',
  async () => {
    const shop = await startShop();
    const jdb = await Jdb.attach(['-attach', `127.0.0.1:${shop.port}`, '-sourcepath', join(DIR, 'src')]);
    const transcript = [];
    for (const command of readFileSync(join(DIR, 'jdb-commands.txt'), 'utf8').trim().split('\n')) {
      transcript.push(`$ ${command}`, ...comparable(command, await jdb.ask(command)));
    }
    await jdb.exit();
    expectAsOnHotSpot('jdb.txt', `${transcript.join('\n')}\n${await shop.output()}`);
  },
  TIMEOUT_MS,
);

test(
  'a JDI client',
  async () => {
    const shop = await startShop();
    const { stdout } = await promisify(execFile)('java', [
      '-XX:TieredStopAtLevel=1',
      join(DIR, 'Client.java'),
      shop.port,
    ]);
    expectAsOnHotSpot('jdi.txt', stdout + (await shop.output()));
  },
  TIMEOUT_MS,
);
