import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { screenOf } from '../../../../shared/suite-search.ts';
import type { LibrarySuite } from '../../../library-protocol.ts';
import { defineMessages, language } from '../../language.ts';
import { linkTo } from '../../model/launch-link.ts';
import { useApp } from '../app-context.ts';
import { Button } from '../button.tsx';
import { Icon } from '../icon.tsx';
import { SuiteStates } from '../states/suite-states.tsx';
import { SuiteIcon } from './suite-icon.tsx';
import { SuiteSaves } from './suite-saves.tsx';
import { SuiteSettingsForm } from './suite-settings.tsx';

const messages = defineMessages(
  {
    back: 'All games',
    play: 'Play',
    download: 'Download',
    remove: 'Remove',
    link: 'Direct link',
    linkHint: 'Opens this game at once. Bookmark it or copy it.',
    played: (date: string) => `Last played: ${date}`,
    historyHint: 'The library keeps this time, and a picture from the game.',
    clearHistory: 'Clear history',
    network: 'Network',
    allowed: 'It may use the network.',
    refused: 'It may not use the network.',
    forget: 'Ask me again',
  },
  {
    'zh-CN': {
      back: '全部游戏',
      play: '开始',
      download: '下载',
      remove: '删除',
      link: '直达链接',
      linkHint: '直接打开这个游戏，可以收藏或复制。',
      played: (date) => `上次游玩：${date}`,
      historyHint: '游戏库会保存这个时间和一张游戏画面。',
      clearHistory: '清除记录',
      network: '网络',
      allowed: '允许使用网络。',
      refused: '不允许使用网络。',
      forget: '下次再问我',
    },
  },
);

export function SuiteDetails({ suite }: { suite: LibrarySuite }): VNode {
  const { dialog, gateway, library, resume } = useApp();
  const { id, name, vendor, version, jarBytes, description, midlets, handset, fileName, usage } = suite;
  const consent = gateway.consents.decisions.value.find((decision) => decision.id === id);
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that led here is gone, and would take the focus with it.
  useEffect(() => heading.current?.focus(), []);
  const close = () => (dialog.value = null);
  const link = linkTo(suite, library.listing.value?.installed ?? []);
  const t = messages();
  return (
    <>
      <Button icon="back" variant="quiet" onClick={() => (library.selected.value = null)}>
        {t.back}
      </Button>
      <div class="suite-head">
        <SuiteIcon suite={suite} />
        <div>
          <h3 ref={heading} tabIndex={-1}>
            {name}
          </h3>
          <p class="hint">
            {vendor} · {version} · {Math.ceil(jarBytes / 1024)} KB
          </p>
          <p class="hint">{[screenOf(suite), handset.name, fileName].filter(Boolean).join(' · ')}</p>
          {description && <p>{description}</p>}
        </div>
      </div>
      <div class="suite-actions">
        {midlets.map((midlet, index) => (
          <Button key={index} icon="play" variant="primary" onClick={() => resume.play(suite, index + 1).then(close)}>
            {midlets.length > 1 ? midlet : t.play}
          </Button>
        ))}
        <a class="button" href={link} title={t.linkHint} onClick={close}>
          <Icon name="link" />
          {t.link}
        </a>
        <Button icon="drop" onClick={() => library.download(suite)}>
          {t.download}
        </Button>
        <Button icon="bin" variant="danger" onClick={() => library.remove(suite)}>
          {t.remove}
        </Button>
      </div>
      <SuiteSaves suite={suite} />
      <SuiteStates suite={suite} />
      {usage.playedAt !== undefined && (
        <section class="part">
          <header>
            <div>
              <h4>
                {t.played(
                  new Date(usage.playedAt).toLocaleString(language.value, {
                    dateStyle: 'medium',
                    timeStyle: 'short',
                    hourCycle: 'h23',
                  }),
                )}
              </h4>
              <p class="hint">{t.historyHint}</p>
            </div>
            <Button onClick={() => library.clearHistory(suite).then(() => heading.current?.focus())}>
              {t.clearHistory}
            </Button>
          </header>
        </section>
      )}
      {consent && (
        <section class="part">
          <header>
            <div>
              <h4>{t.network}</h4>
              <p class="hint">{consent.isAllowed ? t.allowed : t.refused}</p>
            </div>
            <Button onClick={() => gateway.revoke(id)}>{t.forget}</Button>
          </header>
        </section>
      )}
      <SuiteSettingsForm key={JSON.stringify(suite.settings)} suite={suite} />
    </>
  );
}
