import { System } from 'jamjar/midp';
import { type Language, TEXTS, type Text } from './data/text.ts';
import { Saves } from './Saves.ts';
import { SoundPlayer } from './SoundPlayer.ts';

/** What every screen shares. */
export class App {
  readonly saves = new Saves();
  readonly audio = new SoundPlayer(this.saves.options);
  private readonly phoneLanguage: Language = System.getProperty('microedition.locale')?.startsWith('zh') ? 'zh' : 'en';

  get language(): Language {
    const { language } = this.saves.options;
    return language === 'auto' ? this.phoneLanguage : language;
  }

  get text(): Text {
    return TEXTS[this.language];
  }
}
