import { computed, signal } from '@preact/signals-core';
import type { StoredState } from '../../../../runtime/index.ts';
import { defineMessages } from '../language.ts';
import type { Library } from './library.ts';
import type { Notices } from './notices.ts';
import { pauseOfflineCopy } from './offline.ts';
import type { SaveStates } from './save-states.ts';
import type { Session } from './session.ts';

const messages = defineMessages(
  {
    notStored: 'Your place in the game is not being stored',
    notStoredAdvice: 'The last place that was stored is intact. End the game before you close this page.',
    setAside: (name: string) => `${name} could not finish where it was left`,
    setAsideAdvice: (slot: number) => `That state is now in slot ${slot}, in the game’s details.`,
  },
  {
    'zh-CN': {
      notStored: '无法保存当前的游戏进度',
      notStoredAdvice: '上一次保存的进度完好。关闭此页面之前，请先退出游戏。',
      setAside: (name) => `${name} 无法从上次离开的地方正常结束`,
      setAsideAdvice: (slot) => `该进度已移到槽位 ${slot}，可在游戏详情中找到。`,
    },
  },
);

/** The games that were left running. The Worker stores the running one as it plays, and this does when the page is hidden. */
export class Resume {
  /** Newest first. */
  readonly games = signal<readonly StoredState[]>([]);
  /** Whether `games` has been read, or could not be. */
  readonly isListed = signal(false);
  /** Whether the user has closed the offer over the handset. The library still lists the games. */
  readonly isOfferClosed = signal(false);
  private problemNotice = -1;

  constructor(
    private readonly session: Session,
    private readonly notices: Notices,
    private readonly library: Library,
    private readonly saveStates: SaveStates,
  ) {
    saveStates.version.subscribe(() => {
      this.refresh().catch((error) => {
        this.isListed.value = true;
        console.warn(error);
      });
    });
    computed(() => session.status.value.resumeProblem).subscribe((problem) => this.report(problem));
    document.addEventListener('visibilitychange', () => document.hidden && void session.storeState());
    // A page that is closing cannot wait for its Worker, so it asks if what the game has done is not stored.
    addEventListener('beforeunload', (event) => {
      if (session.phase.peek().kind === 'frozen' || session.status.peek().resumeProblem) event.preventDefault();
    });
  }

  /**
   * Continues a game if it was left running, and otherwise launches it.
   * @param midlet The one that is wanted, if the user has chosen.
   */
  play(suite: { id: string; name: string }, midlet?: number): Promise<void> {
    const launch = this.continueOrLaunch(suite, midlet);
    pauseOfflineCopy(launch);
    return launch;
  }

  private async continueOrLaunch(suite: { id: string; name: string }, midlet?: number): Promise<void> {
    const games = await this.session.ask(({ states }) => states.listResumable());
    const stored = games?.find(({ suiteId }) => suiteId === suite.id);
    const number = stored?.contents?.midlet.number;
    if (stored && number && (midlet ?? number) === number) await this.saveStates.load(stored);
    else await this.library.launch(suite, midlet);
  }

  private async refresh(): Promise<void> {
    const isOn = this.session.status.peek().libraryVersion > 0;
    const found = isOn
      ? await this.session.ask(({ states }) => Promise.all([states.listResumable(), states.takeSetAside()]))
      : null;
    const [games, setAside] = found ?? [[], []];
    this.games.value = games;
    if (isOn) this.isListed.value = true;
    const t = messages();
    for (const { suiteName, slot, reason } of setAside)
      this.notices.show({ tone: 'bad', title: t.setAside(suiteName), details: [reason, t.setAsideAdvice(slot)] });
  }

  private report(problem: string | null): void {
    const t = messages();
    this.notices.dismiss(this.problemNotice);
    if (problem)
      this.problemNotice = this.notices.show({
        tone: 'bad',
        title: t.notStored,
        details: [problem, t.notStoredAdvice],
      });
  }
}
