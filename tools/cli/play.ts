import { setTimeout as sleep } from 'node:timers/promises';
import type { Handset } from '../../runtime/index.ts';
import { HOLD_MS, type InputScript, warnOfMissed } from './input-script.ts';
import type { Interruption } from './interruption.ts';
import type { Monkey } from './monkey.ts';
import { type Output, type OutputTarget, writeEach } from './output-file.ts';
import { GIF, PNG, WAV } from './output-kinds.ts';

/** Output appears, records are stored and the GIF and sound are sampled after each step. */
const STEP_MS = 40;

/** The files in which to save a run's picture and sound. */
export interface Captures {
  screenshot?: string;
  gif?: string;
  wav?: string;
}

export type Advance = Handset['advance'];

export interface Plan extends Captures {
  script: InputScript;
  durationMs: number;
  interruption: Interruption;
  monkey?: Monkey;
  /** In place of the handset's own. It may run for less time than it is asked to. */
  advance?: Advance;
}

export function captureTargets({ screenshot, gif, wav }: Captures, { shots }: InputScript): OutputTarget[] {
  const named = [
    ...shots.map(({ path }) => ({ path, kind: PNG })),
    { path: screenshot, kind: PNG },
    { path: gif, kind: GIF },
    { path: wav, kind: WAV },
  ];
  return named.flatMap(({ path, kind }) => (path ? [{ path, kind }] : []));
}

/**
 * Runs until the time is up, the user interrupts, or the launched MIDlet has ended and no alarm or message is to come.
 * Shots that are due after the MIDlet's end show its last screen. Resolves to the captures, which are yet to be written.
 */
export async function play(handset: Handset, plan: Plan): Promise<Output[]> {
  const { script, durationMs, interruption, monkey } = plan;
  const start = handset.now;
  const end = start + durationMs;
  const stopAtEnd = handset.running !== null;
  const gif = plan.gif ? new (await import('../shared/gif.ts')).GifRecorder() : null;
  const wav = plan.wav ? new (await import('./wav.ts')).WavRecorder(handset) : null;
  // The handset buffers sound only after the first request for it.
  await wav?.sample();

  const inputs = script.inputs.filter(({ at, input }) => at <= durationMs || input.kind.endsWith('Up'));
  const unsent = inputs.toSorted((a, b) => a.at - b.at);
  const runWhile = async (isWanted: () => boolean, limit: number): Promise<void> => {
    while (isWanted() && handset.now < limit && !(await interruption.isRequested())) {
      const ms = Math.min(STEP_MS - (handset.now % STEP_MS), limit - handset.now);
      // Each is sent in its own step, so that none is left to happen after an interrupted run.
      while (start + unsent[0]?.at < handset.now + ms) {
        const [{ at, input }] = unsent.splice(0, 1);
        handset.sendAt(start + at, input);
      }
      await step(handset, ms, stopAtEnd, interruption, plan.advance);
      gif?.sample(handset.screen, handset.now);
      await wav?.sample();
      if (limit <= end) await monkey?.act();
    }
  };
  const awaitsPush = (): boolean => handset.nextPushAt < end || unsent.some(({ input }) => input.kind === 'sms');
  const runTo = (time: number): Promise<void> =>
    runWhile(() => handset.running !== null || !stopAtEnd || awaitsPush(), time);

  for (const { at, path } of script.shots) {
    await runTo(start + at);
    if (!interruption.signal.aborted) writeEach([{ path, kind: PNG, contents: await screenOf(handset) }]);
  }
  await runTo(end);
  // An event at the last moment needs time to take effect, and the red key needs as long as `destroyApp` takes.
  if (script.events.some(({ at }) => at === durationMs)) await runTo(end + HOLD_MS + STEP_MS);
  await runWhile(() => handset.running?.isEnding === true, Number.POSITIVE_INFINITY);
  if (!interruption.signal.aborted) warnOfMissed(script, Math.min(durationMs, handset.now - start));

  const captures: Output[] = [];
  if (plan.screenshot) captures.push({ path: plan.screenshot, kind: PNG, contents: await screenOf(handset) });
  if (wav && plan.wav) captures.push({ path: plan.wav, kind: WAV, contents: wav.finish() });
  if (gif && plan.gif) {
    gif.sample(handset.screen, handset.now);
    captures.push({ path: plan.gif, kind: GIF, contents: gif.finish() });
  }
  return captures;
}

/** Presses the red key, and runs until the MIDlet has gone. Unlike `Handset.close`, it lets `destroyApp` use the network. */
export async function endMidlet(handset: Handset, interruption: Interruption): Promise<void> {
  if (handset.running) handset.send({ kind: 'end' });
  while (handset.running) {
    await interruption.isRequested();
    await step(handset, STEP_MS, true, interruption);
  }
}

/**
 * Runs one step, and holds the clock while a debugger has the suite and until servers have answered. After an
 * interruption it waits only for the step's length.
 */
async function step(
  handset: Handset,
  ms: number,
  stopAtEnd: boolean,
  { signal }: Interruption,
  advance: Advance = handset.advance.bind(handset),
): Promise<void> {
  await advance(ms, { stopAtEnd });
  while (handset.isInDebugger) {
    await handset.debuggee?.resumed();
    await handset.advance(0, { stopAtEnd });
  }
  const settled = handset.networkSettled().then(() => true);
  let isSettled: boolean;
  do isSettled = await Promise.race([settled, sleep(STEP_MS, false, { ref: false })]);
  while (!isSettled && !signal.aborted);
}

async function screenOf(handset: Handset): Promise<Uint8Array> {
  return (await import('./png.ts')).encodePng(handset.screen);
}
