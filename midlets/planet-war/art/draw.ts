/** Draws every picture in res/: `npx tsx midlets/planet-war/art/draw.ts && npx biome format --write midlets/planet-war` */
import { Bitmap } from '../../studio/bitmap.ts';
import { type Files, writeFiles } from '../../studio/output.ts';
import { ASTEROID, RAIDERS, type RaiderModel, SAUCER } from '../src/rules/tuning.ts';
import { ART_SETS, type ArtSet, SPIN_FRAMES, type SpriteName } from '../src/view/sheets.ts';
import { packAtlas } from './atlas.ts';
import { asteroid, digit, explosion, glow, portal, shot, twinkle } from './effects.ts';
import { horizon } from './horizon.ts';
import { chineseLogo, englishLogo } from './logo.ts';
import { FIRE, INK, MINT, STONE, WHITE } from './palette.ts';
import { planet, turningPlanets, WORLDS } from './planets.ts';
import { LIVERIES, saucer } from './saucers.ts';
import { animate } from './shapes.ts';
import { SKIES, sky } from './skies.ts';

/** It spins, then has a frame for charging and one for being hit. */
function raider(model: RaiderModel, scale: number): Bitmap[] {
  const radius = RAIDERS[model].radius * scale;
  const frames = animate(SPIN_FRAMES, (spin) => saucer(LIVERIES[model], radius, { spin }));
  const charging = saucer(LIVERIES[model], radius, { spin: 0, isCharging: true });
  return [...frames, charging, frames[0].recolored(() => WHITE)];
}

function sprites(scale: number): Record<SpriteName, Bitmap[]> {
  const rock = (ASTEROID.radius + 0.4) * scale;
  const banked = (bank: number) =>
    animate(SPIN_FRAMES, (spin) => saucer(LIVERIES.saucer, (SAUCER.radius + 1) * scale, { spin, bank }));
  return {
    saucer: [-0.24, 0, 0.24].flatMap(banked),
    life: [saucer(LIVERIES.saucer, 2 + 3 * scale, { spin: 0.3, squash: 0.4 })],
    scout: raider('scout', scale),
    gunship: raider('gunship', scale),
    flagship: raider('flagship', scale),
    loose: animate(12, (phase) => asteroid(rock, phase, STONE, INK)),
    stuck: animate(12, (phase) => asteroid(rock, phase, STONE, MINT[3])),
    thrown: animate(12, (phase) => asteroid(rock, phase, [...FIRE.slice(1), WHITE], FIRE[2])),
    ember: animate(3, (phase) => glow(3 * scale, 3 * scale * (1 - phase * 0.9), FIRE, 4 - phase * 3)),
    shot: animate(2, (phase) => shot(2.5 * scale, phase)),
    blast: animate(8, (phase) => explosion(19 * scale, phase)),
    puff: animate(8, (phase) => explosion(11 * scale, phase)),
    portal: animate(6, (phase) => portal(10 * scale, phase)),
    twinkle: animate(8, (phase) => twinkle(Math.round(1 + 2 * scale), phase)),
    digits: animate(10, (_, value) => digit(value, Math.floor(scale))),
  };
}

function artSet({ folder, scale, widest }: ArtSet): Files {
  const { sheet, places } = packAtlas(sprites(scale));
  const hero = animate(SPIN_FRAMES, (spin) => saucer(LIVERIES.saucer, 24 * scale, { spin, bank: -0.2, squash: 0.36 }));
  const logoZoom = scale * (scale > 1 ? 1.2 : 1);
  const files: Files = {
    [`${folder}/sprites.png`]: sheet,
    [`${folder}/sprites.json`]: JSON.stringify(places, null, 2),
    [`${folder}/hero.png`]: Bitmap.sheet(hero),
    [`${folder}/horizon.png`]: horizon(widest, 90 * scale, scale),
    [`${folder}/logo-en.png`]: englishLogo(logoZoom),
    [`${folder}/logo-zh.png`]: chineseLogo(logoZoom),
  };
  for (const [name, world] of Object.entries(WORLDS)) {
    const planets = packAtlas(turningPlanets(world, scale));
    files[`${folder}/worlds/${name}.png`] = planets.sheet;
    // Every world's sheet is laid out alike.
    files[`${folder}/worlds.json`] = JSON.stringify(planets.places, null, 2);
  }
  return files;
}

const res = new URL('../res/', import.meta.url);
for (const set of ART_SETS) writeFiles(res, artSet(set));
for (const [name, gases] of Object.entries(SKIES)) writeFiles(res, { [`skies/${name}.png`]: sky(...gases) });
const icon = new Bitmap(24, 24).draw(planet(WORLDS.giant, 9, 0), 4, 0);
writeFiles(res, { 'icon.png': icon.draw(saucer(LIVERIES.saucer, 7, { spin: 0, squash: 0.45 }), 0, 8) });
