import type { Control } from '../Control.ts';

/** The loudness of one player. A change sends `VOLUME_CHANGED` to the player's listeners. */
export interface VolumeControl extends Control {
  /** Takes a level from 0 to 100, clamps other values, and returns the level that was set. */
  setLevel(level: number): number;
  getLevel(): number;
  /** Silences the player, keeping its level for when it is heard again. */
  setMute(mute: boolean): void;
  isMuted(): boolean;
}
