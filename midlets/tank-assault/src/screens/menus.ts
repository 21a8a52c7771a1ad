/** The entries of the pages below the main menu. */
import type { App } from '../App.ts';
import { TEXTS } from '../data/text.ts';
import { type Options, TABLE_SIZE } from '../Saves.ts';
import type { Entry } from './MenuCanvas.ts';

const LANGUAGES: readonly Options['language'][] = ['auto', 'en', 'zh'];

export function optionEntries({ text, saves, audio }: App): Entry[] {
  const { options } = saves;
  const toggle = (name: 'music' | 'effects' | 'autoFire'): Entry => ({
    label: text[name],
    value: options[name] ? text.on : text.off,
    choose() {
      saves.change({ [name]: !options[name] });
      if (name === 'music') audio.playTune('title');
      else audio.play('medal');
    },
  });
  const language: Entry = {
    label: text.language,
    value: options.language === 'auto' ? text.automatic : TEXTS[options.language].languageName,
    choose: () => saves.change({ language: LANGUAGES[(LANGUAGES.indexOf(options.language) + 1) % LANGUAGES.length] }),
  };
  return [toggle('music'), toggle('effects'), toggle('autoFire'), language];
}

export function scoreEntries({ text, saves }: App): Entry[] {
  return Array.from({ length: TABLE_SIZE }, (_, place) => {
    const entry = saves.scores.at(place);
    return { label: `${place + 1}. ${entry ? text.stages[entry.level - 1] : '- - -'}`, value: `${entry?.score ?? 0}` };
  });
}
