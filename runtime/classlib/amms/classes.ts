export { audioEffectControls } from './audio-effect-controls.ts';
export { audio3dControls } from './audio3d-controls.ts';
export { cameraControls } from './camera-controls.ts';
export { generalControls } from './controls.ts';
export { globalManagerClasses } from './GlobalManager.ts';
export { imageEffectControls } from './image-effect-controls.ts';
export { moduleInterfaces } from './modules.ts';
export { tunerControls } from './tuner-controls.ts';
