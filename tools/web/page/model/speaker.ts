import { effect, type ReadonlySignal, signal } from '@preact/signals-core';
import type { Stereo } from '../../../../runtime/index.ts';
import { SAMPLE_RATE } from '../../protocol.ts';
import { AudioScheduler } from './audio-scheduler.ts';

/** The events after which a browser lets a page make sound. */
const GESTURES = ['keydown', 'pointerdown', 'pointerup', 'drop'];
/** How quickly a change of volume takes effect, in seconds. A step would click. */
const RAMP_SECONDS = 0.01;

/** The Audio Session API, which only Safari has. */
type WithAudioSession = Navigator & { readonly audioSession?: { type: 'auto' | 'playback' } };

/** Plays the phone's sound, each span starting at the very frame where the last one ends. */
export class Speaker {
  private output: { context: AudioContext; gain: GainNode } | null = null;
  private readonly scheduler = new AudioScheduler(SAMPLE_RATE);
  private readonly hasPlayed = signal(false);

  /** @param volume From 0 to 1. */
  constructor(private readonly volume: ReadonlySignal<number>) {
    for (const gesture of GESTURES) addEventListener(gesture, () => this.wake(), { capture: true });
    // An iPhone's silent switch mutes Web Audio unless the session is for playback. Such a session also stops the
    // user's music, so it begins only with the first sound, and ends when the page is muted.
    effect(() => {
      const { audioSession } = navigator as WithAudioSession;
      if (audioSession) audioSession.type = this.hasPlayed.value && volume.value > 0 ? 'playback' : 'auto';
    });
  }

  /** Whether there is any point in mixing. */
  get isAudible(): boolean {
    return this.output?.context.state === 'running' && this.volume.peek() > 0;
  }

  /** @param sound The next span, or `null` if the phone is silent. */
  play(sound: Stereo | null): void {
    if (!sound) this.scheduler.rest();
    if (!sound?.left.length || !this.output) return;
    this.hasPlayed.value = true;
    const { context, gain } = this.output;
    const { length } = sound.left;
    const frame = this.scheduler.place(length, Math.ceil(context.currentTime * SAMPLE_RATE));
    if (frame === null) return;
    const buffer = new AudioBuffer({ length, numberOfChannels: 2, sampleRate: SAMPLE_RATE });
    buffer.getChannelData(0).set(sound.left);
    buffer.getChannelData(1).set(sound.right);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(gain);
    source.start(frame / SAMPLE_RATE);
  }

  private wake(): void {
    this.output ??= this.createOutput();
    if (this.output.context.state !== 'running') void this.output.context.resume();
  }

  private createOutput(): { context: AudioContext; gain: GainNode } {
    // At the spans' own rate the browser resamples the whole stream. At any other it would leave a seam after each span.
    const context = new AudioContext({ sampleRate: SAMPLE_RATE });
    const gain = new GainNode(context, { gain: 0 });
    gain.connect(context.destination);
    // Loudness follows the square of the slider more evenly than the slider itself.
    effect(() => void gain.gain.setTargetAtTime(this.volume.value ** 2, context.currentTime, RAMP_SECONDS));
    return { context, gain };
  }
}
