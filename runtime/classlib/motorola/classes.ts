export { motorolaDevices } from './devices.ts';
