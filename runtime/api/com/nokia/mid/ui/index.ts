export { DeviceControl } from './DeviceControl.ts';
export { DirectGraphics } from './DirectGraphics.ts';
export { DirectUtils } from './DirectUtils.ts';
export { FullCanvas } from './FullCanvas.ts';
