import type { VolumeControl } from './control/VolumeControl.ts';
import type { Player } from './Player.ts';

/** Receives a player's events in order, each some time after the call that caused it. */
export interface PlayerListener {
  /** @param eventData The media time of a start, stop or end; the control of `VOLUME_CHANGED`; `null` for `CLOSED`. */
  playerUpdate(player: Player, event: string, eventData: bigint | VolumeControl | null): void;
}

export const PlayerListener = {
  STARTED: 'started',
  STOPPED: 'stopped',
  /** Sent at the end of every pass. If there is another pass, `STARTED` follows. */
  END_OF_MEDIA: 'endOfMedia',
  VOLUME_CHANGED: 'volumeChanged',
  CLOSED: 'closed',
  DURATION_UPDATED: 'durationUpdated',
  DEVICE_AVAILABLE: 'deviceAvailable',
  DEVICE_UNAVAILABLE: 'deviceUnavailable',
  ERROR: 'error',
} as const;
