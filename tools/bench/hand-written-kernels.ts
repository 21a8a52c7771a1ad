/**
 * The kernels that miss their target, as one would write them in JavaScript: with no clock, no heap budget, no threads
 * and none of Java's checks. They show how much of the gap to HotSpot is V8's.
 */
import { ROUNDS, type Timing } from './kernel-timing.ts';
import { bestOf, processorMs } from './measure.ts';

const { fround, imul } = Math;

interface Spark {
  x: number;
  life: number;
  box: Int32Array | null;
  next: Spark | null;
}

function allocation(): number {
  const trails = new Array<Spark | null>(64).fill(null);
  let sum = 0;
  for (let i = 0; i < 1_000_000; i++) {
    const spark: Spark = { x: i, life: i & 15, box: null, next: (i & 1023) < 64 ? null : trails[i & 63] };
    if (spark.life === 0) {
      spark.box = new Int32Array(4);
      spark.box[0] = i;
      spark.box[1] = i + 1;
      spark.box[2] = 8;
      spark.box[3] = 8;
    }
    trails[i & 63] = spark;
    if (spark.next) sum = (sum + spark.next.x + (spark.next.box ? spark.next.box[1] : 0)) | 0;
  }
  return sum;
}

const score = (position: number): number => ((position >> 3) & 511) - 256;

function search(depth: number, position: number, isMine: boolean): number {
  let best = isMine ? -1000 : 1000;
  for (let move = 0; move < 4; move++) {
    const next = (imul(position, 31) + move * 17 + (position >>> 7)) | 0;
    // V8 does not inline a recursive call, so the base case is here, where Jamjar's compiler puts it too.
    const value = depth === 1 ? score(next) : search(depth - 1, next, !isMine);
    best = isMine ? Math.max(best, value) : Math.min(best, value);
  }
  return best;
}

function collections(): number {
  const names = Array.from({ length: 200 }, (_, i) => `sprite${i}`);
  const queue: string[] = [];
  const counts = new Map<string, number>();
  let sum = 0;
  for (let i = 0; i < 100_000; i++) {
    queue.push(names[(i * 13) % names.length]);
    if (queue.length <= 20) continue;
    const name = queue.shift() as string;
    counts.set(name, (counts.get(name) ?? 0) + 1);
    for (const each of queue) sum += each.length;
  }
  return sum + (counts.get(names[7]) as number);
}

class Drop {
  // V8 updates a field in place only if it has always held a number.
  x = 120;
  y = 300;
  speedX = 0;
  speedY = 0;
  life = 0;

  update(seconds: number): boolean {
    this.speedY = fround(this.speedY + fround(98 * seconds));
    this.x = fround(this.x + fround(this.speedX * seconds));
    this.y = fround(this.y + fround(this.speedY * seconds));
    if (this.y > 320) {
      this.y = 320;
      this.speedY = fround(this.speedY * fround(-0.6));
    }
    this.life = fround(this.life - seconds);
    return this.life > 0 && this.x >= 0 && this.x < 240;
  }
}

function particles(): number {
  let seed = 1;
  function between(low: number, high: number): number {
    seed = (imul(seed, 1_103_515_245) + 12_345) | 0;
    return fround(low + fround(fround(fround(high - low) * (seed >>> 16)) / 65_536));
  }
  function spawn(): Drop {
    const drop = new Drop();
    drop.speedX = between(-80, 80);
    drop.speedY = between(-150, 60);
    drop.life = between(fround(0.05), fround(0.7));
    return drop;
  }
  const drops = Array.from({ length: 400 }, spawn);
  let sum = 0;
  for (let frame = 0; frame < 2500; frame++) {
    for (let i = 0; i < drops.length; i++) {
      if (!drops[i].update(fround(0.05))) drops[i] = spawn();
      sum = (sum + (drops[i].x ^ drops[i].y)) | 0;
    }
  }
  return sum;
}

function strings(): number {
  let sum = 0;
  for (let i = 0; i < 100_000; i++) {
    const line = `Score: ${i * 7} Lives: ${i & 3}`;
    const colon = line.indexOf(':');
    sum = (sum + Number(line.slice(colon + 2, line.indexOf(' ', colon + 2)))) | 0;
    for (let c = 0; c < line.length; c++) sum = (sum + line.charCodeAt(c)) | 0;
    if (line.endsWith('3') || line === 'Game over') sum++;
  }
  return sum;
}

export const HAND_WRITTEN: Record<string, (() => number) | undefined> = {
  Allocation: allocation,
  Calls: () => search(11, 12_345, true),
  Collections: collections,
  Particles: particles,
  Strings: strings,
};

export async function timeHandWritten(kernel: string): Promise<Timing> {
  const run = HAND_WRITTEN[kernel] as () => number;
  return { checksum: run(), ms: await bestOf(ROUNDS - 1, run, processorMs) };
}
