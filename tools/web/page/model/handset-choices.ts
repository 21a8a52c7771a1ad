import { type Signal, signal } from '@preact/signals-core';
import { explainChoice } from '../../../../runtime/index.ts';
import type { Frame } from '../../../shared/frame.ts';
import type { LibraryListing, PreviewInfo } from '../../library-protocol.ts';
import { defineMessages, language } from '../language.ts';
import type { Notices } from './notices.ts';
import type { Session } from './session.ts';

/** Previews run at ten frames a second. */
const STEP_MS = 100;

export const choiceMessages = defineMessages(
  {
    looksWrong: 'Looks wrong?',
    found: (name: string) => `Found a handset for ${name}`,
    notShown: 'Could not show other handsets',
    notChanged: 'Could not change the handset',
  },
  {
    'zh-CN': {
      looksWrong: '画面不对？',
      found: (name) => `已为 ${name} 选好机型`,
      notShown: '无法显示其他机型',
      notChanged: '无法更换机型',
    },
  },
);

export interface PreviewView extends PreviewInfo {
  readonly frame: Signal<Frame | null>;
}

/** Tells the user what a suite's trial chose, and lets them compare that with other handsets. */
export class HandsetChoices {
  readonly previews = signal<readonly PreviewView[]>([]);
  private comparison: AbortController | null = null;
  private awaitingTrial = new Map<string, string>();

  constructor(
    private readonly session: Session,
    private readonly notices: Notices,
    listing: Signal<LibraryListing | null>,
    private readonly openDialog: () => void,
  ) {
    listing.subscribe((current) => this.reportTrials(current?.installed ?? []));
  }

  /** Runs the previews until `finish`. Resolves to false if they could not be run. */
  async compare(): Promise<boolean> {
    this.comparison = new AbortController();
    const { signal: finished } = this.comparison;
    const wasFinished = await this.notices.attempt(choiceMessages().notShown, async () => {
      const handsets = (await this.session.ask(({ previews }) => previews.start())) ?? [];
      if (finished.aborted || handsets.length === 0) return finished.aborted;
      const views = handsets.map((handset) => ({ ...handset, frame: signal<Frame | null>(null) }));
      this.previews.value = views;
      while (!finished.aborted) {
        const pause = new Promise((resolve) => setTimeout(resolve, STEP_MS));
        const frames = await this.session.ask(({ previews }) => previews.advance(STEP_MS));
        if (!frames) return false;
        for (const [index, frame] of frames.entries()) if (frame) views[index].frame.value = frame;
        await pause;
      }
      return true;
    });
    return wasFinished === true;
  }

  /** @param chosen The index of a preview, or `null` to keep the present handset. */
  async finish(chosen: number | null): Promise<void> {
    this.comparison?.abort();
    this.previews.value = [];
    await this.notices.attempt(choiceMessages().notChanged, () =>
      this.session.ask(({ previews }) => previews.end(chosen)),
    );
  }

  private reportTrials(suites: LibraryListing['installed']): void {
    for (const { id, name, choice } of suites) {
      const before = this.awaitingTrial.get(id);
      if (before === undefined || choice.awaitsTrial || before === JSON.stringify(choice.settings)) continue;
      const t = choiceMessages();
      const details = [explainChoice(choice, language.peek())];
      const action = { label: t.looksWrong, run: this.openDialog };
      this.notices.show({ tone: 'good', topic: 'handset choice', title: t.found(name), details, action });
    }
    const waiting = suites.filter(({ choice }) => choice.awaitsTrial);
    this.awaitingTrial = new Map(waiting.map(({ id, choice }) => [id, JSON.stringify(choice.settings)]));
  }
}
