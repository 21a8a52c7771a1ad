/** Per-suite settings as text that a user types and reads, on the command line and in the page. */
import type { Setting } from '../../runtime/settings/table.ts';

type Language = 'en' | 'zh-CN';

/** Returns the value that the text means. The message of a `RangeError` says what to give instead. */
export function parseSetting(setting: Setting, text: string, language: Language = 'en'): unknown {
  // Chinese and Japanese input methods type full-width digits and letters.
  const plain = text.normalize('NFKC').trim();
  const refuse = (expected: Record<Language, string>): never => {
    throw new RangeError(expected[language]);
  };
  switch (setting.kind) {
    case 'size': {
      const { min, max } = setting.limits;
      const [, width, height] = (/^(\d+)\s*[x×*]\s*(\d+)$/i.exec(plain) ?? []).map(Number);
      if ([width, height].every((side) => side >= min && side <= max)) return { width, height };
      return refuse({
        en: `Give it as WIDTHxHEIGHT, such as 176x208, with each side from ${min} to ${max}`,
        'zh-CN': `请写成 176x208，宽和高都在 ${min} 到 ${max} 之间`,
      });
    }
    case 'kilobytes': {
      const { min, max } = setting.limits;
      const kilobytes = parseKilobytes(plain);
      if (kilobytes >= min && kilobytes <= max) return kilobytes;
      return refuse({
        en: `Give a whole number from ${min} to ${max}, in KB, or a size such as 2MB`,
        'zh-CN': `请填写 ${min} 到 ${max} 之间的整数（KB），或 2MB 这样的大小`,
      });
    }
    case 'text':
      return setting.pattern.test(plain) ? plain : refuse(setting.expected);
    default:
      return text;
  }
}

/** Only megabytes may have a fraction, because `65.536` could be a number of kilobytes with a thousands separator. */
function parseKilobytes(text: string): number {
  const [, kilobytes, megabytes] = /^(?:(\d+)\s*(?:k|kb|kib)?|(\d*\.?\d+)\s*(?:m|mb|mib))$/i.exec(text) ?? [];
  return megabytes ? Math.round(Number(megabytes) * 1024) : Number(kilobytes);
}

/** The text that `parseSetting` reads as this value. */
export function formatSetting({ kind }: Setting, value: unknown): string {
  if (value === undefined) return '';
  if (kind === 'kilobytes') return `${value} KB`;
  if (kind !== 'size') return String(value);
  const { width, height } = value as { width: number; height: number };
  return `${width}x${height}`;
}
