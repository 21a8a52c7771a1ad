import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals-core';
import type { LibraryListing, LibrarySuite } from '../../library-protocol.ts';
import type { PhoneApi } from '../../protocol.ts';
import { defineMessages } from '../language.ts';
import type { Consents } from './consents.ts';
import { throwIfRefused } from './diagnostics.ts';
import { saveBytes } from './files.ts';
import type { Installer } from './installer.ts';
import type { Notices } from './notices.ts';
import type { Questions } from './questions.ts';
import type { Session } from './session.ts';

const messages = defineMessages(
  {
    notLaunched: (name: string) => `Could not open ${name}`,
    notRead: (name: string) => `Could not get ${name}`,
    notChanged: (name: string) => `Could not change ${name}`,
    notRemoved: (name: string) => `Could not remove ${name}`,
    removeQuestion: (name: string) => `Remove ${name}?`,
    savesAreKept:
      'Its saves and save states are kept in the library, and you can return to them if you install it again.',
    purge: 'Delete its saves too…',
    purgeQuestion: (name: string) => `Remove ${name} and delete its saves?`,
    purgeWarning: 'Its saves, kept saves and save states cannot be brought back.',
    purgeAll: 'Delete for good',
    remove: 'Remove',
    removed: (name: string) => `Removed ${name}`,
  },
  {
    'zh-CN': {
      notLaunched: (name) => `无法打开 ${name}`,
      notRead: (name) => `无法获取 ${name}`,
      notChanged: (name) => `无法更改 ${name}`,
      notRemoved: (name) => `无法删除 ${name}`,
      removeQuestion: (name) => `删除 ${name}？`,
      savesAreKept: '存档和即时存档会保留在游戏库中，重新安装后可以恢复。',
      purge: '连存档一起删除…',
      purgeQuestion: (name) => `删除 ${name} 及其存档？`,
      purgeWarning: '当前的存档、保留的存档和即时存档都将无法找回。',
      purgeAll: '永久删除',
      remove: '删除',
      removed: (name) => `已删除 ${name}`,
    },
  },
);

/** The suites on the phone, as the page lists them. */
export class Library {
  /** `null` while the phone is off. */
  readonly listing = signal<LibraryListing | null>(null);
  /** The id of the suite whose details are open. */
  readonly selected = signal<string | null>(null);
  private byId = new Map<string, LibrarySuite>();
  private readonly isInBatch: ReadonlySignal<boolean>;

  constructor(
    private readonly session: Session,
    private readonly notices: Notices,
    private readonly questions: Questions,
    private readonly consents: Consents,
    installer: Installer,
  ) {
    const version = computed(() => session.status.value.libraryVersion);
    this.isInBatch = computed(() => (installer.progress.value?.total ?? 0) > 1);
    // A batch is listed once, when it ends.
    effect(() => {
      const isOn = version.value > 0;
      if (!isOn || !this.isInBatch.value) untracked(() => void this.refresh(isOn));
    });
  }

  async launch({ id, name }: Pick<LibrarySuite, 'id' | 'name'>, midlet = 1): Promise<void> {
    await this.notices.attempt(messages().notLaunched(name), () =>
      this.session.ask(({ library }) => library.launch(id, midlet)).then(throwIfRefused),
    );
  }

  async toggleFavourite({ id, name, usage }: LibrarySuite): Promise<void> {
    await this.notices.attempt(messages().notChanged(name), () =>
      this.change(({ library }) => library.setFavourite(id, !usage.isFavourite)),
    );
  }

  async clearHistory({ id, name }: LibrarySuite): Promise<void> {
    await this.notices.attempt(messages().notChanged(name), () =>
      this.change(({ library }) => library.clearHistory(id)),
    );
  }

  /** The JAR gets its own file's name back, since that tells builds apart and may name their handset. */
  async download({ id, name, fileName }: LibrarySuite): Promise<void> {
    const bytes = await this.notices.attempt(messages().notRead(name), () =>
      this.session.ask(({ library }) => library.readJar(id)),
    );
    const stem = /^(.+)[._](?:jar|kjx|zip)$/i.exec(fileName)?.[1] ?? name;
    saveBytes(bytes, `${stem}.jar`, 'application/java-archive');
  }

  /** The JAR of a bundled suite, from the site. */
  async fetchBundled(name: string): Promise<File[]> {
    const read = () => this.session.ask(({ library }) => library.readBundledJar(name));
    const bytes = await this.notices.attempt(messages().notRead(name), read);
    return bytes ? [new File([bytes.slice()], `${name}.jar`)] : [];
  }

  async remove({ id, name }: LibrarySuite): Promise<void> {
    const t = messages();
    const choice = await this.questions.ask({
      title: t.removeQuestion(name),
      text: t.savesAreKept,
      choices: { purge: t.purge, remove: t.remove },
    });
    const purge = choice === 'purge';
    const warning = { title: t.purgeQuestion(name), text: t.purgeWarning, choices: { purge: t.purgeAll } };
    if (!choice || (purge && !(await this.questions.ask(warning)))) return;
    await this.notices.attempt(t.notRemoved(name), async () => {
      await this.change(({ library }) => library.remove(id, purge));
      this.notices.show({ tone: 'good', title: t.removed(name) });
    });
  }

  /** What the user changes is listed at once, even during a batch. */
  private async change(call: (phone: PhoneApi) => Promise<unknown>): Promise<void> {
    await this.session.ask(call);
    if (this.isInBatch.peek()) await this.refresh(true);
  }

  private async refresh(isOn: boolean): Promise<void> {
    const update = isOn ? await this.session.ask(({ library }) => library.list()) : null;
    if (!update) {
      this.listing.value = null;
      return;
    }
    const { ids, changed, ...rest } = update;
    for (const suite of changed) this.byId.set(suite.id, suite);
    const installed = ids.flatMap((id) => this.byId.get(id) ?? []);
    if (this.byId.size > ids.length) this.byId = new Map(installed.map((suite) => [suite.id, suite]));
    this.listing.value = { installed, ...rest };
    this.consents.forget((id) => !this.byId.has(id));
  }
}
