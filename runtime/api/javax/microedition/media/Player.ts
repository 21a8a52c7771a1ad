import type { Controllable } from './Controllable.ts';
import type { PlayerListener } from './PlayerListener.ts';

/** Plays one sound. Times are in microseconds. Once it is closed, only `close` and `getState` may be called. */
export interface Player extends Controllable {
  /** Makes the controls, the content type and `setMediaTime` available. */
  realize(): void;
  prefetch(): void;
  /** Plays from where it stopped, or from the beginning if it reached the end. It realizes and prefetches if need be. */
  start(): void;
  /** Pauses. */
  stop(): void;
  /** Pauses, and goes back to `REALIZED`. */
  deallocate(): void;
  /** Frees the sound permanently. */
  close(): void;
  getState(): number;
  /** Returns the time that was set, which lies within the sound. */
  setMediaTime(now: bigint): bigint;
  getMediaTime(): bigint;
  getDuration(): bigint;
  getContentType(): string;
  /** How many times `start` plays the sound; -1 is forever. It cannot be set while the sound is playing. */
  setLoopCount(count: number): void;
  addPlayerListener(listener: PlayerListener | null): void;
  removePlayerListener(listener: PlayerListener | null): void;
}

export const Player = {
  CLOSED: 0,
  UNREALIZED: 100,
  REALIZED: 200,
  PREFETCHED: 300,
  STARTED: 400,
  TIME_UNKNOWN: -1n,
} as const;
