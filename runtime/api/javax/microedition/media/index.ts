export type { Control } from './Control.ts';
export type { Controllable } from './Controllable.ts';
export { ToneControl } from './control/ToneControl.ts';
export type { VolumeControl } from './control/VolumeControl.ts';
export { Manager } from './Manager.ts';
export { MediaException } from './MediaException.ts';
export { Player } from './Player.ts';
export { PlayerListener } from './PlayerListener.ts';
