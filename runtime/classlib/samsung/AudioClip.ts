import type { Bytes } from '../../api/core/arrays.ts';
import { slot } from '../../api/core/context.ts';
import type { VolumeControl } from '../../api/javax/microedition/media/control/VolumeControl.ts';
import { Playback } from '../../api/javax/microedition/media/Playback.ts';
import { Player } from '../../api/javax/microedition/media/Player.ts';
import { SoundPlayer } from '../../api/javax/microedition/media/SoundPlayer.ts';
import { javaClass } from '../../jvm/binding/declaration.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { checkArgument, checkRange } from '../cldc/checks.ts';
import { readSoundFile } from '../media/locators.ts';

const TYPES = { 'int TYPE_MMF': 1, 'int TYPE_MP3': 2, 'int TYPE_MIDI': 3 };
const MAX_LOOPS = 255;
const MAX_VOLUME = 5;

interface Clip extends JavaObject {
  /** `null` if the data is in no format that the handset knows. The class has no exception for that, so it is silent. */
  player: SoundPlayer | null;
}

/** One clip is heard at a time. */
const channel = slot('samsung.clip', () => ({ clip: null as Clip | null, isPaused: false }));

function load(self: Clip, type: number, bytes: Bytes): void {
  checkArgument(Object.values(TYPES).includes(type), `${type} is not a type of clip`);
  const playback = Playback.load(bytes);
  self.player = playback && new SoundPlayer(playback);
}

function stop(self: Clip | null): void {
  if (channel().clip !== self) return;
  self?.player?.stop();
  Object.assign(channel(), { clip: null, isPaused: false });
}

export const audioClipClass = javaClass<Clip>('com/samsung/util/AudioClip')
  .constants(TYPES)
  .state({ player: null })
  .methods({
    'new(int type, byte[] audioData, int audioOffset, int audioLength)': (self, type, bytes, offset, length) => {
      checkRange(bytes.length, offset, length, 'ArrayIndexOutOfBoundsException');
      load(self, type, bytes.subarray(offset, offset + length));
    },
    'new(int type, String filename) throws IOException': (self, type, path) => load(self, type, readSoundFile(path)),
    'static boolean isSupported()': () => true,
    'void play(int loop, int volume)': (self, loops, volume) => {
      checkArgument(loops >= 0 && loops <= MAX_LOOPS, `${loops} is not a loop count`);
      checkArgument(volume >= 0 && volume <= MAX_VOLUME, `${volume} is not a volume`);
      stop(channel().clip);
      channel().clip = self;
      const { player } = self;
      if (!player) return;
      player.realize();
      player.setMediaTime(0n);
      player.setLoopCount(Math.max(1, loops));
      (player.getControl('VolumeControl') as VolumeControl).setLevel((100 * volume) / MAX_VOLUME);
      player.start();
    },
    'void stop()': stop,
    'void pause()': (self) => {
      if (channel().clip !== self || self.player?.getState() !== Player.STARTED) return;
      self.player.stop();
      channel().isPaused = true;
    },
    'void resume()': (self) => {
      if (channel().clip !== self || !channel().isPaused) return;
      channel().isPaused = false;
      self.player?.start();
    },
  });
