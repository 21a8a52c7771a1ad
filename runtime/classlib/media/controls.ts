import { type Control, ToneControl, type VolumeControl } from '../../api/index.ts';
import { PlayerTones, PlayerVolume } from '../../api/internal.ts';
import { boundClass, boundInterface, javaInterface } from '../../jvm/binding/declaration.ts';

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    Control: Control;
  }
}

export const controlInterfaces = {
  control: javaInterface('javax/microedition/media/Control'),
  volume: boundInterface<VolumeControl>('javax/microedition/media/control/VolumeControl', {
    implements: ['Control'],
  }).forward('int setLevel(int level)', 'int getLevel()', 'void setMute(boolean mute)', 'boolean isMuted()'),
  tones: boundInterface<ToneControl>('javax/microedition/media/control/ToneControl', { implements: ['Control'] })
    .constants(Object.fromEntries(Object.entries(ToneControl).map(([name, value]) => [`byte ${name}`, value])))
    .forward('void setSequence(byte[]? sequence)'),
};

export const playerVolumeClass = boundClass(PlayerVolume, 'jamjar/PlayerVolume', { implements: ['VolumeControl'] });
export const playerTonesClass = boundClass(PlayerTones, 'jamjar/PlayerTones', { implements: ['ToneControl'] });

export const controlClasses = [...Object.values(controlInterfaces), playerVolumeClass, playerTonesClass];
