export { siemensGameClasses } from './color_game/layers.ts';
export { siemensDevices } from './game/devices.ts';
export { melodyClass, melodyComposerClass } from './game/MelodyComposer.ts';
export { siemensMediaClasses } from './media/players.ts';
export { siemensImageClass } from './ui/Image.ts';
