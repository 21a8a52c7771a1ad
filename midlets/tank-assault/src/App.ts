import { System } from 'jamjar/midp';
import { type Language, TEXTS, type Text } from './data/text.ts';
import { Jukebox } from './Jukebox.ts';
import { Saves } from './Saves.ts';

/** What every screen shares. */
export class App {
  readonly saves = new Saves();
  readonly jukebox = new Jukebox(this.saves.options);
  private readonly phoneLanguage: Language = System.getProperty('microedition.locale')?.startsWith('zh') ? 'zh' : 'en';

  get language(): Language {
    const { language } = this.saves.options;
    return language === 'auto' ? this.phoneLanguage : language;
  }

  get text(): Text {
    return TEXTS[this.language];
  }
}
