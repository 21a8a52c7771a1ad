/** The page's phone, with the means to stage a scene and to play it again without a key. */
import { crc32c, type Picture } from '../../../runtime/index.ts';
import type { PowerOnOptions, Step, Update } from '../../web/protocol.ts';
import { ConnectedPhone } from '../../web/worker/connected-phone.ts';
import { IndexedStorage } from '../../web/worker/indexed-storage.ts';
import type { SiteAssets } from '../../web/worker/requested-assets.ts';
import { SiteSuites } from '../../web/worker/site-suites.ts';
import type { GameRun } from '../game-run.ts';

/** The scene is approached in steps, with sound, so that the synthesiser is loaded as it would be for a player. */
const WARM_UP_MS = 2000;
const WARM_UP_STEP_MS = 20;

export interface StepRecord {
  /** In `sharedTime`. */
  readonly beganAt: number;
  readonly busyMs: number;
  /** The handset's time, and the MIDlet's frames so far, after the step. */
  readonly now: number;
  readonly frames: number;
  /** Whether the page was given a picture to show. */
  readonly hasPicture: boolean;
}

/** A page and a Worker count `performance.now()` from different moments. */
export const sharedTime = (time = performance.now()): number => performance.timeOrigin + time;

const hashOf = ({ pixels }: Picture): number => crc32c(new Uint8Array(pixels.buffer));

export class BenchPhone extends ConnectedPhone {
  private steps: StepRecord[] = [];
  private scene: Uint8Array = new Uint8Array();
  /** The frames of the trial by their numbers, and how many there were before its key. */
  private trial = { pictures: new Map<number, Picture>(), framesBeforeKey: 0, stop: () => {} };

  constructor(files: SiteAssets) {
    super(new IndexedStorage(), files, new SiteSuites(new URL('suites/', import.meta.url), files, () => {}));
  }

  /** Scripted keys are made for the default seed and date. */
  override switchOn({ profile }: PowerOnOptions): Promise<Update> {
    return super.switchOn({ profile } as PowerOnOptions);
  }

  override async advance(step: Step): Promise<Update> {
    if (step.inputs.some(({ kind }) => kind === 'keyDown')) this.trial.framesBeforeKey = this.handset.frames;
    const beganAt = sharedTime();
    const update = await super.advance(step);
    const { now, frames } = this.handset;
    const hasPicture = update.kind === 'ran' && update.frame !== null;
    this.steps.push({ beganAt, busyMs: sharedTime() - beganAt, now, frames, hasPicture });
    return update;
  }

  async takeSteps(): Promise<StepRecord[]> {
    if (!this.handset.running) throw new Error('The MIDlet ended before the scene did');
    return this.steps.splice(0);
  }

  async stage({ inputs, attributes, fromMs }: GameRun, jar: Uint8Array): Promise<void> {
    const { handset } = this;
    await handset.install([{ name: 'suite.jar', bytes: jar }]);
    await handset.launch(handset.suites[0].id, { attributes: new Map(attributes) });
    const start = handset.now;
    const schedule = (isBefore: boolean): void => {
      for (const { at, input } of inputs) if (at < fromMs === isBefore) handset.sendAt(start + at, input);
    };
    schedule(true);
    await handset.advance(Math.max(0, fromMs - WARM_UP_MS));
    while (handset.now < start + fromMs) {
      const ms = Math.min(WARM_UP_STEP_MS, start + fromMs - handset.now);
      await this.advance({ ms, speed: 1, inputs: [], needsSound: true, isRewinding: false, turns: 0 });
      // Lets downloads finish.
      await new Promise((resolve) => setTimeout(resolve));
    }
    this.scene = handset.snapshot();
    schedule(false);
  }

  async beginTrial(): Promise<void> {
    await this.goBack();
    const pictures = new Map<number, Picture>();
    // Copying is cheaper than hashing, and this is timed.
    const stop = this.handset.watchFrames((frame, picture) =>
      pictures.set(frame, { ...picture, pixels: picture.pixels.slice() }),
    );
    this.trial = { pictures, framesBeforeKey: Number.POSITIVE_INFINITY, stop };
    this.steps = [];
  }

  /**
   * Replays the trial without its key, as a control. Resolves to the number of the first frame in which they differ.
   */
  async findChange(): Promise<number | null> {
    const { handset } = this;
    const { pictures, framesBeforeKey, stop } = this.trial;
    const end = handset.now;
    stop();
    await this.goBack();
    const changed: number[] = [];
    const stopControlRun = handset.watchFrames((frame, picture) => {
      const live = pictures.get(frame);
      if (live && hashOf(live) !== hashOf(picture)) changed.push(frame);
    });
    await handset.advance(end - handset.now);
    stopControlRun();
    if (changed[0] <= framesBeforeKey) throw new Error('The trial and its control differ before the key');
    return changed[0] ?? null;
  }

  private goBack(): Promise<unknown> {
    return this.rewind.leaveHistory(this.handset.suites[0].id, () => this.handset.restore(this.scene));
  }
}
