import { type Handset, type Input, KEYS, Loudspeaker, type Stereo, type TraceEvent } from '../../../runtime/index.ts';
import { SAMPLE_RATE } from '../protocol.ts';
import { HeldSound } from './held-sound.ts';
import { InputSpacing } from './input-spacing.ts';
import type { SiteAssets } from './requested-assets.ts';

/** A handset's leads to the page: input, sound and events. */
export class Hookup {
  /** Those that the page has yet to hear. */
  readonly events: TraceEvent[];
  private spacing = new InputSpacing();
  private readonly loudspeaker: Loudspeaker;
  private readonly unsubscribe: () => void;

  /** @param before The hookup that this one takes over from. */
  constructor(
    readonly handset: Handset,
    assets: SiteAssets,
    before?: Hookup,
  ) {
    before?.unsubscribe();
    this.events = before?.events ?? [];
    this.loudspeaker = new Loudspeaker(new HeldSound(handset, assets), assets, SAMPLE_RATE);
    this.unsubscribe = handset.subscribe((event) => this.events.push(event));
  }

  send(input: Input): void {
    this.handset.send(input, this.spacing.delayOf(input, this.handset.now));
  }

  /** The handset is at another time, and what the user was holding then must come up. A MIDlet hears of nothing else. */
  afterJump(): void {
    this.spacing = new InputSpacing();
    this.loudspeaker.skip();
    for (const key of KEYS) this.handset.send({ kind: 'keyUp', key });
    this.handset.send({ kind: 'pointerUp', x: 0, y: 0 });
  }

  /** A sound bank or decoder that will not load costs the user a sound, and not the game. */
  async listen(isHeard: boolean): Promise<Stereo | null> {
    try {
      if (isHeard) return await this.loudspeaker.listen();
      this.loudspeaker.skip();
    } catch (error) {
      console.warn('A sound could not be played.', error);
    }
    return null;
  }
}
