import { Graphics, type Image } from 'jamjar/midp';
import type { Art } from './art.ts';
import { COLORS } from './colors.ts';
import { SPIN_FRAMES } from './sheets.ts';
import type { Sky } from './sky.ts';
import { Strip } from './strip.ts';

const ORBITERS = 5;

/** The picture on the title and on the last screen: the saucer over its home world at dawn. */
export class TitleArt {
  private readonly horizon: Image;
  private readonly hero: Strip;

  constructor(
    private readonly art: Art,
    private readonly sky: Sky,
    private readonly width: number,
    private readonly height: number,
  ) {
    art.useWorlds(['giant']);
    sky.use('azure');
    this.horizon = art.load('horizon');
    const sheet = art.load('hero');
    this.hero = new Strip(sheet, [0, 0, sheet.getWidth() / SPIN_FRAMES, sheet.getHeight(), SPIN_FRAMES]);
  }

  /** The saucer hovers between `top` and `bottom`. Below that it is night, and dark enough to write on. */
  draw(g: Graphics, frame: number, top: number, bottom: number): void {
    const { width, height, horizon } = this;
    const { scale } = this.art;
    const skyline = Math.round(bottom - Math.min(42 * scale, (bottom - top) * 0.62));
    const y = top + (bottom - top) * 0.43;
    const giant = this.art.world('giant');
    this.sky.draw(g, frame);
    giant.large.draw(g, frame / 5, width * 0.88, y - 10 * scale);
    giant.small.draw(g, frame / 3, width * 0.1, y - 22 * scale);
    g.drawImage(horizon, width >> 1, skyline, Graphics.TOP | Graphics.HCENTER);
    g.setColor(COLORS.ink);
    g.fillRect(0, skyline + horizon.getHeight(), width, height);

    const hover = y + Math.sin(frame / 9) * 2 * scale;
    this.drawOrbiters(g, frame, hover, 'behind');
    this.hero.draw(g, frame >> 1, width / 2, hover);
    this.drawOrbiters(g, frame, hover, 'before');
  }

  private drawOrbiters(g: Graphics, frame: number, y: number, side: 'behind' | 'before'): void {
    const { sprites, scale } = this.art;
    for (let n = 0; n < ORBITERS; n++) {
      const angle = frame / 16 + (n * 2 * Math.PI) / ORBITERS;
      const across = Math.cos(angle) * 39 * scale;
      const near = Math.sin(angle) * 15 * scale;
      if (near > 0 !== (side === 'before')) continue;
      sprites.stuck.draw(g, frame / 3 + n * 5, this.width / 2 + across, y + 3 * scale + near - across * 0.2);
    }
  }
}
