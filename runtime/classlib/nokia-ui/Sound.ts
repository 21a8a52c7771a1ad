import { Sound, type SoundListener } from '../../api/index.ts';
import { boundClass, javaInterface } from '../../jvm/binding/declaration.ts';

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    SoundListener: SoundListener;
  }
}

export const soundClass = boundClass(Sound, 'com/nokia/mid/sound/Sound').forward(
  'new(int, long)',
  'new(byte[]?, int)',
  'static int[] getSupportedFormats()',
  'static int getConcurrentSoundCount(int)',
  'void init(int, long)',
  'void init(byte[]?, int)',
  'int getState()',
  'void play(int)',
  'void stop()',
  'void resume()',
  'void release()',
  'void setGain(int)',
  'int getGain()',
  'void setSoundListener(SoundListener?)',
);

export const soundListenerInterface = javaInterface('com/nokia/mid/sound/SoundListener').abstract(
  'void soundStateChanged(Sound, int)',
);
