import { getResourceAsJson, Image } from 'jamjar/midp';
import type { PlanetSize } from '../rules/tuning.ts';
import { artSetFor, type Place, type SpriteName } from './sheets.ts';
import { Strip } from './strip.ts';

export type World = Record<PlanetSize, Strip>;

/** The pictures that suit this screen. */
export class Art {
  /** Pixels to a field unit. */
  readonly scale: number;
  readonly sprites: Record<SpriteName, Strip>;
  private readonly folder: string;
  private readonly worlds = new Map<string, World>();

  constructor(width: number, height: number) {
    ({ scale: this.scale, folder: this.folder } = artSetFor(width, height));
    this.sprites = this.loadStrips('sprites', 'sprites');
  }

  load(name: string): Image {
    return Image.createImage(`/${this.folder}/${name}.png`);
  }

  /** A small heap holds only two worlds, so a scene names those that it needs, and the rest are released first. */
  useWorlds(names: readonly string[]): void {
    for (const name of this.worlds.keys()) if (!names.includes(name)) this.worlds.delete(name);
    for (const name of names) this.world(name);
  }

  world(name: string): World {
    let world = this.worlds.get(name);
    if (!world) {
      world = this.loadStrips<PlanetSize>(`worlds/${name}`, 'worlds');
      this.worlds.set(name, world);
    }
    return world;
  }

  private loadStrips<Name extends string>(picture: string, layout: string): Record<Name, Strip> {
    const sheet = this.load(picture);
    const places = getResourceAsJson<Record<Name, Place>>(`/${this.folder}/${layout}.json`);
    const strips = {} as Record<Name, Strip>;
    for (const name in places) strips[name] = new Strip(sheet, places[name]);
    return strips;
  }
}
