export { lgDevices } from './devices.ts';
export { lgPlayerClass } from './MediaPlayer.ts';
