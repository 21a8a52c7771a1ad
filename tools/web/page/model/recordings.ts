import { defineMessages } from '../language.ts';
import { mayExport } from '../sensors/export-consent.ts';
import { datedName, readJamjarFile, saveBytes } from './files.ts';
import type { Notices } from './notices.ts';
import type { Questions } from './questions.ts';
import type { Session } from './session.ts';

const messages = defineMessages(
  {
    notSaved: 'Could not save the recording',
    fromState: 'A recording starts when a game is launched, and this run was continued from a save state.',
    full: 'The recording ends early',
    fullAfter: (minutes: number) => `It reached its size limit ${minutes} min after the launch, and has nothing later.`,
    notReplayed: (file: string) => `Could not replay ${file}`,
  },
  {
    'zh-CN': {
      notSaved: '无法保存录像',
      fromState: '录像从游戏启动时开始，而本局是从即时存档继续的。',
      full: '录像提前结束',
      fullAfter: (minutes) => `录像在启动后 ${minutes} 分钟达到大小上限，之后的内容没有录下。`,
      notReplayed: (file) => `无法回放 ${file}`,
    },
  },
);

/** Saves what the handset records of every run, and plays such files again. */
export class Recordings {
  constructor(
    private readonly session: Session,
    private readonly notices: Notices,
    private readonly questions: Questions,
  ) {}

  async save(): Promise<void> {
    const t = messages();
    const name = this.session.status.peek().suite?.name ?? 'MIDlet';
    await this.notices.attempt(t.notSaved, async () => {
      const recording = await this.session.ask(({ rewind }) => rewind.recording());
      if (!recording) this.notices.show({ tone: 'info', title: t.notSaved, topic: t.notSaved, details: [t.fromState] });
      if (!recording || !(await mayExport(this.questions, recording))) return;
      saveBytes(recording.file, datedName(name, 'rec'));
      if (recording.fullAfterMs === null) return;
      const details = [t.fullAfter(Math.round(recording.fullAfterMs / 60_000))];
      this.notices.show({ tone: 'info', title: t.full, topic: t.full, details });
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
}
