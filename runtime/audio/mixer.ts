import type { Assets } from '../kernel/assets.ts';
import { NO_TUNING, needsSynthesizer, type PlayCommand, type SoundCommand } from './commands.ts';
import { createStereo, type Stereo } from './sources/source.ts';
import { SourceFactory } from './sources/source-factory.ts';
import { Voice } from './voice.ts';

/** Past either limit the oldest voice is dropped, with fading voices first. Its player keeps running silently. */
const MAX_VOICES = 32;
const MAX_MIDI_VOICES = 4;
/** Leaves headroom, so that an effect played over music does not clip. */
const MASTER_GAIN = 0.7;
/** A MIDI message that is later than this fell in a gap. It is not played, lest all such notes sound at once. */
const MAX_LATENESS_MS = 100;

/** Turns the machine's commands into samples. Nothing flows back to the machine, so it cannot change a run. */
export class Mixer {
  private readonly sourceFactory: SourceFactory;
  /** Oldest first. */
  private readonly voices = new Set<Voice>();
  /** Commands that are not due yet. The handset's clock runs a little ahead of the time that a host asks for. */
  private readonly waiting: SoundCommand[] = [];

  /** @param sampleRate In frames per second. */
  constructor(
    assets: Assets,
    readonly sampleRate: number,
  ) {
    this.sourceFactory = new SourceFactory(assets, sampleRate);
  }

  /** Whether there is only silence to come until there are more commands. */
  get isIdle(): boolean {
    return this.voices.size === 0 && this.waiting.length === 0;
  }

  /**
   * Renders the audio between two times on the handset's clock, in milliseconds. Adjacent intervals join seamlessly,
   * and a gap between two is skipped. Wait for each call before making the next.
   * @param commands The commands that the machine has issued since the last call.
   */
  async render(commands: readonly SoundCommand[], from: number, to: number): Promise<Stereo> {
    for (const command of commands) {
      if (command.kind === 'reset') this.waiting.length = 0;
      this.waiting.push(command);
    }
    const [first, last] = [this.frameAt(from), this.frameAt(to)];
    const out = createStereo(last - first);
    const scratch = createStereo(last - first);
    for (let frame = first; frame < last; ) {
      while (this.nextCommandFrame <= frame) await this.applyCommand(this.waiting.splice(0, 1)[0], frame);
      const until = Math.min(last, this.nextCommandFrame);
      for (const voice of this.voices) {
        voice.mix(out, frame - first, frame, until - frame, scratch);
        if (voice.isSilent(until)) this.drop(voice);
      }
      frame = until;
    }
    limit(out.left);
    limit(out.right);
    return out;
  }

  private frameAt(ms: number): number {
    return Math.round((ms * this.sampleRate) / 1000);
  }

  private get nextCommandFrame(): number {
    return this.frameAt(this.waiting[0]?.at ?? Number.POSITIVE_INFINITY);
  }

  private async applyCommand(command: SoundCommand, now: number): Promise<void> {
    const due = this.frameAt(command.at);
    const isLate = now - due > this.frameAt(MAX_LATENESS_MS);
    for (const voice of this.voices) {
      if (command.kind === 'reset') this.drop(voice);
      else if (voice.id !== command.voice || voice.isStopped(due)) continue;
      else if (command.kind === 'gain') voice.gain = command.gain;
      else if (command.kind === 'tune') voice.retune(command.tuning, due, isLate ? undefined : command.message);
      else voice.stop(due);
    }
    if (command.kind === 'play' && command.clip.duration > 0) await this.start(command, now);
  }

  private async start(command: PlayCommand, now: number): Promise<void> {
    const { clip, passes, tuning = NO_TUNING } = command;
    const pass = (clip.duration * this.sampleRate) / 1e6 / tuning.speed;
    const span = { pass, total: (passes ?? Number.POSITIVE_INFINITY) * pass, tuning };
    this.limitVoices(MAX_VOICES, [...this.voices], now);
    if (needsSynthesizer(clip))
      this.limitVoices(
        MAX_MIDI_VOICES,
        [...this.voices].filter(({ isMidi }) => isMidi),
        now,
      );
    const source = await this.sourceFactory.sourceFor(clip, span);
    if (source) this.voices.add(new Voice(command, source, span, this.sampleRate));
  }

  private limitVoices(limit: number, voices: Voice[], now: number): void {
    if (voices.length >= limit) this.drop(voices.find((voice) => voice.isStopped(now)) ?? voices[0]);
  }

  private drop(voice: Voice): void {
    this.voices.delete(voice);
    voice.source.release?.();
  }
}

function limit(samples: Float32Array): void {
  for (let i = 0; i < samples.length; i++) samples[i] = Math.max(-1, Math.min(1, samples[i] * MASTER_GAIN));
}
