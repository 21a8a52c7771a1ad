import { platform } from '../../../../core/context.ts';

const ENGLISH = { options: 'Options', select: 'Select', back: 'Back', ok: 'OK' };
const CHINESE: typeof ENGLISH = { options: '选项', select: '选择', back: '返回', ok: '确定' };

/** What the library itself puts on the soft keys in a locale. */
export function captionsIn(locale: string): typeof ENGLISH {
  return /^zh(?![a-z])/i.test(locale) ? CHINESE : ENGLISH;
}

/** Those of the running suite's locale. */
export function captions(): typeof ENGLISH {
  return captionsIn(platform().suite.systemProperty('microedition.locale') ?? '');
}
