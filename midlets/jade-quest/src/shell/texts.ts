import { getResourceAsJson, System } from 'jamjar/midp';

export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

export interface Line {
  /** The name of a sprite and of a label. The narrator has none. */
  speaker?: string;
  text: string;
}

export function handsetLanguage(): Language {
  return LANGUAGES.find((language) => System.getProperty('microedition.locale')?.startsWith(language)) ?? 'en';
}

/** The game's words in one language. */
export class Texts {
  private readonly labels: Record<string, string>;

  constructor(readonly language: Language) {
    this.labels = getResourceAsJson(`/text/labels-${language}.json`);
  }

  label(name: string): string {
    const label = this.labels[name];
    if (label === undefined) throw new Error(`There is no label ${name} in ${this.language}`);
    return label;
  }

  /** Dialogue is needed seldom, so it is read each time and takes no heap between. A line is `speaker|text`, or text. */
  dialogue(name: string): Line[] {
    return getResourceAsJson<Record<string, string[]>>(`/text/dialogue-${this.language}.json`)[name].map((line) => {
      const [text, speaker] = line.split('|').reverse();
      return { speaker, text };
    });
  }
}
