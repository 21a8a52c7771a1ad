import { type Graphics, Image } from 'jamjar/midp';
import type { Art } from './art.ts';

const TWINKLES = 5;
const TWINKLE_FRAMES = 32;

/** A nebula that tiles any screen and drifts by, with nearer stars that drift faster. */
export class Sky {
  private name = '';
  private tile: Image | null = null;

  constructor(
    private readonly art: Art,
    private readonly width: number,
    private readonly height: number,
  ) {}

  use(name: string): void {
    if (name === this.name) return;
    this.name = name;
    // A small heap has no room for the old one beside the new.
    this.tile = null;
    this.tile = Image.createImage(`/skies/${name}.png`);
  }

  draw(g: Graphics, frame: number): void {
    const { tile, width, height } = this;
    if (!tile) return;
    const tileWidth = tile.getWidth();
    const tileHeight = tile.getHeight();
    for (let x = 0; x < width; x += tileWidth) {
      for (let y = ((frame >> 3) % tileHeight) - tileHeight; y < height; y += tileHeight) g.drawImage(tile, x, y, 0);
    }
    for (let star = 0; star < TWINKLES; star++) {
      const time = frame + star * 13;
      const age = time % TWINKLE_FRAMES;
      // Each time that a star has faded, it comes back somewhere else.
      const place = (time - age + star) * 7919;
      this.art.sprites.twinkle.draw(g, age >> 2, (place % 359) % width, ((place % 641) % height) + (age >> 2));
    }
  }
}
