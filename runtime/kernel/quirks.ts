/**
 * Departures from the specification that some handset or emulator made. A profile lists the ones that it has, and each
 * is also a per-suite setting. The keys are stored, so they cannot be renamed.
 */
export const QUIRKS = {
  ignoreNullImage: {
    kind: 'switch',
    option: 'ignore-null-image',
    en: { label: 'Ignore null images', help: 'Draw nothing for a null image, where MIDP throws' },
    'zh-CN': { label: '忽略空图像', help: '绘制 null 图像时不抛出异常' },
  },
  clipImageRegion: {
    kind: 'switch',
    option: 'clip-image-region',
    en: { label: 'Clip image regions', help: 'Clip a region to its image, where MIDP throws' },
    'zh-CN': { label: '裁剪图像区域', help: '区域超出图像时将其裁剪，不抛出异常' },
  },
  acceptNullMidlet: {
    kind: 'switch',
    option: 'accept-null-midlet',
    en: { label: 'Accept a null MIDlet', help: 'Accept Display.getDisplay(null), where MIDP throws' },
    'zh-CN': { label: '接受空 MIDlet', help: 'Display.getDisplay(null) 不抛出异常' },
  },
  fullScreenWithoutCommands: {
    kind: 'switch',
    option: 'full-screen-without-commands',
    en: { label: 'Full screen without commands', help: 'Give the whole screen to a Canvas that has no commands' },
    'zh-CN': { label: '无命令时全屏', help: '没有命令的 Canvas 占满整个屏幕' },
  },
} as const;

export type Quirk = keyof typeof QUIRKS;
export const QUIRK_NAMES = Object.keys(QUIRKS) as Quirk[];
