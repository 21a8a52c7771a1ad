import { post } from '../../api/core/events.ts';
import { continuation, type Flow } from '../../api/core/flow.ts';
import { Playback, type PlaybackOwner } from '../../api/javax/microedition/media/Playback.ts';
import { FOREVER } from '../../api/platform/sound.ts';
import { exception, invoke } from '../../jvm/binding/helpers.ts';
import { currentMachine } from '../../jvm/current.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { checkArgument } from '../cldc/checks.ts';

export const PACKAGE = 'com/vodafone/v10/sound';
/** Vodafone's javadoc gives no values. These follow LG's `PhraseTrack`, which has the same design. */
export const STATE = { NO_DATA: 1, READY: 2, PLAYING: 3, PAUSED: 5 };
export const EVENT = { EV_END: -1, EV_LOOP: -2, EV_PAUSE: -3 };

const MAX_LEVEL = 127;
const CENTRE = 64;
const MAX_LOOPS = 255;

export interface SoundData extends JavaObject {
  bytes: Int8Array;
}

const deliver = continuation(
  'SoundTrack.deliver',
  ({ listener, event }: { listener: JavaObject; event: number }): Flow<void> =>
    invoke(`${PACKAGE}/SoundTrackListener`, listener, 'void eventOccurred(int)', event),
);

function checkState(isValid: boolean, message: string): void {
  if (!isValid) throw exception('IllegalStateException', message);
}

function checkedLevel(level: number): number {
  checkArgument(level >= 0 && level <= MAX_LEVEL, `${level} is not from 0 to ${MAX_LEVEL}`);
  return level;
}

/** One track of Vodafone's sound player. A master starts and stops its slaves. */
export class Track implements PlaybackOwner {
  sound: SoundData | null = null;
  listener: JavaObject | null = null;
  master: Track | null = null;
  volume = MAX_LEVEL;
  panpot = CENTRE;
  isMuted = false;
  private readonly slaves = new Set<Track>();
  private playback: Playback | null = null;
  private isPaused = false;

  constructor(readonly id: number) {}

  getState(): number {
    this.playback?.catchUp(this);
    if (!this.playback) return STATE.NO_DATA;
    return this.playback.isPlaying ? STATE.PLAYING : this.isPaused ? STATE.PAUSED : STATE.READY;
  }

  load(sound: SoundData): void {
    this.checkStopped();
    this.playback?.release();
    this.playback = Playback.load(sound.bytes);
    this.sound = sound;
    this.setPanpot(this.panpot);
  }

  removeSound(): void {
    this.checkStopped();
    this.clear();
  }

  /** Removes the sound, whether or not it is playing. */
  clear(): void {
    for (const track of this.group) track.unlink();
    this.playback?.release();
    Object.assign(this, { playback: null, sound: null, isPaused: false });
  }

  play(loops = 1): void {
    checkArgument(loops >= 0 && loops <= MAX_LOOPS, `${loops} is not a loop count`);
    if (this.master || this.getState() === STATE.PLAYING) return;
    for (const track of this.group) {
      if (track.playback) track.playback.passesLeft = loops || FOREVER;
      track.startFrom(0);
    }
  }

  stop(): void {
    if (this.master) return;
    for (const track of this.group) {
      track.getState();
      track.playback?.pause(0);
      track.isPaused = false;
    }
  }

  pause(): void {
    for (const track of this.group.filter((each) => each.getState() === STATE.PLAYING)) {
      track.playback?.pause();
      track.isPaused = true;
      track.report(EVENT.EV_PAUSE);
    }
  }

  resume(): void {
    for (const track of this.group) if (track.isPaused) track.startFrom(track.playback?.mediaTime ?? 0);
  }

  mute(isMuted: boolean): void {
    this.isMuted = isMuted;
    this.playback?.setGain(this.gain);
  }

  setVolume(volume: number): void {
    this.volume = checkedLevel(volume);
    this.playback?.setGain(this.gain);
  }

  setPanpot(panpot: number): void {
    this.panpot = checkedLevel(panpot);
    const pan = Math.max(-1, (panpot - CENTRE) / (MAX_LEVEL - CENTRE));
    if (this.playback) currentMachine().system.sound.tune(this.playback.sound.id, { pan });
  }

  follow(master: Track | null): void {
    this.checkStopped();
    if (!master) {
      this.unlink();
      return;
    }
    master.checkStopped();
    checkState(
      !this.master && !master.master && this.slaves.size === 0 && master !== this,
      'A track is linked already',
    );
    this.master = master;
    master.slaves.add(this);
  }

  $reachedEnd(finished: boolean): void {
    this.report(finished ? EVENT.EV_END : EVENT.EV_LOOP);
  }

  private get group(): Track[] {
    return [this, ...this.slaves];
  }

  private get gain(): number {
    return this.isMuted ? 0 : this.volume / MAX_LEVEL;
  }

  private startFrom(time: number): void {
    this.isPaused = false;
    this.playback?.start(this, time, this.gain);
  }

  private unlink(): void {
    this.master?.slaves.delete(this);
    this.master = null;
  }

  private checkStopped(): void {
    checkState(this.getState() <= STATE.READY, 'The track has not stopped');
  }

  private report(event: number): void {
    if (this.listener) post(deliver, { listener: this.listener, event });
  }
}
