import {
  type Handset,
  importSynthesizer,
  needsSynthesizer,
  prepareSoundBank,
  SOUND_BANK,
  type SoundCommand,
} from '../../../runtime/index.ts';
import type { SiteAssets } from './requested-assets.ts';

/** Evaluating the synthesiser, parsing its bank and playing the first notes each take most of a frame's time. */
const letFramePass = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, 50));

const startsMidi = (command: SoundCommand): boolean => command.kind === 'play' && needsSynthesizer(command.clip);

/**
 * Delays a handset's sound from its first MIDI or SMAF tune until the synthesiser and its sound bank have downloaded.
 * They take a megabyte, and the game would otherwise freeze meanwhile. The mixer then starts each sound at its current
 * position.
 */
export class DeferredSound {
  private synthesiser: 'notNeeded' | 'loading' | 'loaded' | 'inUse' = 'notNeeded';
  private readonly held: SoundCommand[] = [];

  constructor(
    private readonly handset: Pick<Handset, 'now' | 'takeSoundCommands'>,
    private readonly assets: SiteAssets,
  ) {}

  get now(): number {
    return this.handset.now;
  }

  takeSoundCommands(): SoundCommand[] {
    const commands = this.handset.takeSoundCommands();
    if (this.synthesiser === 'notNeeded' && commands.some(startsMidi)) void this.fetchSynthesiser();
    if (this.synthesiser === 'notNeeded' || this.synthesiser === 'inUse') return commands;
    if (this.synthesiser === 'loaded') {
      this.synthesiser = 'inUse';
      return [...this.held.splice(0), ...commands];
    }
    this.held.push(...commands);
    return [];
  }

  private async fetchSynthesiser(): Promise<void> {
    this.synthesiser = 'loading';
    try {
      await Promise.all([importSynthesizer(), this.assets.prefetch(SOUND_BANK)]);
      await letFramePass();
      await prepareSoundBank(this.assets);
      await letFramePass();
    } catch {
      // The mixer asks for it again, and reports the failure.
    }
    this.synthesiser = 'loaded';
  }
}
