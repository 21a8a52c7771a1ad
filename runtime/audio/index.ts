export { needsSynthesizer, type SoundCommand } from './commands.ts';
export { importSynthesizer, Loudspeaker, loadMixer, prepareSoundBank } from './loudspeaker.ts';
export type { Mixer } from './mixer.ts';
export { SOUND_BANK } from './sound-bank.ts';
export type { Stereo } from './sources/source.ts';
