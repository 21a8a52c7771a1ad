import type { Assets } from '../kernel/assets.ts';
import type { SoundCommand } from './commands.ts';
import type { Mixer } from './mixer.ts';
import type { Stereo } from './sources/source.ts';

/** The source of a `Loudspeaker`'s commands, which is a `Handset`. */
export interface SoundCommandSource {
  readonly now: number;
  takeSoundCommands(): SoundCommand[];
}

/** Imports the mixer on demand, so that a silent run does not load it, and creates one. The rate is in hertz. */
export async function loadMixer(assets: Assets, sampleRate: number): Promise<Mixer> {
  const { Mixer } = await import('./mixer.ts');
  return new Mixer(assets, sampleRate);
}

/** Imports the mixer and the MIDI synthesizer, so that the first tune need not wait for them. */
export async function importSynthesizer(): Promise<void> {
  await Promise.all([import('./mixer.ts'), import('./sources/midi-source.ts')]);
}

/** Parses the sound bank, so that the first tune need not wait for that either. */
export async function prepareSoundBank(assets: Assets): Promise<void> {
  await (await import('./sources/midi-source.ts')).soundBankOf(assets);
}

/** Renders a handset's audio for a host, one interval after another. It loads the mixer when the first sound plays. */
export class Loudspeaker {
  private mixer: Mixer | null = null;
  private renderedUntil: number;

  /** @param sampleRate In frames per second. */
  constructor(
    private readonly handset: SoundCommandSource,
    private readonly assets: Assets,
    private readonly sampleRate: number,
  ) {
    this.renderedUntil = handset.now;
  }

  /** The sound since the last call, or `null` if nothing was playing. Wait for each call before making the next. */
  async listen(): Promise<Stereo | null> {
    const from = this.renderedUntil;
    this.skip();
    const commands = this.handset.takeSoundCommands();
    if (commands.some(({ kind }) => kind === 'play')) this.mixer ??= await loadMixer(this.assets, this.sampleRate);
    else if (this.mixer?.isIdle) return null;
    return this.mixer?.render(commands, from, this.renderedUntil) ?? null;
  }

  /** Skips the time since the last call without rendering it. */
  skip(): void {
    this.renderedUntil = this.handset.now;
  }
}
