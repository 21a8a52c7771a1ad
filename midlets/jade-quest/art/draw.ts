/**
 * Draws and composes all of `res/` but its `data/` and `text/`: `npx tsx midlets/jade-quest/art/draw.ts [PART...]`.
 * It writes over any changes that were made to those files in an editor.
 */
import { BEASTS } from './actors/beasts.ts';
import { effects, spikes } from './actors/effects.ts';
import { FIGHTERS } from './actors/fighters.ts';
import { oxKingSheet } from './actors/ox-king.ts';
import { saveSheet, withOutlines } from './actors/sheet.ts';
import { VILLAGERS } from './actors/villagers.ts';
import { save } from './files.ts';
import { AREAS } from './maps/areas.ts';
import { saveMap, saveScenery } from './maps/tiled.ts';
import { JADE, RED } from './paint/palette.ts';
import { icons } from './screens/icons.ts';
import { jar, LOGOS, still } from './screens/logo.ts';
import { suiteIcon, vista } from './screens/vista.ts';
import { EFFECTS, wav } from './sound/effects.ts';
import { midi, TUNES } from './sound/music.ts';

const PARTS: Record<string, () => void> = {
  actors() {
    for (const [name, draw] of Object.entries({ ...FIGHTERS, ...BEASTS, 'ox-king': oxKingSheet }))
      saveSheet(name, withOutlines(draw(), name === 'hero' ? JADE[5] : RED[4]));
    for (const [name, draw] of Object.entries({ ...VILLAGERS, effects, spikes })) saveSheet(name, draw());
  },
  screens() {
    saveSheet('icons', icons());
    saveSheet('vista', vista());
    saveSheet('jar', still(jar()));
    for (const [language, draw] of Object.entries(LOGOS)) {
      saveSheet(`logo-${language}`, still(draw(1)));
      saveSheet(`logo-${language}-large`, still(draw(1.6)));
    }
    save('icon.png', suiteIcon().toPng());
  },
  maps() {
    const scenery = saveScenery();
    for (const [name, plan] of Object.entries(AREAS)) saveMap(name, plan(), scenery);
  },
  sound() {
    for (const [name, tune] of Object.entries(TUNES)) save(`sound/${name}.mid`, midi(tune));
    for (const [name, effect] of Object.entries(EFFECTS)) save(`sound/${name}.wav`, wav(effect));
  },
};

for (const part of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) PARTS[part]();
