import { Sound, type SoundListener } from '../../../../../../api/index.ts';
import { boundClass, javaInterface } from '../../../../binding/declaration.ts';

declare module '../../../../binding/signature-types.ts' {
  interface JavaTypes {
    SoundListener: SoundListener;
  }
}

export const SoundClass = boundClass(Sound, 'com/nokia/mid/sound/Sound', { api: 'nokia-ui' }).forward(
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

export const SoundListenerInterface = javaInterface('com/nokia/mid/sound/SoundListener', { api: 'nokia-ui' }).abstract(
  'void soundStateChanged(Sound, int)',
);
