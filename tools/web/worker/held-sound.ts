import { type Handset, importSynthesizer, SOUND_BANK, type SoundCommand } from '../../../runtime/index.ts';
import type { SiteAssets } from './requested-assets.ts';

const startsMidi = (command: SoundCommand): boolean => command.kind === 'play' && command.clip.format === 'midi';

/**
 * A handset's sound, held back from its first MIDI tune until the synthesiser and its bank have come. They are a
 * megabyte, for which the game would otherwise stand still. The mixer then joins each sound where it has got to.
 */
export class HeldSound {
  private synthesiser: 'unwanted' | 'coming' | 'here' | 'inUse' = 'unwanted';
  private readonly held: SoundCommand[] = [];

  constructor(
    private readonly handset: Pick<Handset, 'now' | 'takeSoundCommands'>,
    private readonly assets: Pick<SiteAssets, 'fetchAhead'>,
  ) {}

  get now(): number {
    return this.handset.now;
  }

  takeSoundCommands(): SoundCommand[] {
    const commands = this.handset.takeSoundCommands();
    if (this.synthesiser === 'unwanted' && commands.some(startsMidi)) void this.fetchSynthesiser();
    if (this.synthesiser === 'unwanted' || this.synthesiser === 'inUse') return commands;
    if (this.synthesiser === 'here') {
      this.synthesiser = 'inUse';
      return [...this.held.splice(0), ...commands];
    }
    this.held.push(...commands);
    return [];
  }

  private async fetchSynthesiser(): Promise<void> {
    this.synthesiser = 'coming';
    // If either fails, the mixer asks for it again and reports that.
    await Promise.allSettled([importSynthesizer(), this.assets.fetchAhead(SOUND_BANK)]);
    this.synthesiser = 'here';
  }
}
