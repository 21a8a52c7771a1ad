export { motorolaDevices } from './devices.ts';
export { funLightClasses } from './FunLight.ts';
