export { TankAssault } from './TankAssault.ts';
