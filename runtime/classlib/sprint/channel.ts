import { platform } from '../../api/core/context.ts';
import { post } from '../../api/core/events.ts';
import { continuation, type Flow } from '../../api/core/flow.ts';
import type { Playback, PlaybackOwner } from '../../api/javax/microedition/media/Playback.ts';
import { FOREVER } from '../../api/platform/sound.ts';
import { invoke } from '../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../jvm/objects.ts';

export const PACKAGE = 'com/sprintpcs/media';
export const EVENT = {
  AUDIO_DEVICE_UNAVAILABLE: 0,
  END_OF_DATA: 1,
  ERROR: 2,
  STARTED: 3,
  STOPPED: 4,
  PAUSED: 5,
  RESUME: 6,
  PREEMPTED: 7,
};

export interface SprintClip extends JavaObject {
  /** `null` if the data is in no format that the handset knows. */
  playback: Playback | null;
  priority: number;
  vibrationMs: number;
}

const deliver = continuation(
  'SprintPlayer.deliver',
  ({ listener, event, clip }: { listener: JavaObject; event: number; clip: JavaObject }): Flow<void> =>
    invoke(`${PACKAGE}/PlayerListener`, listener, 'void playerUpdate(int, Object?)', event, clip),
);

/** Sprint's player, which sounds one clip at a time. The background clip waits while another plays. */
export class Channel implements PlaybackOwner {
  listener: JavaObject | null = null;
  private foregroundClip: SprintClip | null = null;
  private backgroundClip: SprintClip | null = null;

  /** @param repeats How many times it plays after the first; any negative number is forever. */
  play(clip: SprintClip, repeats: number, isBackground: boolean): void {
    const layer = isBackground ? 'backgroundClip' : 'foregroundClip';
    const { current } = this;
    const rival = this[layer];
    if (!isBackground && rival && rival.priority > clip.priority) return;
    if (clip.vibrationMs > 0) platform().suite.vibrate(clip.vibrationMs);
    if (!clip.playback) {
      this.report(EVENT.ERROR, clip);
      return;
    }
    if (!isBackground || current === rival) current?.playback?.pause();
    if (rival) this.report(EVENT.PREEMPTED, rival);
    clip.playback.pause(0);
    clip.playback.passesLeft = repeats < 0 ? FOREVER : repeats + 1;
    this[layer] = clip;
    this.proceed(EVENT.STARTED);
  }

  pause(): void {
    const { current } = this;
    if (!current?.playback?.isPlaying) return;
    current.playback.pause();
    this.report(EVENT.PAUSED, current);
  }

  resume(): void {
    this.proceed(EVENT.RESUME);
  }

  stop(): void {
    const { current } = this;
    current?.playback?.pause();
    this.foregroundClip = this.backgroundClip = null;
    if (current) this.report(EVENT.STOPPED, current);
  }

  $reachedEnd(finished: boolean): void {
    const clip = this.foregroundClip ?? this.backgroundClip;
    if (!finished || !clip) return;
    if (clip === this.foregroundClip) this.foregroundClip = null;
    if (clip === this.backgroundClip) this.backgroundClip = null;
    this.report(EVENT.END_OF_DATA, clip);
    this.proceed(EVENT.RESUME);
  }

  private get current(): SprintClip | null {
    (this.foregroundClip ?? this.backgroundClip)?.playback?.catchUp(this);
    return this.foregroundClip ?? this.backgroundClip;
  }

  private proceed(event: number): void {
    const { current } = this;
    if (!current?.playback || current.playback.isPlaying) return;
    current.playback.start(this, current.playback.mediaTime, 1);
    this.report(event, current);
  }

  private report(event: number, clip: SprintClip): void {
    if (this.listener) post(deliver, { listener: this.listener, event, clip });
  }
}
