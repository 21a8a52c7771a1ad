export { audioClipClass } from './AudioClip.ts';
export { samsungDevices } from './devices.ts';
