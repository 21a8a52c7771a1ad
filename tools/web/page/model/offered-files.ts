import { type Offer, offeredFilePath } from '../../../shared/offer.ts';
import { download } from '../../download.ts';
import { defineMessages } from '../language.ts';
import type { Installer } from './installer.ts';
import type { Notices } from './notices.ts';

const ANSWERED_KEY = 'jamjar.answered-offer';

const messages = defineMessages(
  {
    question: (count: number): string => (count === 1 ? 'Install this file?' : `Install these ${count} files?`),
    install: 'Install',
    failed: 'Could not fetch the files',
    advice: 'Is jamjar still running?',
  },
  {
    'zh-CN': {
      question: (count) => `安装这 ${count} 个文件？`,
      install: '安装',
      failed: '无法获取文件',
      advice: 'jamjar 还在运行吗？',
    },
  },
);

/** Offers to install the files that the server was given, unless this tab has answered already. */
export function offerFiles({ id, names }: Offer, installer: Installer, notices: Notices): void {
  if (names.length === 0 || sessionStorage.getItem(ANSWERED_KEY) === id) return;
  const fetchFile = async (name: string, index: number) =>
    new File([await (await download(offeredFilePath(index))).blob()], name);
  const install = () =>
    Promise.all(names.map(fetchFile)).then(
      (files) => installer.add(files),
      () => notices.show({ tone: 'bad', title: messages().failed, details: [messages().advice] }),
    );
  notices.show({
    tone: 'info',
    title: messages().question(names.length),
    details: [names.join(', ')],
    action: { label: messages().install, run: install },
    onDismiss: () => sessionStorage.setItem(ANSWERED_KEY, id),
  });
}
