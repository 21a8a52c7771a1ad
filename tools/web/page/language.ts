import { signal } from '@preact/signals-core';

/** The page's languages, each by its own name for itself. */
export const LANGUAGES = { en: 'English', 'zh-CN': '简体中文' } as const;

export type Language = keyof typeof LANGUAGES;

/** The language that the page is in. */
export const language = signal<Language>('en');

/** The first of the browser's languages that the page has. */
export function preferredLanguage(tags: readonly string[]): Language {
  return tags
    .find((tag) => /^(en|zh)\b/i.test(tag))
    ?.toLowerCase()
    .startsWith('zh')
    ? 'zh-CN'
    : 'en';
}

/**
 * Defines messages in each language. A translation that lacks one is a type error.
 * The returned function gives the messages of the current language, and a component that calls it renders again when
 * that changes.
 */
export function defineMessages<Messages>(
  en: Messages,
  translations: Record<Exclude<Language, 'en'>, NoInfer<Messages>>,
): () => Messages {
  const all = { en, ...translations };
  return () => all[language.value];
}
