import type { Area, Failure, Handset, Picture } from '../../../runtime/index.ts';
import { parseInputScript } from '../input-script.ts';
import { Film } from './film.ts';
import { failureOf } from './witness.ts';

const STEP_MS = 100;
/** The time from one event of a move to the next. */
const GAP_MS = 400;

/** A moment of a run, and the way to it. */
export interface Moment {
  /** Milliseconds from the launch. */
  readonly at: number;
  /** The words of an input script that leads here. */
  readonly script: readonly string[];
  readonly picture: Picture;
  readonly area: Area | null;
}

/** A moment that the handset can go back to. */
export interface Place extends Moment {
  readonly snapshot: Uint8Array;
}

export interface Outcome extends Moment {
  readonly film: Film;
  readonly hasEnded: boolean;
  readonly takesText: boolean;
}

/** Tries moves on a handset, each from a snapshot. A move is a list of events such as `down` and `tap=5,5`. */
export class Tries {
  count = 0;
  frames = 0;
  /** The first exception that any try left uncaught, and the moment at which that try ended. */
  failure: (Failure & Pick<Moment, 'at' | 'script'>) | null = null;
  /** Where the handset is, if that is a place, which saves a restore. */
  private present: Place | null = null;
  private readonly launchedAt: number;
  readonly start: Place;

  /** @param handset It has just launched the suite. */
  constructor(
    private readonly handset: Handset,
    private readonly afterStep: () => Promise<void>,
  ) {
    this.launchedAt = handset.now;
    this.start = { at: 0, script: [], picture: copyOf(handset.screen), area: null, snapshot: handset.snapshot() };
  }

  /** Makes a move, and lets `restMs` pass from its last event. */
  async make(from: Place, move: readonly string[], restMs: number, onFrame?: (at: Moment) => void): Promise<Outcome> {
    const { handset, launchedAt } = this;
    this.count++;
    if (this.present !== from) await handset.restore(from.snapshot);
    this.present = null;
    const words = move.map((event, index) => `${from.at + index * GAP_MS}:${event}`);
    for (const { at, input } of parseInputScript(words.join(' ')).inputs) handset.sendAt(launchedAt + at, input);
    const script = [...from.script, ...words];
    const now = (): Moment => {
      const area = handset.inspector.midletArea ?? from.area;
      return { at: Math.floor(handset.now - launchedAt), script, picture: handset.screen, area };
    };
    const film = new Film();
    film.add(handset.screen, from.at);
    const unwatch = handset.watchFrames((_, picture) => {
      this.frames++;
      film.add(picture, now().at);
      onFrame?.(now());
    });
    const end = from.at + Math.max(0, move.length - 1) * GAP_MS + restMs;
    while (handset.running && now().at < end) {
      await handset.advance(STEP_MS, { stopAtEnd: true });
      await this.afterStep();
    }
    unwatch();
    const last = { ...now(), picture: copyOf(handset.screen) };
    film.endedAt = last.at;
    const report = handset.report();
    // Games' threads often throw while `destroyApp` clears up.
    const failure = report && report.outcome !== 'exited' && failureOf(report);
    if (failure) this.failure ??= { ...failure, at: last.at, script };
    return { ...last, film, hasEnded: !handset.running, takesText: handset.takesText };
  }

  /** Makes a place of the outcome of the last try. */
  keep({ at, script, picture, area }: Moment): Place {
    this.present = { at, script, picture, area, snapshot: this.handset.snapshot() };
    return this.present;
  }
}

export function copyOf(picture: Picture): Picture {
  return { ...picture, pixels: picture.pixels.slice() };
}
