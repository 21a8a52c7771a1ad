export { Sound } from './Sound.ts';
export type { SoundListener } from './SoundListener.ts';
