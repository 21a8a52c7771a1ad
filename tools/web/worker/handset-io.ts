import { type Handset, type Input, KEYS, Loudspeaker, type Stereo, type TraceEvent } from '../../../runtime/index.ts';
import { SAMPLE_RATE } from '../protocol.ts';
import { DeferredSound } from './deferred-sound.ts';
import { InputSpacing } from './input-spacing.ts';
import type { SiteAssets } from './requested-assets.ts';

/** Connects a handset's input, sound and events to the page. */
export class HandsetIo {
  /** The events that have not yet been sent to the page. */
  readonly events: TraceEvent[];
  private spacing = new InputSpacing();
  private readonly loudspeaker: Loudspeaker;
  private readonly unsubscribe: () => void;

  /** @param before The connection that this one replaces. */
  constructor(
    readonly handset: Handset,
    assets: SiteAssets,
    before?: HandsetIo,
  ) {
    before?.unsubscribe();
    this.events = before?.events ?? [];
    this.loudspeaker = new Loudspeaker(new DeferredSound(handset, assets), assets, SAMPLE_RATE);
    this.unsubscribe = handset.subscribe((event) => this.events.push(event));
  }

  send(input: Input): void {
    this.handset.send(input, this.spacing.delayOf(input, this.handset.now));
  }

  /** Releases whatever was held at the time that the handset jumped to. A MIDlet is not told of keys that were already up. */
  afterJump(): void {
    this.spacing = new InputSpacing();
    this.loudspeaker.skip();
    for (const key of KEYS) this.handset.send({ kind: 'keyUp', key });
    this.handset.send({ kind: 'pointerUp', x: 0, y: 0 });
  }

  /** A sound bank or decoder that will not load costs the user a sound, and not the game. */
  async listen(needsSound: boolean): Promise<Stereo | null> {
    try {
      if (needsSound) return await this.loudspeaker.listen();
      this.loudspeaker.skip();
    } catch (error) {
      console.warn('A sound could not be played.', error);
    }
    return null;
  }
}
