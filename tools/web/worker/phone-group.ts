import { type Handset, HandsetGroup, type Picture, RewindHistory } from '../../../runtime/index.ts';
import { Lulls } from './lulls.ts';

/** The real time for which each checkpoint is shown. Checkpoints are a quarter of a second apart. */
const CHECKPOINT_MS = 90;

/** Makes a jump, with whatever its phone must do before and after. */
type JumpWrapper = (jump: () => Promise<void>) => Promise<void>;

/** The page's one or two handsets, which advance and rewind together. */
export class PhoneGroup {
  /** The checkpoint that is shown while the user rewinds. */
  checkpoint: ReturnType<RewindHistory['stepBack']> = null;
  /** Whether the last step left time for other long work before the next frame. */
  hasTime = false;
  private readonly group = new HandsetGroup<Handset>();
  private readonly history = new RewindHistory(this.group);
  private readonly wrappers = new Map<Handset, JumpWrapper>();
  private readonly lulls = new Lulls();
  private checkpointShownMs = 0;

  get isRunning(): boolean {
    return this.group.handsets.some(({ running }) => running);
  }

  add(handset: Handset, aroundRewind: JumpWrapper): void {
    this.group.add(handset);
    this.wrappers.set(handset, aroundRewind);
    this.clearHistory();
  }

  remove(handset: Handset): void {
    this.group.remove(handset);
    this.wrappers.delete(handset);
    this.clearHistory();
  }

  /** What a handset showed at the checkpoint, or else what it shows now. */
  screenOf(handset: Handset): Picture {
    return this.checkpoint?.screens[this.group.handsets.indexOf(handset)] ?? handset.screen;
  }

  async advance(ms: number): Promise<void> {
    const { handsets } = this.group;
    const before = handsets.map(({ frames }) => frames);
    this.hasTime = false;
    await this.group.advance(ms);
    if (handsets.some(({ isInDebugger }) => isInDebugger)) return;
    this.checkpoint = null;
    const hasFrame = handsets.some(({ frames }, index) => frames !== before[index]);
    if (!this.lulls.afterStep(ms, hasFrame)) return;
    // Before a game's first frame there is nothing to go back to.
    const hasDrawn = handsets.some(({ running, frames }) => running && frames > 0);
    this.hasTime = !(hasDrawn && this.history.record());
  }

  stepBack(ms: number): void {
    this.checkpointShownMs += ms;
    if (this.checkpoint && this.checkpointShownMs < CHECKPOINT_MS) return;
    this.checkpointShownMs = 0;
    this.checkpoint = this.history.stepBack();
  }

  /** Takes every handset back to the checkpoint, if one is shown. */
  async resume(): Promise<void> {
    if (!this.checkpoint) return;
    this.checkpoint = null;
    let rewind = () => this.history.resume();
    for (const wrap of this.wrappers.values()) rewind = wrap.bind(null, rewind);
    await rewind();
  }

  /** Call this when the checkpoints so far can no longer be reached. */
  clearHistory(): void {
    this.history.clear();
    this.checkpoint = null;
  }
}
