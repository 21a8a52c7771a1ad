export { sensorClasses } from './sensors.ts';
