/**
 * Makes the pictures, maps and sounds in res/. Run `npx tsx midlets/tank-assault/art/draw.ts`, or name a part after it.
 */
import { type Files, writeFiles } from '../../studio/output.ts';
import { aircraftSheet, bossSheet } from './bosses.ts';
import { cloudSheet, explosionSheet, itemSheet, shieldSheet } from './effects.ts';
import { landSource } from './land.ts';
import { largeStatusSheet, logo, smallStatusSheet } from './lettering.ts';
import { LANDS } from './levels.ts';
import { SOUNDS, TUNES } from './music.ts';
import { poster } from './poster.ts';
import { buildTerrain } from './terrain.ts';
import { enemySheet, icon, tankSheet } from './vehicles.ts';

/** The width and height of each size of poster, and the scale of its logo. */
const POSTERS = [
  [132, 110, 0.85],
  [176, 128, 1],
  [208, 120, 0.95],
  [240, 214, 1.7],
  [360, 400, 2.5],
];

/** With more, a level would not fit a heap of 800 KB. */
const MAX_TILES = 352;

function* sprites(): Generator<Files> {
  yield {
    'icon.png': icon(),
    'aircraft.png': aircraftSheet(),
    'clouds.png': cloudSheet(),
    'explosion.png': explosionSheet(32, 8),
    'blast.png': explosionSheet(48, 10),
    'items.png': itemSheet(),
    'shield.png': shieldSheet(),
    'status-1.png': smallStatusSheet(),
    'status-2.png': largeStatusSheet(),
  };
  for (const [level, { shadow }] of LANDS.entries()) {
    yield {
      [`levels/${level + 1}/tank.png`]: tankSheet(level, shadow),
      [`levels/${level + 1}/enemies.png`]: enemySheet(level, shadow),
      [`levels/${level + 1}/boss.png`]: bossSheet(level, shadow),
    };
  }
}

function* ground(): Generator<Files> {
  for (const [level, { terrain }] of LANDS.entries()) {
    const { tiles, map } = buildTerrain(terrain());
    if (tiles.pixels.length > MAX_TILES * 16 * 16) throw new Error(`Level ${level + 1} has over ${MAX_TILES} tiles`);
    yield { [`levels/${level + 1}/tiles.png`]: tiles, [`levels/${level + 1}/ground.map`]: map };
  }
  const obstacles = Object.fromEntries(LANDS.map(({ terrain }) => [terrain.name, terrain().obstacles]));
  yield { '../src/data/land.ts': landSource(obstacles) };
}

function* posters(): Generator<Files> {
  for (const [width, height, scale] of POSTERS) {
    for (const mood of ['title', 'victory', 'defeat'] as const)
      yield { [`posters/${width}/${mood}.png`]: poster(mood, width, height) };
    for (const language of ['en', 'zh']) yield { [`posters/${width}/logo-${language}.png`]: logo(language, scale) };
  }
}

function* sound(): Generator<Files> {
  for (const [name, file] of Object.entries(TUNES)) yield { [`music/${name}.mid`]: file };
  for (const [name, file] of Object.entries(SOUNDS)) yield { [`sounds/${name}.wav`]: file };
}

const wanted = process.argv.slice(2);
for (const [name, make] of Object.entries({ sprites, ground, posters, sound })) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  for (const files of make()) writeFiles(new URL('../res/', import.meta.url), files);
}
