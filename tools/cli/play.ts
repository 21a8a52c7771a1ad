import type { Handset } from '../../runtime/index.ts';
import type { InputScript } from './input-script.ts';
import type { Monkey } from './monkey.ts';
import { writeOutput } from './output-file.ts';

/** Output appears, records are stored and the GIF and sound are sampled after each step. */
const STEP_MS = 40;

/** The files in which to keep what a run shows and sounds. */
export interface Captures {
  screenshot?: string;
  gif?: string;
  wav?: string;
}

/** Runs until the time is up or the launched MIDlet has ended. Shots that are due after that show its last screen. */
export async function play(
  handset: Handset,
  { inputs, shots }: InputScript,
  durationMs: number,
  options: Captures,
  monkey: Monkey | null,
): Promise<void> {
  const start = handset.now;
  const stopAtEnd = handset.running !== null;
  const gif = options.gif ? new (await import('../web/gif.ts')).GifRecorder() : null;
  const wav = options.wav ? new (await import('./wav.ts')).WavRecorder(handset) : null;
  // Sound is kept only once someone listens.
  await wav?.sample();
  const runTo = async (time: number): Promise<void> => {
    while (handset.now < time && (handset.running || !stopAtEnd)) {
      await handset.advance(Math.min(STEP_MS - (handset.now % STEP_MS), time - handset.now), { stopAtEnd });
      // Otherwise the run would be over before a server could answer.
      await handset.networkSettled();
      gif?.sample(handset.screen, handset.now);
      await wav?.sample();
      await monkey?.act();
    }
  };

  for (const { at, input } of inputs) handset.send(input, at);
  for (const { at, path } of shots) {
    await runTo(start + at);
    await saveScreen(handset, path);
  }
  await runTo(start + durationMs);

  if (options.screenshot) await saveScreen(handset, options.screenshot);
  if (wav && options.wav) writeOutput(options.wav, wav.finish());
  if (gif && options.gif) {
    gif.sample(handset.screen, handset.now);
    writeOutput(options.gif, gif.finish());
  }
}

async function saveScreen(handset: Handset, path: string): Promise<void> {
  writeOutput(path, (await import('./png.ts')).encodePng(handset.screen));
}
