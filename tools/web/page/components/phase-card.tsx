import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { defineMessages } from '../language.ts';
import { useApp } from './app-context.ts';

const messages = defineMessages(
  {
    elsewhere: 'The phone is in another tab',
    elsewhereWhy:
      'Only one tab can have it, so that saves are never overwritten. A game that is running there can be continued here.',
    takeOver: 'Use it here',
    frozen: 'The game could not be saved',
    frozenWhy:
      'The game is frozen until the save goes through, and earlier saves are intact. An export holds this save too.',
    retry: 'Try again',
    export: 'Export everything',
    broken: 'The phone has stopped',
    brokenWhy: 'What games have saved is intact. The cause:',
    restart: 'Restart',
  },
  {
    'zh-CN': {
      elsewhere: '手机在另一个标签页中',
      elsewhereWhy: '为避免存档被覆盖，同一时间只有一个标签页能使用手机。那边正在运行的游戏可以在这里继续。',
      takeOver: '在这里使用',
      frozen: '游戏未能保存',
      frozenWhy: '保存成功之前游戏会保持冻结，之前的存档完好。导出的文件也包含这次的存档。',
      retry: '重试',
      export: '全部导出',
      broken: '手机已停止运行',
      brokenWhy: '游戏已有的存档完好。原因：',
      restart: '重新启动',
    },
  },
);

/** Says why the phone is not running, and offers a way to continue. */
export function PhaseCard(): VNode | null {
  const { backups, session } = useApp();
  const phase = session.phase.value;
  const t = messages();
  switch (phase.kind) {
    case 'elsewhere':
      return (
        <Card title={t.elsewhere} actions={{ [t.takeOver]: () => session.takeOver() }}>
          {t.elsewhereWhy}
        </Card>
      );
    case 'frozen':
      return (
        <Card title={t.frozen} actions={{ [t.retry]: phase.retry, [t.export]: () => backups.exportHandset() }}>
          {phase.reason} {t.frozenWhy}
        </Card>
      );
    case 'broken':
      return (
        <Card title={t.broken} actions={{ [t.restart]: () => session.start() }}>
          {t.brokenWhy} <code>{phase.reason}</code>
        </Card>
      );
    default:
      return null;
  }
}

interface CardProps {
  title: string;
  /** Keyed by label. The first is the primary action. */
  actions: Record<string, () => void>;
  children: ComponentChildren;
}

function Card({ title, actions, children }: CardProps): VNode {
  const card = useRef<HTMLDivElement>(null);
  // The button is one Tab away. It does not take the focus, since the player may be hammering Enter.
  useEffect(() => card.current?.focus(), []);
  return (
    <div class="phase">
      <div class="card" role="alert" tabIndex={-1} ref={card}>
        <h2>{title}</h2>
        <p>{children}</p>
        {Object.entries(actions).map(([label, run], index) => (
          <button key={label} type="button" class={index === 0 ? 'button primary' : 'button'} onClick={run}>
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}
