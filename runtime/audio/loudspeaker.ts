import type { Assets } from '../kernel/assets.ts';
import type { SoundCommand } from './commands.ts';
import type { Mixer } from './mixer.ts';
import type { Stereo } from './sources/source.ts';

/** What a loudspeaker listens to: a `Handset`. */
export interface SoundMaker {
  readonly now: number;
  takeSoundCommands(): SoundCommand[];
}

/** Imports the mixer, which a silent run has no need to load, and makes one. The rate is in frames a second. */
export async function loadMixer(assets: Assets, sampleRate: number): Promise<Mixer> {
  const { Mixer } = await import('./mixer.ts');
  return new Mixer(assets, sampleRate);
}

/** Imports the mixer and the MIDI synthesiser, so that the first tune need not wait for them. */
export async function importSynthesiser(): Promise<void> {
  await Promise.all([import('./mixer.ts'), import('./sources/midi-source.ts')]);
}

/** Gives a host the sound of a handset, span after span. It loads the mixer when the first sound plays. */
export class Loudspeaker {
  private mixer: Mixer | null = null;
  private heardUntil: number;

  /** @param sampleRate In frames a second. */
  constructor(
    private readonly handset: SoundMaker,
    private readonly assets: Assets,
    private readonly sampleRate: number,
  ) {
    this.heardUntil = handset.now;
  }

  /** The sound since the last call, or `null` if nothing was playing. Wait for each call before making the next. */
  async listen(): Promise<Stereo | null> {
    const from = this.heardUntil;
    this.skip();
    const commands = this.handset.takeSoundCommands();
    if (commands.some(({ kind }) => kind === 'play')) this.mixer ??= await loadMixer(this.assets, this.sampleRate);
    else if (this.mixer?.isIdle) return null;
    return this.mixer?.render(commands, from, this.heardUntil) ?? null;
  }

  /** Lets the time since the last call go unheard, at no cost. */
  skip(): void {
    this.heardUntil = this.handset.now;
  }
}
