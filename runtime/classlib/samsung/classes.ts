export { audioClipClass } from './AudioClip.ts';
export { samsungDevices } from './devices.ts';
export { samsungMessageClasses } from './messages.ts';
