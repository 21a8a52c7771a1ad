import { getResourceAsJson, Image } from 'jamjar/midp';
import { PLANETS, type PlanetSize } from '../rules/tuning.ts';
import { artSetFor, PLANET_FRAMES, type Place, type SpriteName } from './sheets.ts';
import { Strip } from './strip.ts';

export type World = Record<PlanetSize, Strip>;

/** The pictures that suit this screen. */
export class Art {
  /** Pixels to a field unit. */
  readonly scale: number;
  readonly sprites = {} as Record<SpriteName, Strip>;
  private readonly folder: string;
  private readonly worlds = new Map<string, World>();

  constructor(screenWidth: number) {
    const set = artSetFor(screenWidth);
    this.scale = set.scale;
    this.folder = set.folder;
    const sheet = this.load('sprites');
    const places = getResourceAsJson<Record<SpriteName, Place>>(`/${this.folder}/sprites.json`);
    for (const name of Object.keys(places) as SpriteName[]) this.sprites[name] = new Strip(sheet, places[name]);
  }

  load(name: string): Image {
    return Image.createImage(`/${this.folder}/${name}.png`);
  }

  /** A small heap holds only two worlds, so a scene names those that it needs, and the rest are let go first. */
  useWorlds(names: readonly string[]): void {
    for (const name of this.worlds.keys()) if (!names.includes(name)) this.worlds.delete(name);
    for (const name of names) this.world(name);
  }

  world(name: string): World {
    let world = this.worlds.get(name);
    if (!world) {
      world = this.loadWorld(name);
      this.worlds.set(name, world);
    }
    return world;
  }

  private loadWorld(name: string): World {
    const sheet = this.load(`worlds/${name}`);
    let top = 0;
    const nextRow = (size: PlanetSize): Strip => {
      // The planet, and a pixel of outline on each side.
      const side = Math.round(2 * PLANETS[size].radius * this.scale) + 2;
      top += side;
      return new Strip(sheet, [0, top - side, side, side, PLANET_FRAMES]);
    };
    return { large: nextRow('large'), medium: nextRow('medium'), small: nextRow('small') };
  }
}
