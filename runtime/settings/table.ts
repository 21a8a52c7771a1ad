/** Describes each per-suite setting once. It imports little, so that the command can read it before it loads the runtime. */
import { HEAP_KB, SCREEN_SIDE } from '../kernel/profile.ts';
import { QUIRKS, type Quirk } from '../kernel/quirks.ts';

type Translated<Words> = Record<'en' | 'zh-CN', Words>;

/** The kind decides how a value is checked, typed and shown. */
type Kind =
  | { kind: 'switch' | 'device' | 'charset' | 'pairs' }
  | { kind: 'size' | 'kilobytes'; limits: { min: number; max: number } }
  | { kind: 'text'; pattern: RegExp; expected: Translated<string> };

/** `option` belongs to `jamjar settings`, and with `forRun` also to `jamjar run`. */
export type Setting = Kind & { option: string; forRun?: true } & Translated<{ label: string; help: string }>;

/** The keys are stored, so they cannot be renamed. */
export const SETTINGS = {
  device: {
    kind: 'device',
    option: 'device',
    forRun: true,
    en: { label: 'Runs on', help: 'The handset profile' },
    'zh-CN': { label: '机型', help: '要模拟的手机' },
  },
  screen: {
    kind: 'size',
    limits: SCREEN_SIDE,
    option: 'screen',
    forRun: true,
    en: { label: 'Screen size', help: "The screen size, in place of the profile's" },
    'zh-CN': { label: '屏幕尺寸', help: '取代机型的屏幕尺寸' },
  },
  liftLimits: {
    kind: 'switch',
    option: 'lift-limits',
    en: { label: 'Lift the handset’s limits', help: 'Use the heap, speed, colours and APIs of generic-240x320' },
    'zh-CN': { label: '解除机型限制', help: '使用 generic-240x320 的堆内存、速度、色彩和 API' },
  },
  heapKB: {
    kind: 'kilobytes',
    limits: HEAP_KB,
    option: 'heap',
    forRun: true,
    en: { label: 'Heap size', help: 'The heap budget, in KB or with a unit, such as 2MB' },
    'zh-CN': { label: '堆内存', help: '以 KB 计，也可带单位，如 2MB' },
  },
  locale: {
    kind: 'text',
    pattern: /^[a-z]{2,3}([-_][a-z0-9]+)*$/i,
    expected: { en: 'Give a language and, if you like, a country, such as ru or zh-CN', 'zh-CN': '请写成 ru 或 zh-CN' },
    option: 'locale',
    forRun: true,
    en: { label: 'Locale', help: 'The value of microedition.locale, such as zh-CN' },
    'zh-CN': { label: '区域语言', help: 'microedition.locale 的值，如 zh-CN' },
  },
  charset: {
    kind: 'charset',
    option: 'charset',
    en: { label: 'Character set', help: "The suite's default character set, such as GBK" },
    'zh-CN': { label: '字符集', help: '游戏的默认字符集，如 GBK' },
  },
  attributes: {
    kind: 'pairs',
    option: 'property',
    forRun: true,
    en: { label: 'Attributes', help: "Application attributes, which override the suite's own" },
    'zh-CN': { label: '属性', help: '覆盖游戏自带的应用属性' },
  },
  lenientDrawing: {
    kind: 'switch',
    option: 'lenient-drawing',
    en: { label: 'Forgive drawing mistakes', help: 'Ignore null images, clip image regions and accept a null MIDlet' },
    'zh-CN': { label: '容忍绘图错误', help: '忽略空图像、裁剪图像区域并接受空 MIDlet' },
  },
  ...QUIRKS,
} as const satisfies Record<string, Setting>;

export type SettingName = keyof typeof SETTINGS;
export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];

/** The quirks that `lenientDrawing` sets together. Stored settings rely on it, so a new quirk does not join it. */
export const LENIENT_DRAWING: readonly Quirk[] = ['ignoreNullImage', 'clipImageRegion', 'acceptNullMidlet'];
