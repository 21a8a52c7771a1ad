import { captionsIn } from '../../api/javax/microedition/lcdui/display/captions.ts';

const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`;

const ENGLISH = {
  ...captionsIn('en'),
  open: 'Open',
  cancel: 'Cancel',

  menu: 'Applications',
  position: (index: number, total: number) => `${index}/${total}`,
  midletCount: (midlets: number) => count(midlets, 'MIDlet'),
  buildCount: (builds: number) => count(builds, 'build'),
  titleCount: (titles: number) => count(titles, 'title'),
  jump: 'Go to letter',
  notForThisPhone: 'Not for this phone',
  empty: 'Nothing here yet',
  emptyAdvice: 'Drop a .jar file on the phone to install it.',
  unreadable: (suites: number) => `${count(suites, 'suite')} unreadable`,
  reinstall: 'Install again',
  unreadableAdvice:
    'What the phone stored is damaged, or comes from a later release of Jamjar. The saves are still here. ' +
    'Install the same file again, or go back to that release.',

  details: 'Details',
  vendor: 'Vendor',
  version: 'Version',
  size: 'Size',
  file: 'File',
  handset: 'Handset',
  needs: 'Needs',
  midlets: 'MIDlets',
  fileSize: (bytes: number) =>
    bytes < 1024 * 1024 ? `${Math.ceil(bytes / 1024)} KB` : `${(bytes / (1024 * 1024)).toFixed(1)} MB`,

  remove: 'Remove',
  removeQuestion: (suite: string) => `Remove ${suite}?`,
  savesAreKept: 'Its saves are kept.',
  next: 'Next',

  starting: 'Starting...',
  paused: 'Paused',
  resume: 'Resume',
  end: 'End',

  incomingCall: 'Incoming call',
  caller: 'Private number',
  hangUp: 'Hang up',

  alarm: 'Alarm',
  message: 'New message',
  openQuestion: (suite: string) => `Open ${suite}?`,

  crash: 'Application error',
  crashed: (midlet: string) => `${midlet} has stopped`,
  stackFrame: (frame: string) => `at ${frame}`,
  problem: 'Cannot open',
};

/** The text of the phone's own screens. */
export type Messages = Readonly<typeof ENGLISH>;

const CHINESE: Messages = {
  ...captionsIn('zh'),
  open: '打开',
  cancel: '取消',

  menu: '应用程序',
  position: ENGLISH.position,
  midletCount: (midlets) => `${midlets} 个程序`,
  buildCount: (builds) => `${builds} 个版本`,
  titleCount: (titles) => `${titles} 个应用`,
  jump: '按首字跳转',
  notForThisPhone: '不适用于本机',
  empty: '还没有应用',
  emptyAdvice: '把 .jar 文件拖到手机上即可安装。',
  unreadable: (suites) => `${suites} 个应用无法读取`,
  reinstall: '请重新安装',
  unreadableAdvice: '手机里的数据已损坏，或来自更新版本的 Jamjar。存档仍在。请重新安装同一文件，或换回那个版本。',

  details: '详情',
  vendor: '开发商',
  version: '版本',
  size: '大小',
  file: '文件',
  handset: '机型',
  needs: '需要',
  midlets: '程序',
  fileSize: ENGLISH.fileSize,

  remove: '删除',
  removeQuestion: (suite) => `删除 ${suite}？`,
  savesAreKept: '存档会保留。',
  next: '下一步',

  starting: '正在启动...',
  paused: '已暂停',
  resume: '继续',
  end: '结束',

  incomingCall: '来电',
  caller: '未知号码',
  hangUp: '挂断',

  alarm: '定时提醒',
  message: '新短信',
  openQuestion: (suite) => `打开 ${suite}？`,

  crash: '应用程序错误',
  crashed: (midlet) => `${midlet} 已停止运行`,
  stackFrame: ENGLISH.stackFrame,
  problem: '无法打开',
};

/** The screens use Chinese in the same locales as the library's soft keys. */
export function messagesIn(locale: string): Messages {
  return captionsIn(locale).ok === CHINESE.ok ? CHINESE : ENGLISH;
}
