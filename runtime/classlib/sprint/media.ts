import type { Bytes } from '../../api/core/arrays.ts';
import { platform, slot } from '../../api/core/context.ts';
import { Playback } from '../../api/javax/microedition/media/Playback.ts';
import { boundClass, javaClass, javaInterface } from '../../jvm/binding/declaration.ts';
import { readSoundFile } from '../media/locators.ts';
import { Channel, EVENT, PACKAGE, type SprintClip } from './channel.ts';

const channel = slot('sprint.channel', () => new Channel());

function load(self: SprintClip, bytes: Bytes, _type: string | null, priority: number, vibrationMs: number): void {
  Object.assign(self, { playback: Playback.load(bytes), priority, vibrationMs });
}

export const mediaClasses = [
  boundClass(Channel, 'jamjar/SprintChannel'),
  javaClass<SprintClip>(`${PACKAGE}/Clip`)
    .state({ playback: null, priority: 0, vibrationMs: 0 })
    .methods({
      'new(byte[] data, String? contentType, int priority, int vibration) throws IOException': load,
      'new(String uri, String? contentType, int priority, int vibration) throws IOException': (self, uri, ...rest) =>
        load(self, readSoundFile(uri), ...rest),
    }),
  javaClass(`${PACKAGE}/Player`).methods({
    'static void play(Clip clip, int repeat)': (clip, repeats) => channel().play(clip as SprintClip, repeats, false),
    'static void playBackground(Clip clip, int repeat)': (clip, repeats) =>
      channel().play(clip as SprintClip, repeats, true),
    'static void pause()': () => channel().pause(),
    'static void resume()': () => channel().resume(),
    'static void stop()': () => channel().stop(),
    'static void addPlayerListener(PlayerListener? listener)': (listener) => Object.assign(channel(), { listener }),
  }),
  javaInterface(`${PACKAGE}/PlayerListener`)
    .constants(Object.fromEntries(Object.entries(EVENT).map(([name, value]) => [`int ${name}`, value])))
    .abstract('void playerUpdate(int event, Object? eventData)'),
  javaClass(`${PACKAGE}/Vibrator`).methods({
    'static void vibrate(int duration)': (ms) => platform().suite.vibrate(Math.max(0, ms)),
  }),
];
