import { computed, signal } from '@preact/signals-core';
import type { Shelf, ShelvedSuite } from '../../library-protocol.ts';
import { catalogue } from '../language.ts';
import type { Consents } from './consents.ts';
import { saveBytes } from './files.ts';
import type { Notices } from './notices.ts';
import type { Questions } from './questions.ts';
import type { Session } from './session.ts';

const words = catalogue(
  {
    notLaunched: (name: string) => `Could not open ${name}`,
    notRead: (name: string) => `Could not get ${name}`,
    notRemoved: (name: string) => `Could not remove ${name}`,
    removeQuestion: (name: string) => `Remove ${name}?`,
    removeWarning: 'Its saves go with it. To keep them, export them first.',
    remove: 'Remove',
    removed: (name: string) => `Removed ${name}`,
  },
  {
    'zh-CN': {
      notLaunched: (name) => `无法打开 ${name}`,
      notRead: (name) => `无法获取 ${name}`,
      notRemoved: (name) => `无法删除 ${name}`,
      removeQuestion: (name) => `删除 ${name}？`,
      removeWarning: '存档将一并删除。如需保留，请先导出。',
      remove: '删除',
      removed: (name) => `已删除 ${name}`,
    },
  },
);

/** The suites on the phone, as the page lists them. */
export class Library {
  /** `null` while the phone is off. */
  readonly shelf = signal<Shelf | null>(null);
  /** The id of the suite whose details are open. */
  readonly selected = signal<string | null>(null);

  constructor(
    private readonly session: Session,
    private readonly notices: Notices,
    private readonly questions: Questions,
    private readonly consents: Consents,
  ) {
    computed(() => session.status.value.shelfVersion).subscribe((version) => void this.refresh(version));
  }

  async launch({ id, name }: Pick<ShelvedSuite, 'id' | 'name'>, midlet = 1): Promise<void> {
    await this.notices.attempt(words().notLaunched(name), () =>
      this.session.ask(({ library }) => library.launch(id, midlet)),
    );
  }

  async download({ id, name }: ShelvedSuite): Promise<void> {
    const bytes = await this.notices.attempt(words().notRead(name), () =>
      this.session.ask(({ library }) => library.readJar(id)),
    );
    saveBytes(bytes, `${name}.jar`, 'application/java-archive');
  }

  /** The JAR of a bundled suite, from the site. */
  async fetchBundled(name: string): Promise<File[]> {
    const read = () => this.session.ask(({ library }) => library.readBundledJar(name));
    const bytes = await this.notices.attempt(words().notRead(name), read);
    return bytes ? [new File([bytes.slice()], `${name}.jar`)] : [];
  }

  async remove({ id, name }: ShelvedSuite): Promise<void> {
    const say = words();
    const question = { title: say.removeQuestion(name), text: say.removeWarning, choices: { remove: say.remove } };
    if (!(await this.questions.ask(question))) return;
    await this.notices.attempt(say.notRemoved(name), async () => {
      await this.session.ask(({ library }) => library.remove(id));
      this.notices.show({ tone: 'good', title: say.removed(name) });
    });
  }

  private async refresh(version: number): Promise<void> {
    const shelf = version > 0 ? await this.session.ask(({ library }) => library.list()) : null;
    this.shelf.value = shelf;
    if (shelf) this.consents.forget((id) => !shelf.installed.some((suite) => suite.id === id));
  }
}
