import { DataInputStream, type Graphics, getResourceAsBytes, getResourceAsJson, Image, System } from 'jamjar/midp';
import { AnimationSheet, readMap, type TileMap } from 'jamjar/readers';
import type { GameData, Library } from '../rules/data.ts';

/** Reading a sheet is slow, and these are needed everywhere. */
const KEPT_SHEETS = ['hero', 'effects', 'icons'];

const open = (resource: string): DataInputStream => new DataInputStream(getResourceAsBytes(resource));
const dataFile = <Name extends keyof GameData>(name: Name): GameData[Name] => getResourceAsJson(`/data/${name}.json`);

/** Loads what is asked for, and holds it until it is released. */
export class Assets implements Library {
  readonly data: GameData = {
    hero: dataFile('hero'),
    items: dataFile('items'),
    monsters: dataFile('monsters'),
    // These are large and seldom needed, so they are read each time.
    get events() {
      return dataFile('events');
    },
    quests: dataFile('quests'),
    areas: dataFile('areas'),
    shop: dataFile('shop'),
  };
  private readonly sheets = new Map<string, AnimationSheet>();
  private readonly images = new Map<string, Image>();

  map(name: string): TileMap {
    return readMap(open(`/maps/${name}.map`));
  }

  sheet(name: string): AnimationSheet {
    let sheet = this.sheets.get(name);
    if (!sheet) {
      sheet = new AnimationSheet(open(`/sprites/${name}.ani`));
      this.sheets.set(name, sheet);
    }
    return sheet;
  }

  image(resource: string): Image {
    let image = this.images.get(resource);
    if (!image) {
      image = Image.createImage(resource);
      this.images.set(resource, image);
    }
    return image;
  }

  /** Draws the frame of a tag that shows `ms` into it. */
  draw(g: Graphics, name: string, tag: string, x: number, y: number, ms = 0, mirrored = false): void {
    const sheet = this.sheet(name);
    sheet.draw(g, this.image(sheet.image), sheet.frameAt(sheet.animation(tag), ms), x, y, mirrored);
  }

  /** Releases every image. No two areas fit in a small heap together, so this comes before the next is loaded. */
  release(): void {
    this.images.clear();
    for (const name of this.sheets.keys()) if (!KEPT_SHEETS.includes(name)) this.sheets.delete(name);
    System.gc();
  }
}
