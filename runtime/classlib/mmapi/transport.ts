import type { PlayerTransport, SoundPlayer } from '../../api/javax/microedition/media/SoundPlayer.ts';
import type { Clip } from '../../audio/commands.ts';
import { DEFAULT_TEMPO, type MidiFile, readMidi } from '../../audio/formats/midi.ts';
import { currentMachine } from '../../jvm/current.ts';
import type { JavaObject } from '../../jvm/objects.ts';

/** In thousandths of a per cent. */
export const NORMAL_RATE = 100_000;
export const NO_STOP_TIME = 0x7fffffffffffffffn;
export const STOPPED_AT_TIME = 'stoppedAtTime';
/** Divided by microseconds per quarter note, it gives thousandths of a beat per minute. */
const MILLIBEAT_MINUTE = 6e10;

/** A part of a song that has one tempo. `from` is -1 if no event sets it. */
interface Passage {
  readonly from: number;
  readonly until: number;
  readonly millitempo: number;
}

export interface PlayerControl extends JavaObject {
  transport: Transport;
}

const files = new WeakMap<Clip, MidiFile | null>();

/** What the controls of one player have set. Media time stays the file's own, whatever the rate and tempo. */
export class Transport implements PlayerTransport {
  /** By the simple name of their hidden class. */
  readonly controls = new Map<string, PlayerControl>();
  rate = NORMAL_RATE;
  /** In thousandths of a semitone. */
  pitch = 0;
  stopTime = NO_STOP_TIME;
  /** The suite's tempo, which lasts until the song sets one. */
  private tempo: { readonly millitempo: number; readonly passage: Passage } | null = null;

  constructor(readonly player: SoundPlayer) {}

  /** The id of the player's sound. */
  get sound(): number {
    return this.player.playback.sound.id;
  }

  /** `null` unless the player is open and has a MIDI file. */
  get file(): MidiFile | null {
    if (this.player.isClosed) return null;
    const clip = currentMachine().system.sound.clip(this.sound);
    if (!files.has(clip)) files.set(clip, clip.format === 'midi' ? readMidi(clip.bytes) : null);
    return files.get(clip) ?? null;
  }

  /** Where the player is or, at the end, where it would start. */
  get position(): number {
    const { mediaTime, duration } = this.player.playback;
    return mediaTime < duration ? mediaTime : 0;
  }

  get millitempo(): number {
    this.player.getState();
    return Math.round((this.tempo ?? this.passage).millitempo);
  }

  setTempo(millitempo: number): void {
    this.player.getState();
    this.tempo = { millitempo, passage: this.passage };
    this.update();
  }

  /** Sets fields after the player has caught up with the clock. */
  change(changes: Partial<Pick<Transport, 'rate' | 'pitch' | 'stopTime'>>): void {
    this.player.getState();
    Object.assign(this, changes);
    this.update();
  }

  jump(time: number): void {
    const passage = this.tempo?.passage;
    if (passage && (time <= passage.from || time >= passage.until)) this.tempo = null;
    this.update();
  }

  update(isAtMark = false): void {
    if (this.player.isClosed) return;
    const { player } = this;
    const { playback } = player;
    if (playback.isPlaying && playback.mediaTime >= this.stopTime) {
      const time = isAtMark ? Number(this.stopTime) : playback.mediaTime;
      this.stopTime = NO_STOP_TIME;
      player.stopAt(time, STOPPED_AT_TIME);
    }
    if (playback.isPlaying && playback.mediaTime >= (this.tempo?.passage.until ?? Number.POSITIVE_INFINITY))
      this.tempo = null;
    const { tempo } = this;
    const speed = (this.rate / NORMAL_RATE) * (tempo ? tempo.millitempo / tempo.passage.millitempo : 1);
    const mark = Math.min(Number(this.stopTime), tempo?.passage.until ?? Number.POSITIVE_INFINITY);
    playback.setPace(player, { speed, mark });
    currentMachine().system.sound.tune(this.sound, { speed, pitch: this.pitch / 1000 });
  }

  private get passage(): Passage {
    const { position } = this;
    const tempos = this.file?.tempos ?? [];
    const index = tempos.findLastIndex(({ time }) => Math.round(time) <= position);
    return {
      from: Math.round(tempos[index]?.time ?? -1),
      until: Math.round(tempos[index + 1]?.time ?? Number.POSITIVE_INFINITY),
      millitempo: MILLIBEAT_MINUTE / (tempos[index]?.tempo ?? DEFAULT_TEMPO),
    };
  }
}
