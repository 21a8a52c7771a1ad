import type { Omission } from '../../../../runtime/index.ts';
import { defineMessages } from '../language.ts';
import type { Notice } from './notices.ts';

const messages = defineMessages(
  {
    title: 'The export is not complete',
    why: 'These are damaged in the browser’s storage or could not be downloaded, so they were left out. Keep any earlier export.',
    line: (suite: string, what: string) => `${suite}: ${what}`,
    listing: (_: string) => 'its name and settings. Install it again and export again, or an import skips it',
    jar: (_: string) => 'its JAR',
    store: (name: string) => `the save "${name}"`,
    cardFile: (name: string) => `the file ${name}`,
    apiData: (_: string) => 'some of its contacts, calendar entries or landmarks',
    keptSaves: (_: string) => 'some of its kept saves',
    state: (_: string) => 'some of its save states',
    setAsideStore: (_: string) => 'part of a save that was set aside',
  },
  {
    'zh-CN': {
      title: '导出的文件不完整',
      why: '以下内容在浏览器的存储中已损坏或无法下载，因此未能导出。请保留以前导出的文件。',
      line: (suite, what) => `${suite}：${what}`,
      listing: () => '名称和设置。请重新安装后再导出，否则导入时会跳过该游戏',
      jar: () => 'JAR 文件',
      store: (name) => `存档“${name}”`,
      cardFile: (name) => `文件 ${name}`,
      apiData: () => '部分联系人、日程或地标',
      keptSaves: () => '部分保留的存档',
      state: () => '部分即时存档',
      setAsideStore: () => '已另行保存的存档的一部分',
    },
  },
);

export function noticeOfOmissions(leftOut: readonly Omission[]): Notice {
  const t = messages();
  const lines = leftOut.map(({ suite, kind, name }) => t.line(suite, t[kind](name)));
  return { tone: 'bad', topic: 'omissions', title: t.title, details: [t.why, ...lines] };
}
