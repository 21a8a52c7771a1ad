import type { VNode } from 'preact';
import { defineMessages } from '../language.ts';
import type { NetworkQuestion } from '../model/gateway.ts';
import { Dialog } from './dialog.tsx';

const messages = defineMessages(
  {
    title: (suite: string) => `Let ${suite} use the network?`,
    wants: 'It wants to reach ',
    risk: '. If you allow it, it can send what it knows, such as its saves and what you type into it, to this or any other server.',
    hint: 'Your cookies are never sent. You can change your mind in the game’s details.',
    later: 'Not now',
    refuse: 'Never',
    allow: 'Allow',
  },
  {
    'zh-CN': {
      title: (suite) => `允许 ${suite} 使用网络？`,
      wants: '它想连接 ',
      risk: '。如果允许，它可以把所知道的信息（如存档和你输入的文字）发送到这个或任何其他服务器。',
      hint: '你的 Cookie 不会被发送。以后可以在游戏详情中更改。',
      later: '暂不',
      refuse: '从不',
      allow: '允许',
    },
  },
);

export function NetworkDialog({ question: { suite, host, answer } }: { question: NetworkQuestion }): VNode {
  const t = messages();
  return (
    <Dialog title={t.title(suite.name)} onClose={(choice) => answer(choice ? choice === 'allow' : undefined)}>
      <p>
        {t.wants}
        <strong>{host}</strong>
        {t.risk}
      </p>
      <p class="hint">{t.hint}</p>
      {/* The user is in mid-game, and the first button takes the focus, so a stray Enter must decide nothing. */}
      <div class="choices">
        <button type="submit" class="button" value="">
          {t.later}
        </button>
        <button type="submit" class="button" value="refuse">
          {t.refuse}
        </button>
        <button type="submit" class="button primary" value="allow">
          {t.allow}
        </button>
      </div>
    </Dialog>
  );
}
