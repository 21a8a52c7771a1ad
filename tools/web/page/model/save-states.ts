import { computed, signal } from '@preact/signals-core';
import type { Slot, StoredState } from '../../../../runtime/index.ts';
import type { PhoneApi } from '../../protocol.ts';
import type { NewerSaves, StatesApi } from '../../states-protocol.ts';
import { defineMessages } from '../language.ts';
import { mayExport } from '../sensors/export-consent.ts';
import type { Backups } from './backups.ts';
import { datedName, readJamjarFile, saveBytes } from './files.ts';
import type { Notice, Notices } from './notices.ts';
import type { Questions } from './questions.ts';
import type { Session } from './session.ts';

const messages = defineMessages(
  {
    saved: (slot: number) => `Saved in slot ${slot}`,
    loaded: (slot: number) => `Loaded slot ${slot}`,
    empty: (slot: number) => `Slot ${slot} is empty`,
    noGame: 'No game is running',
    notSaved: 'Could not quick-save',
    notLoaded: 'Could not load the save state',
    notRewound: 'Could not go back',
    notExported: 'Could not export',
    notImported: (file: string) => `Could not import ${file}`,
    notDeleted: 'Could not delete the save state',
    deleteQuestion: (name: string) => `Delete this save state of ${name}?`,
    deleteWarning: 'It cannot be brought back. The game’s own saves stay.',
    resumeWarning: 'Anything that the game saves only as it ends will be lost.',
    delete: 'Delete',
    savesRolledBack: 'Saves were rolled back',
    newerAdvice: 'A copy of the newer saves is kept in the game’s details. Returning to them ends the game.',
    returnToNewer: 'Return to the newer saves',
  },
  {
    'zh-CN': {
      saved: (slot) => `已存入槽位 ${slot}`,
      loaded: (slot) => `已读取槽位 ${slot}`,
      empty: (slot) => `槽位 ${slot} 是空的`,
      noGame: '没有正在运行的游戏',
      notSaved: '无法即时存档',
      notLoaded: '无法读取即时存档',
      notRewound: '无法回退',
      notExported: '无法导出',
      notImported: (file) => `无法导入 ${file}`,
      notDeleted: '无法删除即时存档',
      deleteQuestion: (name) => `删除 ${name} 的这份即时存档？`,
      deleteWarning: '删除后无法找回。游戏自己的存档不受影响。',
      resumeWarning: '游戏只在退出时才保存的内容将会丢失。',
      delete: '删除',
      savesRolledBack: '游戏存档已回退',
      newerAdvice: '较新的存档在游戏详情中留有副本。恢复较新的存档会结束游戏。',
      returnToNewer: '恢复较新的存档',
    },
  },
);

/** Save states and rewinding. */
export class SaveStates {
  /** Changes whenever the stored states may have. */
  readonly version = computed(() => {
    const { statesVersion, libraryVersion, running, suite } = this.session.status.value;
    return `${statesVersion} ${libraryVersion} ${running && suite?.id}`;
  });
  /** The slot that the keys use: the last that was saved or loaded. */
  readonly current = signal(1);
  readonly canSave = computed(() => this.session.status.value.running !== null && !this.session.status.value.replay);
  /** A friend's phone cannot go back in time. */
  readonly canRewind = computed(() => this.canSave.value && !this.session.isLinked.value);

  /** @param onJump Called after a load or a rewind, when the phone has no key down. */
  constructor(
    private readonly session: Session,
    private readonly notices: Notices,
    private readonly questions: Questions,
    private readonly backups: Backups,
    private readonly onJump: () => void,
  ) {
    // Two phones rewind together, whichever one's key was held.
    let wasRewinding = false;
    session.isRewinding.subscribe((isRewinding) => {
      if (wasRewinding && !isRewinding) void this.jump(messages().notRewound, ({ rewind }) => rewind.resume());
      wasRewinding = isRewinding;
    });
  }

  /** Empty while the phone is off. */
  async list(suiteId: string): Promise<StoredState[]> {
    return (await this.ask((states) => states.list(suiteId))) ?? [];
  }

  async save(slot = this.current.peek()): Promise<void> {
    const t = messages();
    if (this.session.isRewinding.peek()) return;
    if (!this.canSave.peek()) return this.tell({ tone: 'info', title: t.noGame });
    // The result is `null` after a failure, and if the phone is switched off meanwhile.
    if ((await this.notices.attempt(t.notSaved, () => this.ask((states) => states.save(slot)))) === null) return;
    this.current.value = slot;
    this.tell({ tone: 'good', title: t.saved(slot) });
  }

  /** Loads the current slot of the running suite, or else of the last one. */
  async quickLoad(): Promise<void> {
    const { suite, replay } = this.session.status.peek();
    const slot = this.current.peek();
    if (replay) return;
    if (!suite) return this.tell({ tone: 'info', title: messages().noGame });
    const isEmpty = (await this.list(suite.id)).every((state) => state.slot !== slot);
    if (isEmpty) this.tell({ tone: 'info', title: messages().empty(slot) });
    else await this.load({ suiteId: suite.id, slot });
  }

  /** Resolves to whether the state was loaded. */
  async load({ suiteId, slot }: { suiteId: string; slot: Slot }): Promise<boolean> {
    const t = messages();
    if (this.session.isRewinding.peek()) return false;
    const loaded = slot === 'resume' ? undefined : t.loaded(slot);
    const isLoaded = await this.jump(t.notLoaded, ({ states }) => states.load(suiteId, slot), loaded);
    if (isLoaded && slot !== 'resume') this.current.value = slot;
    return isLoaded;
  }

  async export({ suiteId, suiteName, slot, contents }: StoredState): Promise<void> {
    const read = async () =>
      (await mayExport(this.questions, contents)) ? this.ask((states) => states.export(suiteId, slot)) : null;
    const stem = slot === 'resume' ? suiteName : `${suiteName} (${slot})`;
    saveBytes(await this.notices.attempt(messages().notExported, read), datedName(stem, 'state'));
  }

  /** Puts a state file in an empty slot of its game, and loads it. */
  async import(file: File): Promise<void> {
    const place = await this.notices.attempt(messages().notImported(file.name), async () => {
      const bytes = await readJamjarFile(file);
      return this.ask((states) => states.import(bytes));
    });
    if (!place) return;
    this.session.forgetConsent(place.suiteId);
    await this.load(place);
  }

  async delete({ suiteId, suiteName, slot }: StoredState): Promise<void> {
    const t = messages();
    const hint = slot === 'resume' ? t.resumeWarning : undefined;
    const question = { title: t.deleteQuestion(suiteName), text: t.deleteWarning, hint, choices: { delete: t.delete } };
    if (!(await this.questions.ask(question))) return;
    await this.notices.attempt(t.notDeleted, () => this.ask((states) => states.delete(suiteId, slot)));
  }

  setRewinding(isOn: boolean): void {
    if (!isOn || this.canRewind.peek()) this.session.isRewinding.value = isOn;
  }

  /** Resolves to whether the jump was made. `failure` and `success` are the titles of its notice. */
  private async jump(
    failure: string,
    call: (phone: PhoneApi) => Promise<NewerSaves | null>,
    success?: string,
  ): Promise<boolean> {
    const t = messages();
    const result = await this.notices.attempt(failure, () =>
      this.session.ask(async (phone) => ({ newer: await call(phone) })),
    );
    if (!result) return false;
    this.session.effects.clear();
    this.onJump();
    const { newer } = result;
    if (newer) {
      const action = { label: t.returnToNewer, run: () => void this.backups.returnToKept(newer.suiteId, newer.keptId) };
      this.tell({ tone: 'info', title: t.savesRolledBack, details: [t.newerAdvice], action });
    } else if (success) this.tell({ tone: 'good', title: success });
    return true;
  }

  /** The user is playing, so the notice must keep out of the way. */
  private tell(notice: Notice): void {
    this.notices.show({ ...notice, topic: 'save states', isBrief: true });
  }

  private ask<Result>(call: (states: StatesApi) => Promise<Result>): Promise<Result | null> {
    return this.session.ask(({ states }) => call(states));
  }
}
