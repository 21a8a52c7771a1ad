import type { Bytes } from '../../../core/arrays.ts';
import { platform } from '../../../core/context.ts';
import type { InputStream } from '../../../java/io/InputStream.ts';
import { IOException } from '../../../java/io/IOException.ts';
import { readRemaining } from '../../../java/io/read-remaining.ts';
import { IllegalArgumentException } from '../../../java/lang/IllegalArgumentException.ts';
import { CONTENT_TYPES } from '../../../platform/sound.ts';
import { MediaException } from './MediaException.ts';
import { Playback } from './Playback.ts';
import type { Player } from './Player.ts';
import { gainOfLevel } from './PlayerVolume.ts';
import { SoundPlayer } from './SoundPlayer.ts';

/** Only audible formats are listed, so that a game with a choice of formats picks one of these. */
const PLAYABLE_TYPES = [
  CONTENT_TYPES.midi,
  CONTENT_TYPES.wav,
  CONTENT_TYPES.toneSequence,
  CONTENT_TYPES.ringTone,
  CONTENT_TYPES.mp3,
  CONTENT_TYPES.amr,
  CONTENT_TYPES.iMelody,
  CONTENT_TYPES.smaf,
];
const TYPES_BY_PROTOCOL = new Map<string, readonly string[]>([
  ['device', [CONTENT_TYPES.toneSequence]],
  ['resource', PLAYABLE_TYPES],
]);
const RESOURCE_LOCATOR = /^resource:\/*/i;
const NETWORK_LOCATOR = /^(https?|rtsp):/i;

/** Makes players, and plays single notes. */
export class Manager {
  /** The locator of a player that takes its tune from a `ToneControl`. */
  static readonly TONE_DEVICE_LOCATOR = 'device://tone';

  private constructor() {}

  /** Makes a player for `TONE_DEVICE_LOCATOR`, or for a file of the suite, as in `resource:/theme.mid`. */
  static createPlayer(locator: string | null): Player;
  /** Makes a player for a sound file, as a stream or as bytes. The format is detected, and `type` is ignored. */
  static createPlayer(data: InputStream | Bytes | null, type?: string | null): Player;
  static createPlayer(source: string | InputStream | Bytes | null): Player {
    if (source === null) throw new IllegalArgumentException('The source of the sound is null');
    if (source === Manager.TONE_DEVICE_LOCATOR) return new SoundPlayer(Playback.ofTone(0, 0));
    const playback = Playback.load(
      typeof source === 'string' ? locate(source) : 'read' in source ? readRemaining(source) : source,
    );
    if (!playback) throw new MediaException('The sound is in no format that the handset knows');
    return new SoundPlayer(playback);
  }

  /**
   * Sounds a note and returns at once.
   * @param note From 0 to 127, where 60 is middle C.
   * @param duration In milliseconds.
   * @param volume From 0 to 100.
   */
  static playTone(note: number, duration: number, volume: number): void {
    if (!(note >= 0 && note <= 127)) throw new IllegalArgumentException(`The note ${note} is not from 0 to 127`);
    if (!(duration > 0)) throw new IllegalArgumentException(`The duration ${duration} is not positive`);
    platform().sound.playNote(note, duration, gainOfLevel(volume));
  }

  /** The types that can be played over a protocol, or over any if it is `null`. */
  static getSupportedContentTypes(protocol: string | null): string[] {
    return [...(protocol === null ? PLAYABLE_TYPES : (TYPES_BY_PROTOCOL.get(protocol.toLowerCase()) ?? []))];
  }

  /** The protocols that can deliver a type, or any type if it is `null`. */
  static getSupportedProtocols(contentType: string | null): string[] {
    return [...TYPES_BY_PROTOCOL]
      .filter(([, types]) => contentType === null || types.includes(contentType.toLowerCase()))
      .map(([protocol]) => protocol);
  }
}

function locate(locator: string): Uint8Array {
  const { suite } = platform();
  if (RESOURCE_LOCATOR.test(locator)) {
    const file = suite.readResource(locator.replace(RESOURCE_LOCATOR, ''));
    if (!file) throw new IOException(`The suite has no file ${locator}`);
    return file;
  }
  if (!NETWORK_LOCATOR.test(locator)) throw new MediaException(`The handset has no player for ${locator}`);
  suite.denied(locator);
  throw new IOException('The handset has no signal');
}
