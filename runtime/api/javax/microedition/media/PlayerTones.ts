import type { Bytes } from '../../../core/arrays.ts';
import { IllegalArgumentException } from '../../../java/lang/IllegalArgumentException.ts';
import { IllegalStateException } from '../../../java/lang/IllegalStateException.ts';
import { CONTENT_TYPES } from '../../../platform/sound.ts';
import type { ToneControl } from './control/ToneControl.ts';
import { Playback } from './Playback.ts';
import { Player } from './Player.ts';
import type { SoundPlayer } from './SoundPlayer.ts';

export class PlayerTones implements ToneControl {
  constructor(private readonly player: SoundPlayer) {}

  setSequence(sequence: Bytes | null): void {
    if (this.player.getState() !== Player.REALIZED) {
      throw new IllegalStateException('A sequence can be set only while the player is realized and not prefetched');
    }
    const playback = sequence && Playback.load(sequence);
    if (playback?.contentType !== CONTENT_TYPES.toneSequence) {
      playback?.release();
      throw new IllegalArgumentException('The bytes are not a tone sequence');
    }
    this.player.replaceSound(playback);
  }
}
