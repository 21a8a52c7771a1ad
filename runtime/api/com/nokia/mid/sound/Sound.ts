import type { Bytes } from '../../../../core/arrays.ts';
import { slot } from '../../../../core/context.ts';
import { post } from '../../../../core/events.ts';
import { call, continuation } from '../../../../core/flow.ts';
import { IllegalArgumentException } from '../../../../java/lang/IllegalArgumentException.ts';
import { NullPointerException } from '../../../../java/lang/NullPointerException.ts';
import { Playback } from '../../../../javax/microedition/media/Playback.ts';
import { FOREVER } from '../../../../platform/sound.ts';
import type { SoundListener } from './SoundListener.ts';

const MAX_GAIN = 255;
/** The top of the table of pitches in Nokia's specification. */
const MAX_HERTZ = 13_288;
/** A longer tone is cut to this, some 25 days, so that its microseconds stay exact. */
const MAX_TONE_MS = 0x7fffffff;
const WAV_CHANNELS = 4;

interface SoundRecord {
  /** `null` while uninitialized. */
  playback: Playback | null;
  format: number;
  /** The loop count of the last `play`, as passes; `null` if the sound has never been played. */
  passes: number | null;
  gain: number;
  listener: SoundListener | null;
}

/** Oldest first. */
const playing = slot('nokia.sounds', () => new Set<Sound>());

/** Nokia's sound from before MIDP 2.0: a beep, a ringing tone or a WAV file. */
export class Sound {
  static readonly FORMAT_TONE = 1;
  static readonly FORMAT_WAV = 5;
  static readonly SOUND_PLAYING = 0;
  static readonly SOUND_STOPPED = 1;
  static readonly SOUND_UNINITIALIZED = 3;

  /** @internal */
  readonly $record: SoundRecord = { playback: null, format: 0, passes: null, gain: MAX_GAIN, listener: null };

  /** A beep. The pitch is in hertz, where 0 is silence, and the duration in milliseconds. */
  constructor(frequency: number, duration: bigint);
  constructor(data: Bytes | null, type: number);
  constructor(source: number | Bytes | null, durationOrType: bigint | number) {
    load(this, source, Number(durationOrType));
  }

  static getSupportedFormats(): Int32Array {
    return Int32Array.of(Sound.FORMAT_TONE, Sound.FORMAT_WAV);
  }

  /** How many sounds of a format play at once. One more stops the oldest. */
  static getConcurrentSoundCount(type: number): number {
    checkFormat(type);
    // Games written for a buzzer count on each tune to cut off the last.
    return type === Sound.FORMAT_TONE ? 1 : WAV_CHANNELS;
  }

  /** Releases the sound, and gives it new content as the constructor does. */
  init(frequency: number, duration: bigint): void;
  init(data: Bytes | null, type: number): void;
  init(source: number | Bytes | null, durationOrType: bigint | number): void {
    release(this);
    load(this, source, Number(durationOrType));
  }

  getState(): number {
    if (!this.$record.playback) return Sound.SOUND_UNINITIALIZED;
    return isPlaying(this) ? Sound.SOUND_PLAYING : Sound.SOUND_STOPPED;
  }

  /** Plays from the beginning, `loop` times; 0 is forever. */
  play(loop: number): void {
    if (loop < 0) throw new IllegalArgumentException(`${loop} is not a loop count`);
    const { playback } = this.$record;
    if (!playback) return;
    stop(this);
    this.$record.passes = playback.passesLeft = loop === 0 ? FOREVER : loop;
    start(this, playback, 0);
  }

  stop(): void {
    stop(this);
  }

  /** Continues from where it was stopped. A tone restarts from its beginning. */
  resume(): void {
    const { playback, passes, format } = this.$record;
    if (!playback || passes === null || isPlaying(this)) return;
    const hasEnded = playback.mediaTime === playback.duration;
    if (hasEnded) playback.passesLeft = passes;
    start(this, playback, hasEnded || format === Sound.FORMAT_TONE ? 0 : playback.mediaTime);
  }

  release(): void {
    release(this);
  }

  /** Takes a gain from 0 to 255. Other values are clamped. */
  setGain(gain: number): void {
    this.$record.gain = Math.max(0, Math.min(MAX_GAIN, gain));
    this.$record.playback?.setGain(this.$record.gain / MAX_GAIN);
  }

  getGain(): number {
    return this.$record.gain;
  }

  setSoundListener(listener: SoundListener | null): void {
    this.$record.listener = listener;
  }

  /** @internal */
  $reachedEnd(finished: boolean): void {
    if (finished) stopped(this);
  }
}

function checkFormat(type: number): void {
  if (type === Sound.FORMAT_TONE || type === Sound.FORMAT_WAV) return;
  throw new IllegalArgumentException(`${type} is not a sound format`);
}

function beep(hertz: number, durationMs: number): Playback {
  if (hertz >= 0 && hertz <= MAX_HERTZ && durationMs > 0)
    return Playback.ofTone(hertz, Math.min(durationMs, MAX_TONE_MS));
  throw new IllegalArgumentException(`A tone of ${hertz} Hz for ${durationMs} ms cannot be played`);
}

function recording(data: Bytes | null, type: number): Playback {
  if (!data) throw new NullPointerException('The data of the sound is null');
  checkFormat(type);
  const playback = Playback.load(data);
  if (!playback) throw new IllegalArgumentException('The sound is in no format that the handset knows');
  return playback;
}

function load(sound: Sound, source: number | Bytes | null, durationOrType: number): void {
  const isBeep = typeof source === 'number';
  sound.$record.playback = isBeep ? beep(source, durationOrType) : recording(source, durationOrType);
  sound.$record.format = isBeep ? Sound.FORMAT_TONE : durationOrType;
  sound.$record.passes = null;
  notifyListeners(sound, Sound.SOUND_STOPPED);
}

function isPlaying(sound: Sound): boolean {
  sound.$record.playback?.catchUp(sound);
  return playing().has(sound);
}

function start(sound: Sound, playback: Playback, from: number): void {
  const { format, gain } = sound.$record;
  const sameFormat = [...playing()].filter((other) => other.$record.format === format && isPlaying(other));
  if (sameFormat.length >= Sound.getConcurrentSoundCount(format)) stop(sameFormat[0]);
  playing().add(sound);
  notifyListeners(sound, Sound.SOUND_PLAYING);
  playback.start(sound, from, gain / MAX_GAIN);
}

function stop(sound: Sound): void {
  if (!isPlaying(sound)) return;
  sound.$record.playback?.pause();
  stopped(sound);
}

function stopped(sound: Sound): void {
  playing().delete(sound);
  notifyListeners(sound, Sound.SOUND_STOPPED);
}

function release(sound: Sound): void {
  if (!sound.$record.playback) return;
  stop(sound);
  sound.$record.playback.release();
  sound.$record.playback = null;
  notifyListeners(sound, Sound.SOUND_UNINITIALIZED);
}

function notifyListeners(sound: Sound, state: number): void {
  const { listener } = sound.$record;
  if (listener) post(deliver, { listener, sound, state });
}

const deliver = continuation(
  'nokia.soundStateChanged',
  ({ listener, sound, state }: { listener: SoundListener; sound: Sound; state: number }) =>
    call('com/nokia/mid/sound/SoundListener', listener, 'soundStateChanged', sound, state),
);
