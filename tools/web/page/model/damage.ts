import { defineMessages } from '../language.ts';
import type { Notices } from './notices.ts';
import type { Session } from './session.ts';

const messages = defineMessages(
  {
    title: (store: string) => `The save "${store}" could not be read`,
    detail:
      'It has been set aside, not erased, and the game runs without it. If you have exported its saves, import them again.',
  },
  {
    'zh-CN': {
      title: (store) => `无法读取存档“${store}”`,
      detail: '它已被另行保存，并未删除；游戏将在没有它的情况下运行。如果你导出过存档，请重新导入。',
    },
  },
);

/** Tells the player, who may never open the inspector's log, that a save is damaged. */
export function reportDamagedStores(session: Session, notices: Notices): void {
  session.listeners.add((event) => {
    if (event.kind !== 'damagedStore') return;
    notices.show({ tone: 'bad', topic: 'damage', title: messages().title(event.store), details: [messages().detail] });
  });
}
