import { Sound, type SoundListener } from '../../api/index.ts';
import { boundClass, javaInterface } from '../../jvm/binding/declaration.ts';

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    SoundListener: SoundListener;
  }
}

export const soundClass = boundClass(Sound, 'com/nokia/mid/sound/Sound').forward(
  'new(int freq, long duration)',
  'new(byte[]? data, int type)',
  'static int[] getSupportedFormats()',
  'static int getConcurrentSoundCount(int type)',
  'void init(int freq, long duration)',
  'void init(byte[]? data, int type)',
  'int getState()',
  'void play(int loop)',
  'void stop()',
  'void resume()',
  'void release()',
  'void setGain(int gain)',
  'int getGain()',
  'void setSoundListener(SoundListener? listener)',
);

export const soundListenerInterface = javaInterface('com/nokia/mid/sound/SoundListener').abstract(
  'void soundStateChanged(Sound sound, int event)',
);
