import { CONTENT_TYPES, FOREVER, LOAD_ERROR, type SoundPort } from '../api/platform/sound.ts';
import { type Clip, NO_TUNING, type PlayCommand, type SoundCommand, type Tuning } from '../audio/commands.ts';
import { identify } from '../audio/formats/identify.ts';
import { hertzOfNote } from '../audio/formats/melody.ts';
import type { MidiMessage } from '../audio/formats/midi.ts';
import { missingDecoderOf } from '../audio/formats/silent-formats.ts';
import { COSTS } from '../kernel/costs.ts';
import type { Resource } from './handles.ts';
import type { Services } from './services.ts';

interface SoundResource extends Resource {
  readonly kind: 'sound';
  readonly clip: Clip;
  tuning?: Tuning;
}

export interface SoundState {
  /** The command that would restart each voice. A sound's voice number is its id, and notes have negative numbers. */
  readonly playing: Map<number, PlayCommand>;
  notesPlayed: number;
}

/** How many notes of `playNote` sound together. One more cuts off the oldest. */
const NOTE_VOICES = 4;
/** If this many commands are waiting, the host is assumed to have stopped reading them. */
const MAX_COMMANDS = 1024;
const TONE_HEAP_BYTES = 32;

/** Holds a suite's sounds, and issues commands for a mixer. It behaves the same whether or not a mixer reads them. */
export class SoundSystem implements SoundPort {
  state: SoundState = { playing: new Map(), notesPlayed: 0 };
  /** This is output, so it is not part of the state. It is `null` while no host reads it. */
  private commands: SoundCommand[] | null = null;

  constructor(private readonly services: Services) {}

  /**
   * The commands since the last call, oldest first. A caller that is new, has fallen behind or asks for a restart gets
   * a reset instead, followed by a `play` for everything that is playing.
   */
  takeCommands(restart = false): SoundCommand[] {
    const taken = (!restart && this.commands) || [{ kind: 'reset', at: 0 }, ...this.state.playing.values()];
    this.commands = [];
    return taken;
  }

  load(bytes: Uint8Array): number {
    const { clock, heap, trace } = this.services;
    if (!heap.canHold(bytes.length)) {
      trace.record({ kind: 'outOfMemory', requestedBytes: bytes.length });
      return LOAD_ERROR.tooLarge;
    }
    clock.spend(bytes.length * COSTS.element);
    const decoder = missingDecoderOf(bytes);
    if (decoder) trace.record({ kind: 'missing', member: decoder });
    const identity = identify(bytes);
    return identity ? this.hold({ ...identity, bytes: new Uint8Array(bytes) }, bytes.length) : LOAD_ERROR.unrecognised;
  }

  loadTone(hertz: number, durationMs: number): number {
    return this.hold(tone(hertz, durationMs), TONE_HEAP_BYTES);
  }

  release(sound: number): void {
    this.clip(sound);
    this.silence(sound);
    this.services.handles.release(sound);
  }

  contentType(sound: number): string {
    const { format } = this.clip(sound);
    return CONTENT_TYPES[format === 'tone' ? 'toneSequence' : format];
  }

  duration(sound: number): number {
    return this.clip(sound).duration;
  }

  play(sound: number, from: number, passes: number, gain: number): void {
    const { clip, tuning } = this.resourceOf(sound);
    if (clip.duration === 0 && this.state.playing.get(sound)?.isLive) return;
    this.start({
      voice: sound,
      clip,
      from,
      passes: passes === FOREVER ? null : passes,
      gain,
      ...(tuning && { tuning }),
    });
  }

  stop(sound: number): void {
    if (!this.state.playing.get(sound)?.isLive) this.silence(sound);
  }

  /** Unlike `stop`, it also ends a live voice. */
  silence(sound: number): void {
    if (this.state.playing.delete(sound)) this.emit({ kind: 'stop', at: this.services.clock.now, voice: sound });
  }

  setGain(sound: number, gain: number): void {
    const play = this.state.playing.get(sound);
    if (!play) return;
    this.state.playing.set(sound, { ...play, gain });
    this.emit({ kind: 'gain', at: this.services.clock.now, voice: sound, gain });
  }

  playNote(note: number, durationMs: number, gain: number): void {
    const voice = -1 - (this.state.notesPlayed++ % NOTE_VOICES);
    this.start({ voice, clip: tone(hertzOfNote(note), durationMs), from: 0, passes: 1, gain });
  }

  tuningOf(sound: number): Tuning {
    return this.resourceOf(sound).tuning ?? NO_TUNING;
  }

  /** Changes how a sound plays, now and whenever it is played again. */
  tune(sound: number, changes: Partial<Tuning>, message?: MidiMessage): void {
    const [old, at] = [this.tuningOf(sound), this.services.clock.now];
    const tuning = { ...old, ...changes };
    this.resourceOf(sound).tuning = tuning;
    const play = this.state.playing.get(sound);
    if (!play) return;
    this.state.playing.set(sound, { ...play, at, from: play.from + (at - play.at) * 1000 * old.speed, tuning });
    this.emit({ kind: 'tune', at, voice: sound, tuning, message });
  }

  private hold(clip: Clip, heapBytes: number): number {
    this.services.heap.charge(heapBytes);
    const sound: SoundResource = { kind: 'sound', heapBytes, clip };
    return this.services.handles.add(sound);
  }

  private resourceOf(sound: number): SoundResource {
    return this.services.handles.get<SoundResource>(sound, 'sound');
  }

  clip(sound: number): Clip {
    return this.resourceOf(sound).clip;
  }

  start(what: Omit<PlayCommand, 'kind' | 'at'>): void {
    const command: PlayCommand = { kind: 'play', at: this.services.clock.now, ...what };
    this.state.playing.set(command.voice, command);
    this.emit(command);
  }

  private emit(command: SoundCommand): void {
    if (this.commands && this.commands.push(command) > MAX_COMMANDS) this.commands = null;
  }
}

function tone(hertz: number, durationMs: number): Clip {
  return { format: 'tone', hertz, duration: Math.round(durationMs * 1000) };
}
