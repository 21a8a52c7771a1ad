/** The result of choosing a handset for a suite, and how it is explained to the user. */
import type { SuiteSettings } from '../../settings/settings.ts';
import { formatSize } from './sizes.ts';

export const CAUSE_KINDS = [
  'attribute',
  'fileName',
  'folder',
  'address',
  'orientation',
  'classes',
  'keyCodes',
  'drawnArea',
  'monochrome',
  'quirks',
] as const;

/** One piece of evidence. It is stored as data, so that it can be shown in any language. */
export interface Cause {
  readonly kind: (typeof CAUSE_KINDS)[number];
  /** The names and sizes that its sentence mentions. */
  readonly values: readonly string[];
}

export interface HandsetChoice {
  /** Empty if nothing in the suite calls for another profile than the handset's own. */
  readonly settings: SuiteSettings;
  /** What was chosen, and why, in English. */
  readonly reason: string;
  /** Absent from a choice that release 0.1.0 made. */
  readonly causes?: readonly Cause[];
  /** Whether the first launch has yet to complete the choice by a trial. */
  readonly awaitsTrial?: boolean;
}

interface Wording {
  readonly causes: Record<Cause['kind'], (...values: string[]) => string>;
  readonly ownProfile: string;
  readonly noCause: string;
  readonly trialToCome: string;
  handset(device: string, screen: string | undefined, isLifted: boolean): string;
  sentence(handset: string, causes: string[]): string;
}

const WORDINGS: Record<'en' | 'zh-CN', Wording> = {
  en: {
    causes: {
      attribute: (name, value) => `its ${name} is ${value}`,
      fileName: (value) => `its file's name has ${value}`,
      folder: (value) => `its folder's name has ${value}`,
      address: (value) => `its MIDlet-Jar-URL has ${value}`,
      orientation: (value) => `its Nokia-MIDlet-App-Orientation is ${value}`,
      classes: (vendor) => `the only vendor classes that it uses are ${vendor}'s`,
      keyCodes: (vendor) => `it reads ${vendor}'s key codes`,
      drawnArea: (size) => `a trial found that it draws in ${size} pixels on any screen`,
      monochrome: () => 'its pictures are black and white',
      quirks: (names) => `a trial ran cleanly only with ${names}`,
    },
    ownProfile: "the handset's own profile",
    noCause: 'nothing in it asks for another',
    trialToCome: '. Its first launch will check which screen it was drawn for',
    handset: (device, screen, isLifted) =>
      `${device}${screen ? ` with a ${screen} screen` : ''}${isLifted ? ', its limits lifted' : ''}`,
    sentence: (handset, causes) => `It runs on ${handset}, since ${causes.join(' and ')}`,
  },
  'zh-CN': {
    causes: {
      attribute: (name, value) => `它的 ${name} 是 ${value}`,
      fileName: (value) => `文件名中有 ${value}`,
      folder: (value) => `文件夹名中有 ${value}`,
      address: (value) => `它的 MIDlet-Jar-URL 中有 ${value}`,
      orientation: (value) => `它的 Nokia-MIDlet-App-Orientation 是 ${value}`,
      classes: (vendor) => `它只使用 ${vendor} 一家厂商的类`,
      keyCodes: (vendor) => `它读取 ${vendor} 的键值`,
      drawnArea: (size) => `试运行发现它在任何屏幕上都只绘制 ${size} 像素`,
      monochrome: () => '它的图片都是黑白的',
      quirks: (names) => `试运行时只有开启 ${names} 才不出错`,
    },
    ownProfile: '当前机型',
    noCause: '没有迹象表明它需要其他机型',
    trialToCome: '。首次启动时会检测它适合的屏幕',
    handset: (device, screen, isLifted) =>
      ` ${device}${screen ? `（屏幕 ${screen}）` : ' '}${isLifted ? '并解除机型限制' : ''}`,
    sentence: (handset, causes) => `它使用${handset}，因为${causes.join('，而且')}`,
  },
};

export const NO_CHOICE: HandsetChoice = /* @__PURE__ */ choiceOf({}, []);

export function choiceOf(settings: SuiteSettings, causes: readonly Cause[], awaitsTrial = false): HandsetChoice {
  const choice = { settings, reason: '', causes, ...(awaitsTrial && { awaitsTrial }) };
  return { ...choice, reason: explainChoice(choice, 'en') };
}

/** Whether the name of a file or folder gave the screen. */
export function isScreenNamed({ causes = [] }: HandsetChoice): boolean {
  return causes.some(({ kind }) => kind === 'fileName' || kind === 'folder');
}

/** Whether a name or an attribute gave the screen, so that a trial need not look for it. */
export function isScreenStated(choice: HandsetChoice): boolean {
  const { causes = [] } = choice;
  return isScreenNamed(choice) || causes.some(({ kind }) => kind === 'attribute' || kind === 'address');
}

/** What was chosen, and why, without a final full stop. */
export function explainChoice(choice: HandsetChoice, language: keyof typeof WORDINGS): string {
  if (!choice.causes) return choice.reason;
  const words = WORDINGS[language];
  const { device, screen, liftLimits = false } = choice.settings;
  const handset =
    typeof device === 'string' ? words.handset(device, screen && formatSize(screen), liftLimits) : words.ownProfile;
  const causes = choice.causes.map(({ kind, values }) => words.causes[kind](...values));
  const sentence = words.sentence(handset, causes.length > 0 ? causes : [words.noCause]);
  return sentence + (choice.awaitsTrial && !isScreenStated(choice) ? words.trialToCome : '');
}
