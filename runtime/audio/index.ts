import type { Assets } from '../kernel/assets.ts';
import type { Mixer } from './mixer.ts';

export type { SoundCommand } from './commands.ts';
export type { Stereo } from './sources/source.ts';
export type { Mixer };

/** Imports the mixer, which a silent run has no need to load, and makes one. The rate is in frames a second. */
export async function loadMixer(assets: Assets, sampleRate: number): Promise<Mixer> {
  const { Mixer } = await import('./mixer.ts');
  return new Mixer(assets, sampleRate);
}
