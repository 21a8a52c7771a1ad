import { post } from '../../../core/events.ts';
import { call, continuation } from '../../../core/flow.ts';
import { IllegalArgumentException } from '../../../java/lang/IllegalArgumentException.ts';
import { IllegalStateException } from '../../../java/lang/IllegalStateException.ts';
import { CONTENT_TYPES, FOREVER, UNMEASURED_TYPES } from '../../../platform/sound.ts';
import type { Control } from './Control.ts';
import type { ToneControl } from './control/ToneControl.ts';
import type { VolumeControl } from './control/VolumeControl.ts';
import type { Playback, PlaybackOwner } from './Playback.ts';
import { Player } from './Player.ts';
import { PlayerListener } from './PlayerListener.ts';
import { PlayerTones } from './PlayerTones.ts';
import { PlayerVolume } from './PlayerVolume.ts';

const CONTROL_PACKAGE = 'javax.microedition.media.control.';

type Update = Parameters<PlayerListener['playerUpdate']>;

interface Delivery {
  listener: PlayerListener;
  owner: string;
  update: Update;
}

/** What the rest of JSR-135 adds to a player, for a Java suite that uses it. */
export interface PlayerTransport {
  /** The player has started, been given another sound, or run up to the mark of its pace. */
  update(isAtMark?: boolean): void;
  /** The player has been moved to a media time. Reaching the end counts as a move to the start. */
  jump(time: number): void;
}

const deliver = continuation('media.deliver', ({ listener, owner, update }: Delivery) =>
  call(owner, listener, 'playerUpdate', ...update),
);

/** What `Manager.createPlayer` returns. The sound is loaded already, so no change of state can fail or block. */
export class SoundPlayer implements Player, PlaybackOwner {
  private state: number = Player.UNREALIZED;
  private loopCount = 1;
  /** Each with the interface that it is called through, since Siemens has one of its own. */
  private readonly listeners = new Map<PlayerListener, string>();
  readonly volume = new PlayerVolume(this);
  private readonly tones: PlayerTones | null;
  transport?: PlayerTransport;

  constructor(public playback: Playback) {
    this.tones = playback.contentType === CONTENT_TYPES.toneSequence ? new PlayerTones(this) : null;
  }

  get isClosed(): boolean {
    return this.state === Player.CLOSED;
  }

  getState(): number {
    this.playback.catchUp(this);
    return this.state;
  }

  realize(): void {
    this.state = Math.max(this.openState(), Player.REALIZED);
  }

  prefetch(): void {
    this.state = Math.max(this.openState(), Player.PREFETCHED);
  }

  start(): void {
    if (this.openState() === Player.STARTED) return;
    const { mediaTime, duration } = this.playback;
    const from = mediaTime < duration ? mediaTime : 0;
    this.state = Player.STARTED;
    this.notifyListeners(PlayerListener.STARTED, BigInt(from));
    this.playback.start(this, from, this.volume.gain);
    this.transport?.update();
  }

  stop(): void {
    if (this.openState() === Player.STARTED) this.stopAt(this.playback.mediaTime, PlayerListener.STOPPED);
  }

  stopAt(time: number, event: string): void {
    this.playback.pause(time);
    this.state = Player.PREFETCHED;
    this.notifyListeners(event, BigInt(time));
  }

  deallocate(): void {
    this.stop();
    this.state = Math.min(this.state, Player.REALIZED);
  }

  close(): void {
    if (this.getState() === Player.CLOSED) return;
    this.playback.release();
    this.state = Player.CLOSED;
    this.notifyListeners(PlayerListener.CLOSED, null);
    this.listeners.clear();
  }

  setMediaTime(now: bigint): bigint {
    this.checkRealized();
    const time = Math.max(0, Math.min(this.playback.duration, Number(now)));
    if (this.playback.isPlaying) this.playback.start(this, time, this.volume.gain);
    else this.playback.pause(time);
    this.transport?.jump(time);
    return BigInt(time);
  }

  getMediaTime(): bigint {
    this.openState();
    return BigInt(this.playback.mediaTime);
  }

  getDuration(): bigint {
    this.openState();
    return UNMEASURED_TYPES.includes(this.playback.contentType) ? Player.TIME_UNKNOWN : BigInt(this.playback.duration);
  }

  getContentType(): string {
    this.checkRealized();
    return this.playback.contentType;
  }

  setLoopCount(count: number): void {
    if (this.openState() === Player.STARTED) throw new IllegalStateException('The player has started');
    if (count < 1 && count !== FOREVER) throw new IllegalArgumentException(`${count} is not a loop count`);
    this.loopCount = this.playback.passesLeft = count;
  }

  addPlayerListener(listener: PlayerListener | null, owner = 'PlayerListener'): void {
    this.openState();
    if (listener) this.listeners.set(listener, owner);
  }

  removePlayerListener(listener: PlayerListener | null): void {
    this.openState();
    if (listener) this.listeners.delete(listener);
  }

  getControls(): Control[] {
    this.checkRealized();
    return this.tones ? [this.volume, this.tones] : [this.volume];
  }

  getControl(controlType: 'VolumeControl'): VolumeControl;
  getControl(controlType: 'ToneControl'): ToneControl | null;
  getControl(controlType: string | null): Control | null;
  getControl(controlType: string | null): Control | null {
    this.checkRealized();
    if (controlType === null) throw new IllegalArgumentException('The type of control is null');
    const name = controlType.startsWith(CONTROL_PACKAGE) ? controlType.slice(CONTROL_PACKAGE.length) : controlType;
    if (name === 'VolumeControl') return this.volume;
    return name === 'ToneControl' ? this.tones : null;
  }

  $reachedEnd(finished: boolean): void {
    this.notifyListeners(PlayerListener.END_OF_MEDIA, BigInt(this.playback.duration));
    if (!finished) this.notifyListeners(PlayerListener.STARTED, 0n);
    else {
      this.state = Player.PREFETCHED;
      this.playback.passesLeft = this.loopCount;
    }
    this.transport?.jump(0);
  }

  $reachedMark(): void {
    this.transport?.update(true);
  }

  volumeChanged(): void {
    this.playback.catchUp(this);
    this.playback.setGain(this.volume.gain);
    this.notifyListeners(PlayerListener.VOLUME_CHANGED, this.volume);
  }

  replaceSound(playback: Playback): void {
    this.playback.release();
    this.playback = playback;
    playback.passesLeft = this.loopCount;
    this.transport?.update();
  }

  /** The state, which must not be `CLOSED`. */
  private openState(): number {
    if (this.getState() === Player.CLOSED) throw new IllegalStateException('The player is closed');
    return this.state;
  }

  checkRealized(): void {
    if (this.openState() === Player.UNREALIZED) throw new IllegalStateException('The player is not realized');
  }

  private notifyListeners(event: string, data: Update[2]): void {
    const update: Update = [this, event, data];
    for (const [listener, owner] of this.listeners) post(deliver, { listener, owner, update });
  }
}
