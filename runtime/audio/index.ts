export type { SoundCommand } from './commands.ts';
export { Loudspeaker, loadMixer } from './loudspeaker.ts';
export type { Mixer } from './mixer.ts';
export type { Stereo } from './sources/source.ts';
