import { type Diagnostic, type InstallStatus, type InstallWording, wordDiagnostic } from '../../../../runtime/index.ts';
import type { Refusal } from '../../library-protocol.ts';
import { type Language, language } from '../language.ts';

interface Translation {
  readonly wording: InstallWording;
  readonly statuses: Record<InstallStatus, string>;
}

/** The runtime gives the English itself. A translation is downloaded when it is first needed. */
const TRANSLATIONS: Record<Exclude<Language, 'en'>, () => Promise<Translation>> = {
  'zh-CN': () => import('./diagnostics-zh.ts'),
};

async function loadTranslation(): Promise<Translation | null> {
  const current = language.peek();
  // Without a connection, a cause in English is better than none.
  return current === 'en' ? null : TRANSLATIONS[current]().catch(() => null);
}

export async function translateNotes(english: string[], diagnostics: readonly Diagnostic[]): Promise<string[]> {
  const translation = diagnostics.length > 0 ? await loadTranslation() : null;
  return translation ? diagnostics.map((each) => wordDiagnostic(each, translation.wording)) : english;
}

export async function translateRefusal(refusal: Refusal): Promise<Refusal> {
  const translation = await loadTranslation();
  if (!translation) return refusal;
  const message = wordDiagnostic(refusal.diagnostic, translation.wording);
  return { ...refusal, message, statusText: translation.statuses[refusal.status] };
}

/** Turns the answer to a call that may be refused into an error in the page's language. */
export async function throwIfRefused(refusal: Refusal | null): Promise<void> {
  if (refusal) throw new Error((await translateRefusal(refusal)).message);
}
