/** `npm run fuzz -- [--seed N] [--from N] [--count N]`. The inputs run in a child, so that a hang can be named and ended. */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { targetOf, tryInput } from './targets.ts';

const HANG_MS = 60_000;
const SLOW_CPU_MS = 5000;
const MAX_RESIDENT_MB = 1024;

const number = (value) => ({ type: 'string', default: String(value) });
const { values } = parseArgs({ options: { seed: number(1), from: number(0), count: number(100_000) } });
const [seed, from, count] = [values.seed, values.from, values.count].map(Number);

async function work() {
  for (let index = from; index < from + count; index++) {
    const before = process.cpuUsage();
    const result = await tryInput(seed, index).then(
      (outcome) => ({ outcome }),
      (error) => ({ fault: error?.stack ?? String(error) }),
    );
    const ms = process.cpuUsage(before).user / 1000;
    if (ms > SLOW_CPU_MS) result.fault ??= `It took ${Math.round(ms)} ms of processor time`;
    const residentMB = process.memoryUsage.rss() / 2 ** 20;
    await new Promise((sent) => process.send({ ...result, ms, residentMB }, sent));
  }
  process.disconnect();
}

async function supervise() {
  const tally = {};
  const most = { ms: 0, residentMB: 0 };
  let [next, faults] = [from, 0];
  const note = ({ outcome = 'FAULT', fault }) => {
    if (fault) console.log(`Fault ${++faults}, ${targetOf(next)}: --seed ${seed} --from ${next} --count 1\n${fault}\n`);
    tally[targetOf(next)] ??= {};
    const outcomes = tally[targetOf(next)];
    outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
    if (++next % 5000 === 0) console.log(`${next - from} inputs, ${faults} faults`);
  };
  while (next < from + count) {
    const child = fork(fileURLToPath(import.meta.url), [
      `--seed=${seed}`,
      `--from=${next}`,
      `--count=${from + count - next}`,
    ]);
    let ending = 'The process died';
    const stop = (why) => {
      ending = why;
      child.removeAllListeners('message').kill('SIGKILL');
    };
    const watchdog = setTimeout(() => stop('It hung'), HANG_MS);
    child.on('message', (result) => {
      watchdog.refresh();
      for (const key of Object.keys(most)) most[key] = Math.max(most[key], Math.round(result[key]));
      if (result.residentMB > MAX_RESIDENT_MB) stop(`The process grew past ${MAX_RESIDENT_MB} MB`);
      else note(result);
    });
    await once(child, 'close');
    clearTimeout(watchdog);
    if (next < from + count) note({ fault: ending });
  }
  for (const [target, outcomes] of Object.entries(tally)) {
    const commonest = Object.entries(outcomes).sort((a, b) => b[1] - a[1]);
    console.log(
      `${target}: ${commonest.map(([outcome, times]) => `${times} ${outcome.split('.').at(-1)}`).join(', ')}`,
    );
  }
  console.log(
    `${count} inputs, ${faults} faults. The slowest took ${most.ms} ms, and memory peaked at ${most.residentMB} MB.`,
  );
  process.exitCode = faults > 0 ? 1 : 0;
}

await (process.send ? work() : supervise());
