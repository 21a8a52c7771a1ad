/** Writes the music and the sounds in res/: `npx tsx midlets/planet-war/art/compose.ts` */
import { writeFiles } from '../../studio/output.ts';
import { MUSIC } from './music.ts';
import { SOUNDS } from './sounds.ts';

const res = new URL('../res/', import.meta.url);
for (const [name, tune] of Object.entries(MUSIC)) writeFiles(res, { [`music/${name}.mid`]: tune });
for (const [name, sound] of Object.entries(SOUNDS)) writeFiles(res, { [`sounds/${name}.wav`]: sound });
