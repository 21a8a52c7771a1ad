import { SuiteWalk, type WalkStep } from '../../../runtime/index.ts';
import type { PickedFile, WalkApi, WalkUpdate } from '../walk-protocol.ts';
import { sourcesOf } from './picked-sources.ts';
import { refusalOf } from './refusal.ts';

/** Archives are unpacked in the Worker, so that the page stays responsive. */
export class Walker implements WalkApi {
  private current: { walk: SuiteWalk; steps: AsyncIterator<WalkStep> } | null = null;

  async start(files: readonly PickedFile[]): Promise<void> {
    const walk = new SuiteWalk(sourcesOf(files));
    this.current = { walk, steps: walk[Symbol.asyncIterator]() };
  }

  async next(): Promise<WalkUpdate> {
    if (!this.current) throw new Error('The Worker has restarted');
    const { walk, steps } = this.current;
    const { skipped } = walk;
    for (let next = await steps.next(); !next.done; next = await steps.next()) {
      const step = next.value;
      if (step.kind === 'suite') return { step, skipped, isOver: false };
      // Any other file took time to open, in which the user may have asked to stop.
      if (step.reason === 'otherFile') continue;
      return { step: step.error && { ...refusalOf(step.error), path: step.path }, skipped, isOver: false };
    }
    return { step: null, skipped, isOver: true };
  }

  async stop(): Promise<void> {
    this.current = null;
  }
}
