export { controlInterfaces } from './control-interfaces.ts';
export { controlClasses } from './controls.ts';
export { protocolClasses } from './DataSource.ts';
export { midiControlClass } from './MIDIControl.ts';
export { playerExtensions } from './players.ts';
export { timeBaseClasses } from './TimeBase.ts';
