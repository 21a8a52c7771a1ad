import type { VNode } from 'preact';
import { defineMessages } from '../language.ts';
import { useApp } from './app-context.ts';
import { Button } from './button.tsx';

const messages = defineMessages(
  {
    downloading: (name: string) => `Downloading ${name}`,
    installing: (name: string) => `Installing ${name}`,
    stop: 'Stop',
  },
  { 'zh-CN': { downloading: (name) => `正在下载 ${name}`, installing: (name) => `正在安装 ${name}`, stop: '停止' } },
);

export function InstallProgress(): VNode | null {
  const { downloader, installer, session } = useApp();
  const wait = session.wait.value;
  const download = wait ? { ...wait, cancel: () => session.stopWaiting() } : downloader.progress.value;
  const install = installer.progress.value;
  const t = messages();
  if (download) {
    const { name, bytes, total, cancel } = download;
    return (
      <Progress
        title={t.downloading(name)}
        share={total ? bytes / total : undefined}
        amount={`${Math.ceil(bytes / 1024)} KB`}
      >
        <Button onClick={cancel}>{t.stop}</Button>
      </Progress>
    );
  }
  if (!install) return null;
  const { name, done, total, stop } = install;
  return (
    <Progress title={t.installing(name)} share={total > 1 ? done / total : undefined} amount={`${done + 1}/${total}`}>
      <Button onClick={stop}>{t.stop}</Button>
    </Progress>
  );
}

function Progress(props: { title: string; share?: number; amount: string; children?: VNode }): VNode {
  const { title, share, amount, children } = props;
  return (
    <div class="notice busy">
      <div>
        <strong>{title}</strong>
        <p aria-live="off">
          {share === undefined ? (
            <progress key="unknown" aria-label={title} />
          ) : (
            <progress aria-label={title} value={share} />
          )}
          {amount}
        </p>
      </div>
      {children}
    </div>
  );
}
