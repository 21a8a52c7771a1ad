export { receive } from './accelerometer.ts';
export { channelClasses } from './Channel.ts';
export { conditionClasses } from './conditions.ts';
export { controlInterfaces } from './controls.ts';
export { dataClasses } from './Data.ts';
export { connectionClasses, open } from './SensorConnection.ts';
export { sensorInfoClasses } from './SensorInfo.ts';
export { sensorManagerClasses } from './SensorManager.ts';
export { unitClasses } from './units.ts';
