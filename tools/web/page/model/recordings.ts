import { defineMessages } from '../language.ts';
import { datedName, readJamjarFile, saveBytes } from './files.ts';
import type { Notices } from './notices.ts';
import type { Session } from './session.ts';

const messages = defineMessages(
  {
    notSaved: 'Could not save the recording',
    fromState: 'A recording starts when a game is launched, and this run was continued from a save state.',
    notReplayed: (file: string) => `Could not replay ${file}`,
    crashed: (name: string) => `${name} has crashed`,
    offer: 'A recording lets anyone who has the game repeat the crash. It holds your saves and what you typed.',
    save: 'Save the recording',
  },
  {
    'zh-CN': {
      notSaved: '无法保存录像',
      fromState: '录像从游戏启动时开始，而本局是从即时存档继续的。',
      notReplayed: (file) => `无法回放 ${file}`,
      crashed: (name) => `${name} 崩溃了`,
      offer: '有了录像，任何有这个游戏的人都能重现这次崩溃。录像包含你的存档和输入的文字。',
      save: '保存录像',
    },
  },
);

/** Saves what the handset records of every run, and plays such files again. */
export class Recordings {
  constructor(
    private readonly session: Session,
    private readonly notices: Notices,
  ) {
    session.listeners.add((event) => {
      if (event.kind === 'end' && event.outcome === 'crashed' && !session.status.peek().replay) void this.offer();
    });
  }

  async save(): Promise<void> {
    const { save } = await this.take();
    if (save) save();
    else
      this.notices.show({
        tone: 'info',
        title: messages().notSaved,
        topic: messages().notSaved,
        details: [messages().fromState],
      });
  }

  async replay(file: File): Promise<void> {
    await this.notices.attempt(messages().notReplayed(file.name), async () => {
      const bytes = await readJamjarFile(file);
      await this.session.ask((phone) => phone.startReplay(bytes));
    });
  }

  stopReplay(): void {
    void this.session.ask((phone) => phone.stopReplay());
  }

  /** The recording is fetched at once, since the next launch starts another. */
  private async offer(): Promise<void> {
    const t = messages();
    const { name, save } = await this.take();
    const offer = save && { details: [t.offer], action: { label: t.save, run: save } };
    this.notices.show({ tone: 'bad', topic: 'crash', title: t.crashed(name), ...offer });
  }

  /** `save` is `null` if the run has no recording. */
  private async take(): Promise<{ name: string; save: (() => void) | null }> {
    const name = this.session.status.peek().suite?.name ?? 'MIDlet';
    const bytes = await this.notices.attempt(messages().notSaved, () =>
      this.session.ask(({ rewind }) => rewind.recording()),
    );
    return { name, save: bytes && (() => saveBytes(bytes, datedName(name, 'rec'))) };
  }
}
