import { defineMessages } from '../language.ts';

export const messages = defineMessages(
  {
    title: (suite: string) => `${suite} asks where the phone is`,
    place: 'Latitude and longitude, in degrees',
    notAPlace: 'Give a latitude from -90 to 90 and a longitude from -180 to 180, such as 61.5, 23.76.',
    risk: 'The suite can keep the location in its saves, and send it anywhere if you let it use the network. Recordings and save states of this run will hold it too.',
    none: 'No location',
    real: 'Use my real location',
    set: 'Use this place',
    noReal: 'Could not get your real location',
    exportQuestion: 'Export a file that may hold a location?',
    exportRisk: 'A suite in this file was given a location. Anyone who gets the file may be able to read it.',
    export: 'Export',
  },
  {
    'zh-CN': {
      title: (suite) => `${suite} 想知道手机的位置`,
      place: '纬度和经度（度）',
      notAPlace: '请输入 -90 到 90 的纬度和 -180 到 180 的经度，例如 61.5, 23.76。',
      risk: '程序可以把位置保存在存档中；如果你允许它使用网络，它还可以把位置发送到任何地方。本局的录像和即时存档也会包含该位置。',
      none: '不提供位置',
      real: '使用我的真实位置',
      set: '使用此位置',
      noReal: '无法获取你的真实位置',
      exportQuestion: '导出可能包含位置的文件？',
      exportRisk: '这个文件中的程序曾获得位置。得到文件的人可能读出该位置。',
      export: '导出',
    },
  },
);
