export { deviceControlClass } from './DeviceControl.ts';
export { directGraphicsInterface, graphicsExtension } from './DirectGraphics.ts';
export { directUtilsClass } from './DirectUtils.ts';
export { fullCanvasClass } from './FullCanvas.ts';
export { soundClass, soundListenerInterface } from './Sound.ts';
