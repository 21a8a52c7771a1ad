import { defineMessages } from '../language.ts';

export const pairMessages = defineMessages(
  {
    phone: (number: number) => `Phone ${number}`,
    notAdded: 'Could not add the second phone',
    notRemoved: 'Could not put the second phone away',
    notCopied: (name: string) => `Could not copy ${name} to the second phone`,
    remove: 'Put phone 2 away',
    selected: (number: number) =>
      `The library, tools and inspector are phone ${number}’s. Select a phone to change that.`,
    exportQuestion: 'Export phone 2 as well?',
    exportWhy: 'Its games and saves go in a file of their own. To import that, add the second phone and select it.',
    export: 'Export',
    game: 'Play on phone 2',
    choose: 'Choose a game…',
    keys: 'Keys',
    split: 'One side each',
    follow: 'Selected phone',
    rows: { move: 'Move', select: 'Select', soft: 'Soft keys', digits: 'Digits' },
    gamepads: 'The last gamepad works phone 2, and any other works phone 1.',
  },
  {
    'zh-CN': {
      phone: (number) => `手机 ${number}`,
      notAdded: '无法添加第二部手机',
      notRemoved: '无法收起第二部手机',
      notCopied: (name) => `无法把 ${name} 复制到第二部手机`,
      remove: '收起手机 2',
      selected: (number) => `游戏库、工具和检查器现在属于手机 ${number}。选择另一部手机即可切换。`,
      exportQuestion: '同时导出手机 2？',
      exportWhy: '它的游戏和存档会存入单独的文件。导入该文件前，请先添加并选中第二部手机。',
      export: '导出',
      game: '在手机 2 上玩',
      choose: '选择游戏…',
      keys: '按键',
      split: '各用一边',
      follow: '所选手机',
      rows: { move: '移动', select: '确认', soft: '软键', digits: '数字' },
      gamepads: '最后一个手柄操作手机 2，其余手柄操作手机 1。',
    },
  },
);
