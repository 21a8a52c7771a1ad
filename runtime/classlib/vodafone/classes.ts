export { deviceClasses, receive } from './DeviceControl.ts';
export { flipClasses } from './flip.ts';
export { soundClasses } from './sound.ts';
