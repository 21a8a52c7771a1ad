import type { Bytes } from '../../api/core/arrays.ts';
import { slot } from '../../api/core/context.ts';
import { Playback } from '../../api/javax/microedition/media/Playback.ts';
import { boundClass, javaClass, javaInterface } from '../../jvm/binding/declaration.ts';
import { exception, newArray, newObject } from '../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { checkArgument } from '../cldc/checks.ts';
import { readSoundFile } from '../media/locators.ts';
import { EVENT, PACKAGE, type SoundData, STATE, Track } from './track.ts';

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    SoundTrack: Track;
  }
}

const TRACK_COUNT = 16;
const USER_EVENTS = Array.from({ length: 16 }, (_, number) => [`EV_USER_${number}`, number] as const);

const player = slot('vodafone.player', (): JavaObject => newObject(`${PACKAGE}/SoundPlayer`));
/** Those that are in use, by their numbers. */
const tracks = slot('vodafone.tracks', () => new Map<number, Track>());

const intsOf = (entries: (readonly [string, number])[]) =>
  Object.fromEntries(entries.map(([name, value]) => [`int ${name}`, value]));

function load(self: SoundData, bytes: Bytes): void {
  const playback = Playback.load(bytes);
  checkArgument(playback !== null, 'The sound is in no format that the handset knows');
  playback.release();
  self.bytes = newArray('byte', bytes.length);
  self.bytes.set(bytes);
}

function takeTrack(id: number): Track {
  checkArgument(id >= 0 && id < TRACK_COUNT, `There is no track ${id}`);
  if (tracks().has(id)) throw exception('IllegalStateException', `Track ${id} is in use`);
  const track = new Track(id);
  tracks().set(id, track);
  return track;
}

function takeHighestTrack(): Track {
  let id = TRACK_COUNT - 1;
  while (id > 0 && tracks().has(id)) id--;
  return takeTrack(id);
}

function dispose(track: Track): void {
  track.clear();
  if (tracks().get(track.id) === track) tracks().delete(track.id);
}

const forEachTrack = (act: (track: Track) => void) => (): void => tracks().forEach(act);

export const soundClasses = [
  javaClass<SoundData>(`${PACKAGE}/Sound`)
    .state({ bytes: null })
    .methods({
      'new(byte[] data)': load,
      'new(String url) throws IOException': (self, url) => load(self, readSoundFile(url)),
      'int getSize()': (self) => self.bytes.length,
      'int getUseTracks()': () => 1,
    }),
  javaClass(`${PACKAGE}/SoundPlayer`).methods({
    'static SoundPlayer getPlayer()': player,
    'SoundTrack getTrack()': takeHighestTrack,
    'SoundTrack getTrack(int track)': (_, id) => takeTrack(id),
    'int getTrackCount()': () => TRACK_COUNT,
    'void disposeTrack(SoundTrack t)': (_, track) => dispose(track),
    'void disposePlayer()': forEachTrack(dispose),
    'void kill()': forEachTrack((track) => track.clear()),
    'void pause()': forEachTrack((track) => track.pause()),
    'void resume()': forEachTrack((track) => track.resume()),
  }),
  boundClass(Track, `${PACKAGE}/SoundTrack`)
    .constants(intsOf(Object.entries(STATE)))
    .forward(
      'void removeSound()',
      'void play()',
      'void play(int loop)',
      'void stop()',
      'void pause()',
      'void resume()',
      'void mute(boolean mute)',
      'int getState()',
      'void setVolume(int value)',
      'void setPanpot(int value)',
    )
    .methods({
      // The types take the simple name `Sound` for Nokia's class.
      'void setSound(Sound p)': (self, sound) => self.load(sound as unknown as SoundData),
      'Sound? getSound()': (self) => self.sound as never,
      'int getID()': (self) => self.id,
      'int getVolume()': (self) => self.volume,
      'int getPanpot()': (self) => self.panpot,
      'boolean isMute()': (self) => self.isMuted,
      'void setSubjectTo(SoundTrack? master)': (self, master) => self.follow(master),
      'SoundTrack? getSyncMaster()': (self) => self.master,
      'void setEventListener(SoundTrackListener? l)': (self, listener) => Object.assign(self, { listener }),
    }),
  javaInterface(`${PACKAGE}/SoundTrackListener`).abstract('void eventOccurred(int event)'),
  javaInterface(`${PACKAGE}/SoundEventType`).constants(intsOf([...Object.entries(EVENT), ...USER_EVENTS])),
];
