import type { Bytes } from '../../api/core/arrays.ts';
import { Playback } from '../../api/javax/microedition/media/Playback.ts';
import { Player } from '../../api/javax/microedition/media/Player.ts';
import { SoundPlayer } from '../../api/javax/microedition/media/SoundPlayer.ts';
import { FOREVER } from '../../api/platform/sound.ts';
import { javaClass } from '../../jvm/binding/declaration.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { checkRange } from '../cldc/checks.ts';
import { readSoundFile } from '../media/locators.ts';

const MAX_VOLUME = 5;

interface MediaPlayer extends JavaObject {
  /** `null` until it has a sound in a format that the handset knows. The class has no exception for that. */
  player: SoundPlayer | null;
  loops: boolean;
  volume: number;
  isPaused: boolean;
}

function load(self: MediaPlayer, bytes: Bytes): void {
  self.player?.close();
  const playback = Playback.load(bytes);
  self.player = playback && new SoundPlayer(playback);
  self.player?.realize();
  self.isPaused = false;
  setVolume(self, self.volume);
}

function setVolume(self: MediaPlayer, volume: number): void {
  self.volume = Math.max(0, Math.min(volume, MAX_VOLUME));
  self.player?.getControl('VolumeControl').setLevel((100 * self.volume) / MAX_VOLUME);
}

function stop(self: MediaPlayer): void {
  self.player?.stop();
  self.player?.setMediaTime(0n);
  self.isPaused = false;
}

/** LG's player. Its documentation gives no range for the volume, which games set to a digit. */
export const lgPlayerClass = javaClass<MediaPlayer>('mmpp/media/MediaPlayer')
  .state({ player: null, loops: false, volume: MAX_VOLUME, isPaused: false })
  .methods({
    'new()': () => {},
    'void setMediaLocation(String location) throws IOException': (self, path) => load(self, readSoundFile(path)),
    'void setMediaSource(byte[] buffer)': load,
    'void setMediaSource(byte[] buffer, int offset, int length)': (self, bytes, offset, length) => {
      checkRange(bytes.length, offset, length, 'ArrayIndexOutOfBoundsException');
      load(self, bytes.subarray(offset, offset + length));
    },
    'boolean isPlayBackLoop()': (self) => self.loops,
    'void setPlayBackLoop(boolean val)': (self, loops) => {
      self.loops = loops;
    },
    'String getVolumeLevel()': (self) => String(self.volume),
    'void setVolumeLevel(String volumeString)': (self, level) => {
      if (/^\d+$/.test(level)) setVolume(self, Number(level));
    },
    'void start()': (self) => {
      stop(self);
      self.player?.setLoopCount(self.loops ? FOREVER : 1);
      self.player?.start();
    },
    'void stop()': stop,
    'void pause()': (self) => {
      self.isPaused ||= self.player?.getState() === Player.STARTED;
      self.player?.stop();
    },
    'void resume()': (self) => {
      if (self.isPaused) self.player?.start();
      self.isPaused = false;
    },
  });
