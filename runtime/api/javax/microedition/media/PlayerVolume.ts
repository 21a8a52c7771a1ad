import type { VolumeControl } from './control/VolumeControl.ts';
import type { SoundPlayer } from './SoundPlayer.ts';

const MAX_LEVEL = 100;

function clampLevel(level: number): number {
  return Math.max(0, Math.min(MAX_LEVEL, Math.trunc(level)));
}

export function gainOfLevel(level: number): number {
  return clampLevel(level) / MAX_LEVEL;
}

export class PlayerVolume implements VolumeControl {
  private level = MAX_LEVEL;
  private muted = false;

  constructor(private readonly player: SoundPlayer) {}

  get gain(): number {
    return this.muted ? 0 : gainOfLevel(this.level);
  }

  setLevel(level: number): number {
    this.change(clampLevel(level), this.muted);
    return this.level;
  }

  getLevel(): number {
    return this.level;
  }

  setMute(mute: boolean): void {
    this.change(this.level, mute);
  }

  isMuted(): boolean {
    return this.muted;
  }

  private change(level: number, muted: boolean): void {
    if (level === this.level && muted === this.muted) return;
    this.level = level;
    this.muted = muted;
    this.player.volumeChanged();
  }
}
