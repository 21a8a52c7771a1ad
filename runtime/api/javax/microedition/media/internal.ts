export { Playback } from './Playback.ts';
export { PlayerTones } from './PlayerTones.ts';
export { PlayerVolume } from './PlayerVolume.ts';
export { SoundPlayer } from './SoundPlayer.ts';
