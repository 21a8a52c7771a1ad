import type { VNode } from 'preact';
import { defineMessages } from '../../language.ts';
import type { App } from '../../model/app.ts';
import { loadStyles } from '../../model/styles.ts';
import type { TwoPlayers } from '../../two-players/two-players.tsx';
import { useApp } from '../app-context.ts';
import { Button } from '../button.tsx';

const messages = defineMessages(
  {
    title: 'Two players',
    add: 'Add a second phone',
    friend: 'With a friend…',
    linked: 'Linked with a friend…',
    notLoaded: 'Could not load that. Check the connection',
  },
  {
    'zh-CN': {
      title: '双人游戏',
      add: '添加第二部手机',
      friend: '和朋友联机…',
      linked: '已与朋友连接…',
      notLoaded: '无法加载，请检查网络连接',
    },
  },
);

export function TwoPlayersTool(): VNode {
  const app = useApp();
  const { dialog, notices, panel, session } = app;
  const withPair = app.pair.value && app.shared.twoPlayers.value;
  const isOff = session.phase.value.kind !== 'on';
  const t = messages();
  const loaded = () => notices.attempt(t.notLoaded, () => load(app));
  const add = async () => {
    panel.value = null;
    await (await loaded())?.pair.add();
  };
  const openFriend = async () => {
    if (await loaded()) dialog.value = 'friend';
  };
  return (
    <section class="tool">
      <h2>{t.title}</h2>
      <div class="pair">
        {withPair ? (
          <withPair.RemoveButton />
        ) : (
          <Button disabled={isOff} onClick={add}>
            {t.add}
          </Button>
        )}
        <Button aria-haspopup="dialog" disabled={isOff} onClick={openFriend}>
          {session.isLinked.value ? t.linked : t.friend}
        </Button>
      </div>
      {withPair && <withPair.Tools />}
    </section>
  );
}

export function FriendDialog(): VNode | null {
  const twoPlayers = useApp().shared.twoPlayers.value;
  return twoPlayers && <twoPlayers.Dialog />;
}

async function load(first: App): Promise<TwoPlayers> {
  const { twoPlayers } = first.shared;
  if (twoPlayers.value) return twoPlayers.value;
  const [{ TwoPlayers }] = await Promise.all([
    import('../../two-players/two-players.tsx'),
    loadStyles('two-players.css'),
  ]);
  twoPlayers.value ??= new TwoPlayers(first);
  return twoPlayers.value;
}
