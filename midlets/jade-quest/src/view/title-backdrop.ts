import type { Graphics } from 'jamjar/midp';
import type { Backdrop, ViewContext } from './context.ts';

/** The sizes of the layers in the `vista` sheet. */
const SKY = { width: 48, height: 200, color: 0x251d3c };
const SPAN = 240;
const LAKE_HEIGHT = 40;
const STAR = 0xd3c9b6;

/** The picture behind the title menu: dusk over the mountains, laid out to fit the screen. */
export class TitleBackdrop implements Backdrop {
  readonly top = 0;

  constructor(private readonly game: ViewContext) {}

  paintBehind(g: Graphics): void {
    const { assets, painter, texts, width, height, time } = this.game;
    const horizon = height - LAKE_HEIGHT;
    const layer = (tag: string, x: number, y: number): void =>
      assets.draw(g, 'vista', tag, Math.round(x), Math.round(y), time);
    const repeated = (tag: string, first: number, y: number, span: number): void => {
      for (let x = first; x < width; x += span) layer(tag, x, y);
    };
    painter.fill(g, SKY.color, 0, 0, width, horizon - SKY.height);
    repeated('sky', 0, horizon, SKY.width);
    g.setColor(STAR);
    for (let star = 1; star < (horizon - 120) / 5; star++) {
      if ((star + (time >> 8)) % 7 > 0) g.fillRect((star * star * 37) % width, (star * 53) % (horizon - 120), 1, 1);
    }
    layer('moon', Math.min(width * 0.3, 60), horizon - height * (height < 260 ? 0.28 : 0.33));
    for (let cloud = 0; cloud < 3; cloud++) {
      layer(
        'cloud',
        ((time / (150 + cloud * 70) + cloud * 110) % (width + 90)) - 45,
        horizon - 80 - (cloud * height) / 9,
      );
    }
    for (const tag of ['far', 'near']) repeated(tag, (width % SPAN) - SPAN, horizon, SPAN);
    repeated('lake', 0, height, SPAN);
    const shift = width < 160 ? -16 : 0;
    layer('cliff', shift, height);
    layer('hero', shift + 54, height - 63);
    assets.draw(
      g,
      `logo-${texts.language}${width >= 200 && height >= 260 ? '-large' : ''}`,
      'still',
      width >> 1,
      Math.max(8, Math.floor((height - 210) / 3)),
    );
  }
}
