import { computed, signal } from '@preact/signals-core';
import type { Frame } from '../../../shared/frame.ts';
import type { NewerSaves, RewindApi } from '../../protocol.ts';
import { defineMessages } from '../language.ts';
import type { Backups } from './backups.ts';
import type { Notices } from './notices.ts';
import type { Session } from './session.ts';
import type { Model } from './settings.ts';

const SLOT_COUNT = 4;

const messages = defineMessages(
  {
    saved: (slot: number) => `Saved in slot ${slot}`,
    lasts: 'It lasts until this page is closed.',
    notSaved: 'Could not quick-save',
    notRestored: 'Could not go back',
    otherModel: 'That slot was saved on another handset, or in another language. Change back to load it.',
    newerKept: 'The game’s newer saves were kept',
    newerAdvice: 'Its saves went back too. Returning to the newer ones ends the game. They are also in its details.',
    returnToNewer: 'Return to the newer saves',
  },
  {
    'zh-CN': {
      saved: (slot) => `已存入槽位 ${slot}`,
      lasts: '关闭此页面后即失效。',
      notSaved: '无法即时存档',
      notRestored: '无法回退',
      otherModel: '该槽位是在其他机型或语言下保存的，请切换回去再读取。',
      newerKept: '已保留游戏较新的存档',
      newerAdvice: '存档也随之回退了。恢复较新的存档会结束游戏；也可以稍后在游戏详情中恢复。',
      returnToNewer: '恢复较新的存档',
    },
  },
);

export interface Slot {
  snapshot: Uint8Array;
  thumbnail: Frame | null;
  savedAt: Date;
  /** A snapshot can be restored only on the same model of handset. */
  model: Model | null;
}

/** Quick saves and rewinding. The slots are in the page's memory, so that they outlive a Worker. */
export class SaveStates {
  /** The slots of the running suite, or else of the last one. */
  readonly slots = computed(() => this.slotsOf(this.session.status.value.suite?.id));
  /** The slot that the keys use: the last that was saved or loaded. */
  readonly current = signal(0);
  readonly canSave = computed(() => this.session.status.value.running !== null && !this.session.status.value.replay);
  private readonly bySuite = signal<Record<string, readonly (Slot | null)[]>>({});

  /** @param onJump Called after a restore or a rewind, when the phone has no key down. */
  constructor(
    private readonly session: Session,
    private readonly notices: Notices,
    private readonly backups: Backups,
    private readonly onJump: () => void,
  ) {}

  async save(index = this.current.peek()): Promise<void> {
    const { session, notices } = this;
    const { suite } = session.status.peek();
    if (!suite || !this.canSave.peek() || session.isRewinding.peek()) return;
    const snapshot = await notices.attempt(messages().notSaved, () => session.ask(({ rewind }) => rewind.snapshot()));
    if (!snapshot) return;
    const slot = { snapshot, thumbnail: session.frame.peek(), savedAt: new Date(), model: session.modelInUse };
    this.bySuite.value = { ...this.bySuite.peek(), [suite.id]: this.slotsOf(suite.id).with(index, slot) };
    this.current.value = index;
    notices.show({ tone: 'good', title: messages().saved(index + 1), details: [messages().lasts] });
  }

  async load(index = this.current.peek()): Promise<void> {
    const { session } = this;
    const { suite, replay } = session.status.peek();
    const slot = this.slots.peek()[index];
    if (!suite || !slot || replay || session.isRewinding.peek()) return;
    this.current.value = index;
    await this.goBack(async (rewind) => {
      const { profile, locale } = session.modelInUse ?? {};
      if (slot.model?.profile !== profile || slot.model?.locale !== locale) throw new Error(messages().otherModel);
      return rewind.restore(slot.snapshot, suite.id);
    });
  }

  setRewinding(isOn: boolean): void {
    const { isRewinding } = this.session;
    if (isOn === isRewinding.peek() || (isOn && !this.canSave.peek())) return;
    isRewinding.value = isOn;
    if (!isOn) void this.goBack((rewind) => rewind.resume());
  }

  private slotsOf(suiteId = ''): readonly (Slot | null)[] {
    return this.bySuite.value[suiteId] ?? Array(SLOT_COUNT).fill(null);
  }

  private async goBack(jump: (rewind: RewindApi) => Promise<NewerSaves | null>): Promise<void> {
    const t = messages();
    const newer = await this.notices.attempt(t.notRestored, () => this.session.ask(({ rewind }) => jump(rewind)));
    this.session.effects.clear();
    this.onJump();
    if (!newer) return;
    const run = () => void this.backups.returnToKept(newer.suiteId, newer.keptId);
    const notice = { title: t.newerKept, details: [t.newerAdvice], action: { label: t.returnToNewer, run } };
    this.notices.show({ tone: 'info', topic: 'newer saves', ...notice });
  }
}
