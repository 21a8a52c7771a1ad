import { defineMessages } from '../language.ts';

/** The names of the page's settings, for saying which of them an import left out. */
export const settingMessages = defineMessages(
  {
    device: 'the handset',
    ownProfile: 'your own profile',
    volume: 'volume',
    muted: 'muting',
    language: 'language',
    theme: 'theme',
    scaling: 'scaling',
    layout: 'the layout',
    keyVibration: 'key vibration',
    keyboard: 'some keys',
    gamepad: 'some gamepad buttons',
    views: 'some games’ rotation',
    all: 'all of them, as this release cannot read them',
  },
  {
    'zh-CN': {
      device: '机型',
      ownProfile: '自定义机型',
      volume: '音量',
      muted: '静音',
      language: '语言',
      theme: '主题',
      scaling: '缩放',
      layout: '布局',
      keyVibration: '按键振动',
      keyboard: '部分按键',
      gamepad: '部分手柄按键',
      views: '部分游戏的旋转',
      all: '全部（此版本无法读取）',
    },
  },
);
