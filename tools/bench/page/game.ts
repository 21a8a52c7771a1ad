/**
 * Plays a suite with the phone page's own pacing. Chromium's throttle slows only the main thread, so the handset runs
 * there too, and not in a Worker: one thread does all that the real page shares between two.
 */
import { Handset, Loudspeaker, MemoryAssets, type Picture } from '../../../runtime/index.ts';
import { Pacer } from '../../web/page/model/pacer.ts';
import { SAMPLE_RATE } from '../../web/protocol.ts';
import type { GamePage, GameRun, Timings } from '../game-run.ts';

const WARM_UP_STEPS = 100;
const WARM_UP_STEP_MS = 20;

const canvas = document.body.appendChild(document.createElement('canvas'));
let handset: Handset;
let loudspeaker: Loudspeaker;
let shown: Picture | null = null;

async function download(path: string): Promise<Uint8Array> {
  return new Uint8Array(await (await fetch(path)).arrayBuffer());
}

/** Tells whether there was a new frame to draw. */
async function step(ms: number): Promise<boolean> {
  await handset.advance(ms);
  await loudspeaker.listen();
  if (handset.screen === shown) return false;
  shown = handset.screen;
  const image = new ImageData(shown.width, shown.height);
  const words = new DataView(image.data.buffer);
  for (let at = 0; at < shown.pixels.length; at++) words.setUint32(4 * at, (shown.pixels[at] << 8) | 0xff);
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  return true;
}

async function prepare({ jarPath, assetPaths, profile, inputs, attributes, fromMs }: GameRun): Promise<void> {
  const files = await Promise.all(assetPaths.map(async (path) => [path, await download(`assets/${path}`)] as const));
  const assets = new MemoryAssets(new Map(files));
  Object.assign(canvas, profile.screen);
  handset = await Handset.open({ profile, assets });
  await handset.install([{ name: jarPath, bytes: await download(jarPath) }]);
  await handset.launch(handset.suites[0].id, { attributes: new Map(attributes) });
  for (const { at, input } of inputs) handset.send(input, at);
  await handset.advance(Math.max(0, fromMs - WARM_UP_STEPS * WARM_UP_STEP_MS));
  // The synthesiser loads when the first tune is heard, which a player would be long past.
  loudspeaker = new Loudspeaker(handset, assets, SAMPLE_RATE);
  while (handset.now < fromMs) await step(WARM_UP_STEP_MS);
}

async function play(realMs: number): Promise<Timings> {
  const shownAt: number[] = [];
  let busyMs = 0;
  const pacer = new Pacer(async (ms) => {
    const start = performance.now();
    if (await step(ms)) shownAt.push(performance.now());
    busyMs += performance.now() - start;
  });
  const [realStart, handsetStart] = [performance.now(), handset.now];
  pacer.start();
  await new Promise((resolve) => setTimeout(resolve, realMs));
  pacer.stop();
  if (!handset.running) throw new Error('The MIDlet ended before the scene did');
  return { realMs: performance.now() - realStart, handsetMs: handset.now - handsetStart, shownAt, busyMs };
}

Object.assign(globalThis, { game: { prepare, play } satisfies GamePage });
