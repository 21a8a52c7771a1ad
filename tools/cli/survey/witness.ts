import type { Failure, Handset, Report } from '../../../runtime/index.ts';

/** `lacking` is a suite that asked for a format or a sound API that the handset does not have. */
export type Sound = 'heard' | 'silent' | 'lacking';

/** Collects what a suite asks of the handset, over all the runs and tries of one survey of it. */
export class Witness {
  readonly missing = new Set<string>();
  private wasHeard = false;

  constructor(private readonly handset: Handset) {
    handset.watchFrames(() => this.listen());
    handset.subscribe((event) => {
      if (event.kind === 'missing') this.missing.add(event.member);
    });
  }

  get sound(): Sound {
    if ([...this.missing].some(isForSound)) return 'lacking';
    return this.wasHeard ? 'heard' : 'silent';
  }

  /** It listens at each frame by itself. Call this too before and after a run, since a sound needs no frame. */
  listen(): void {
    for (const command of this.handset.takeSoundCommands()) {
      if (command.kind === 'play' && command.gain > 0 && (command.clip.duration > 0 || command.isLive))
        this.wasHeard = true;
    }
  }
}

/** What crashed the MIDlet, or else the first exception that it left uncaught. */
export function failureOf({ outcome, transitions, uncaught }: Report): Failure | undefined {
  return outcome === 'crashed' ? (transitions.at(-1)?.failure ?? uncaught.at(-1)) : uncaught.at(0);
}

/** Whether the name of something that is missing says that it is for sound. */
export function isForSound(member: string): boolean {
  return /^a decoder for |sound|audio|melody|\.media\./i.test(member);
}
